import { memoise } from '../../lib/memoise'
import { cappedSum } from '../tally'
import type { Turn } from '../turn'
import type { Milestone } from '../view-types'
import type { Species, World } from '../world/world'
import { hasCaught, isIndexComplete } from './census'
import { finishTask } from './research'

const MILESTONES = [
  { percent: 5, coins: 50, stars: 0 },
  { percent: 10, coins: 75, stars: 1 },
  { percent: 20, coins: 100, stars: 0 },
  { percent: 30, coins: 125, stars: 1 },
  { percent: 40, coins: 150, stars: 0 },
  { percent: 50, coins: 175, stars: 1 },
  { percent: 60, coins: 200, stars: 0 },
  { percent: 70, coins: 225, stars: 1 },
  { percent: 80, coins: 250, stars: 0 },
  { percent: 90, coins: 275, stars: 1 },
  { percent: 100, coins: 500, stars: 1 },
]

/** In a small roster, several fall on one count, and the last of them stands. */
export const milestonesOf = memoise((world: World): readonly Milestone[] =>
  MILESTONES.map(({ percent, ...reward }) => ({
    species: Math.ceil((world.species.length * percent) / 100),
    ...reward,
  })).filter(({ species }, position, all) => all[position + 1]?.species !== species),
)

export const discoveryCoins = ({ rarity }: Species): number => 10 + 5 * rarity

/** Enters a species in the index as caught. */
export function register(turn: Turn, species: Species): void {
  const { name } = species
  if (hasCaught(turn.game, name)) return
  if (!turn.isFirst) finishTask(turn, species, 'meet')
  const { game } = turn
  turn.update({
    caught: [...game.caught, name],
    seen: game.seen.filter((other) => other !== name),
  })
}

export function payMilestones(turn: Turn): void {
  for (const milestone of milestonesOf(turn.world)) {
    const { species, coins, stars } = milestone
    if (turn.before.caught.length >= species || turn.game.caught.length < species) continue
    turn.earn(coins)
    turn.update({ starsWaiting: cappedSum(turn.game.starsWaiting, stars) })
    turn.tell({ type: 'milestone-reached', ...milestone })
  }
}

export function endWhenComplete(turn: Turn): void {
  const { game, world, today } = turn
  if (game.ending || !isIndexComplete(game, world)) return
  const { encounters = 0, catches = 0 } = game.counters
  turn.update({ ending: { date: today, encounters, catches } })
  turn.tell({ type: 'ending' })
}

/** The story's last scene marks the ending unseen. Until this, every start of the game leads to the ending. */
export function finishEnding(turn: Turn): undefined {
  const { ending } = turn.game
  if (!ending) return
  const { date, encounters, catches } = ending
  turn.update({ ending: { date, encounters, catches } })
}
