import { Game } from '../e2e/support/game'
import { timeKeys } from './support/actions'
import { figure, median, percentile } from './support/figures'
import { continueToMenu, veteran } from './support/veteran'

const GAP_MS = 350
const TOURS = 4

/** Moves about the menu, and in and out of stats, the index, releasing and the shop. */
const TOUR = [
  ...['ArrowDown', 'ArrowDown', 'ArrowUp', '3', 'ArrowDown', 'Escape'],
  ...[
    '5',
    'ArrowDown',
    'ArrowDown',
    'ArrowUp',
    'ArrowUp',
    'ArrowRight',
    'ArrowDown',
    'ArrowDown',
    'ArrowRight',
    'Escape',
  ],
  ...[
    '1',
    'ArrowRight',
    'ArrowRight',
    'Enter',
    'Escape',
    'Escape',
    '2',
    'ArrowUp',
    'ArrowDown',
    'Escape',
  ],
]

export default async function* () {
  await using trainer = await veteran()
  await using game = await Game.launch({ userData: trainer.userData })
  await continueToMenu(game.page)
  await game.page.waitForTimeout(4000)
  const times = await timeKeys(game, async () => {
    for (const key of Array(TOURS).fill(TOUR).flat()) {
      await game.page.keyboard.press(key)
      await game.page.waitForTimeout(GAP_MS)
    }
  })
  yield figure(`Key press to painted response, median of ${times.length}`, median(times), 'ms')
  yield figure('  95th percentile', percentile(times, 0.95), 'ms', { most: 50 })
}
