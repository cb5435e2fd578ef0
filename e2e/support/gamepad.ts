const BUTTONS = {
  confirm: 0,
  back: 1,
  paddleUp: 4,
  pause: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
}

/** Plugs a simulated pad into the page's Gamepad API. Its axes rest at `rest`. A second takes `index` 1. */
export async function plugInGamepad(
  { page },
  { mapping = 'standard', rest = [0, 0, 0, 0], index = 0 } = {},
) {
  await page.evaluate(
    (device) => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }))
      window.pads ??= [null, null]
      window.pads[device.index] = { buttons, axes: device.rest, ...device }
      window.pad = window.pads[0]
      navigator.getGamepads = () => window.pads
      dispatchEvent(new Event('gamepadconnected'))
    },
    { mapping, rest, index },
  )

  /** Holds a state for exactly one reading, so that a slow machine can't turn it into a repeat. */
  const flick = (state) =>
    page.evaluate(
      async ({ index, button, axes }) => {
        const pad = window.pads[index]
        const frame = () => new Promise(requestAnimationFrame)
        await frame()
        if (axes) pad.axes = axes
        else pad.buttons[button].pressed = true
        await frame()
        pad.axes = pad.rest
        for (const each of pad.buttons) each.pressed = false
        await frame()
      },
      { index, ...state },
    )

  return {
    async press(...names) {
      for (const name of names) await flick({ button: BUTTONS[name] })
    },
    tilt: (x, y) => flick({ axes: [x, y] }),
    unplug: () =>
      page.evaluate((place) => {
        const [gamepad] = window.pads.splice(place, 1, null)
        dispatchEvent(Object.assign(new Event('gamepaddisconnected'), { gamepad }))
      }, index),
  }
}
