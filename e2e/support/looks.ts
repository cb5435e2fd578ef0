import { test } from '@playwright/test'
import { ENGLISH, PSEUDO } from '@shared/locales/language'
import { expectAccessible, expectLayoutHolds } from './accessibility'

export const LONG_NAME = 'W'.repeat(40)

const DAY = {
  name: 'by day at 960 x 600',
  settings: { theme: 'day', textSize: 100 },
  size: [960, 600],
  check: expectAccessible,
}
const NIGHT = {
  name: 'by night',
  settings: { theme: 'night', textSize: 100 },
  size: [1280, 800],
  check: expectAccessible,
}
const LARGE_TEXT = {
  name: 'with text at 200%',
  settings: { theme: 'day', textSize: 200 },
  size: [960, 600],
  check: expectLayoutHolds,
}
const LARGE_TEXT_BY_NIGHT = {
  ...LARGE_TEXT,
  name: 'by night with text at 200%',
  settings: { theme: 'night', textSize: 200 },
  check: expectAccessible,
}
/** Laid out in full, but drawn small: its pixels would cost more than all the other looks. */
const HUGE = { ...DAY, name: 'at 4K', size: [3840, 2160], scale: 0.25, check: expectLayoutHolds }

/** Changes the screen where it stands. Saving the settings would dismiss the problems on show. */
async function putOn(game, { settings, size: [width, height], scale = 1 }) {
  game.devTools ??= await game.app.context().newCDPSession(game.page)
  await game.devTools.send('Emulation.setDeviceMetricsOverride', {
    width,
    height,
    scale,
    deviceScaleFactor: scale,
    mobile: false,
    dontSetVisibleSize: true,
  })
  await game.page.evaluate(async (part) => {
    const { $pinia } = document.querySelector('#app').__vue_app__.config.globalProperties
    const store = $pinia._s.get('settings')
    store.begin({ ...store.chosen, ...part })
    // One frame measures the new layout, and the next shows what depends on that.
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame)
  }, settings)
}

/** A walk is made in its first look, and tries on the others at each stop. */
function walk(name, language, looks) {
  const [own] = looks
  async function check(game, checkMore = undefined) {
    for (const look of looks) {
      await test.step(look.name, async () => {
        if (look !== own) await putOn(game, look)
        await look.check(game)
        await checkMore?.()
      })
    }
    if (looks.length > 1) await putOn(game, own)
  }
  return { name, language, settings: own.settings, size: own.size, check }
}

/** A walk of its own, since a change of language dismisses the messages on show. */
const PSEUDO_WALK = walk('in the pseudo-language', PSEUDO, [DAY])

/** Between them, these take a screen through every look. */
export const WALKS = [
  walk('in every theme and size', ENGLISH, [LARGE_TEXT, DAY, NIGHT, HUGE]),
  PSEUDO_WALK,
]

export const SMALL_WINDOW_WALKS = [
  walk('by day, and by night at 200%', ENGLISH, [LARGE_TEXT_BY_NIGHT, DAY]),
  PSEUDO_WALK,
]

/** Presses a button, waits for a sign of the screen behind it, checks that, and perhaps leaves. */
export const visitor =
  (game, check) =>
  async (button, sign, leaveBy = undefined) => {
    await game.button(button).click()
    await sign.waitFor()
    await check(game)
    if (leaveBy) await game.button(leaveBy).click()
  }
