import { app } from 'electron'

/** Chromium keeps only the last of a switch, so what the player passed is carried along. */
function addTo(name: string, value: string, separator = ','): void {
  const values = [value, app.commandLine.getSwitchValue(name)]
  app.commandLine.appendSwitch(name, values.filter(Boolean).join(separator))
}

/** Trims Chromium's defaults, which suit a browser, by about 30 MiB. Must run before the app is ready. */
export function keepSmall(): void {
  // Two processes fewer. Neither service has anything from outside to be walled off from.
  addTo('enable-features', 'NetworkServiceInProcess2')
  addTo('disable-features', 'AudioServiceOutOfProcess')
  // Drawing a scene makes a burst of garbage, for which V8 would otherwise keep room for good.
  addTo('js-flags', '--max-semi-space-size=1', ' ')
  // For renderer/tidy-up.ts.
  addTo('js-flags', '--expose-gc', ' ')
}
