import { buyCapsules, explore, startClassic, throwOnce } from '../e2e/support/classic'
import { Game } from '../e2e/support/game'
import { timeActions } from './support/actions'
import { figure, median, percentile } from './support/figures'
import { measureFrames } from './support/frames'

const ACTIONS = 1000

/** Runs in the page. */
function nextAction({ encounter, party, capsules }) {
  if (encounter) return { type: 'throw' }
  if (party.length === 6) return { type: 'release', position: 0 }
  return capsules === 0 ? { type: 'buy', amount: 10 } : { type: 'explore' }
}

export default async function* () {
  await using game = await Game.launch({ seed: 3 })
  await startClassic(game)
  await buyCapsules(game, 10)
  await explore(game)
  const frames = await measureFrames(game.page, async () => {
    for (let throws = 0; throws < 5; throws++)
      await throwOnce(game, () => game.page.keyboard.press('0'))
  })
  yield figure('Encounter, over five throws', frames.perSecond, 'frames/s', { least: 59 })

  const times = await timeActions(game, 'playClassic', nextAction, ACTIONS)
  yield figure('An action with its save, median', median(times), 'ms')
  yield figure('An action with its save, 95th percentile', percentile(times, 0.95), 'ms', {
    most: 16,
  })
}
