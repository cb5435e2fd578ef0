import { PSEUDO } from '@shared/locales/language'
import { expectAccessible, expectLayoutHolds } from './accessibility'

export const LONG_NAME = 'W'.repeat(40)

/** The conditions under which every screen is checked. */
export const LOOKS = [
  {
    name: 'by day at 960 x 600',
    settings: { theme: 'day' },
    size: [960, 600],
    check: expectAccessible,
  },
  { name: 'by night', settings: { theme: 'night' }, size: [1280, 800], check: expectAccessible },
  {
    name: 'with text at 200%',
    settings: { textSize: 200 },
    size: [960, 600],
    check: expectLayoutHolds,
  },
  { name: 'at 4K', settings: {}, size: [3840, 2160], check: expectLayoutHolds },
  {
    name: 'in the pseudo-language',
    settings: {},
    language: PSEUDO,
    size: [960, 600],
    check: expectLayoutHolds,
  },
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
