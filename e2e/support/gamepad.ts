const BUTTONS = { confirm: 0, back: 1, pause: 9, up: 12, down: 13, left: 14, right: 15 }

/** Plugs a simulated pad into the page's Gamepad API. Its axes rest at `rest`. */
export async function plugInGamepad({ page }, { mapping = 'standard', rest = [0, 0, 0, 0] } = {}) {
  await page.evaluate(
    (device) => {
      const buttons = Array.from({ length: 17 }, () => ({ pressed: false }))
      window.pad = { index: 0, buttons, axes: device.rest, ...device }
      navigator.getGamepads = () => [window.pad, null]
      dispatchEvent(new Event('gamepadconnected'))
    },
    { mapping, rest },
  )

  /** Holds a state for exactly one reading, so that a slow machine can't turn it into a repeat. */
  const flick = (state) =>
    page.evaluate(async ({ button, axes }) => {
      const frame = () => new Promise(requestAnimationFrame)
      await frame()
      if (axes) window.pad.axes = axes
      else window.pad.buttons[button].pressed = true
      await frame()
      window.pad.axes = window.pad.rest
      for (const each of window.pad.buttons) each.pressed = false
      await frame()
    }, state)

  return {
    async press(...names) {
      for (const name of names) await flick({ button: BUTTONS[name] })
    },
    tilt: (x, y) => flick({ axes: [x, y] }),
    unplug: () =>
      page.evaluate(() => {
        navigator.getGamepads = () => [null, null]
        dispatchEvent(Object.assign(new Event('gamepaddisconnected'), { gamepad: window.pad }))
      }),
  }
}
