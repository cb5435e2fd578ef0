import { cardsOf } from '../src/game/duel/cards'
import { randomTeam, suggestTeam } from '../src/game/duel/drafting'
import { playMove, startDuel, viewDuel } from '../src/game/duel/duel'
import { PLAYERS, playOut } from '../src/game/duel/players'
import { startPosition } from '../src/game/duel/position'
import { roster, rosterOf } from '../src/game/duel/testing/positions'
import { findTurningPoint } from '../src/game/duel/turning-point'
import { MONSTER_TYPES } from '../src/game/roster/monster'
import { figure, percentile } from './support/figures'

const SEEDS = Array.from({ length: 50 }, (_, at) => 2 * at)
const teamsOf = (seed) => [seed, seed + 1].map((each) => randomTeam(cardsOf(roster), each))

function timed(times, work) {
  const start = performance.now()
  const result = work()
  times.push(performance.now() - start)
  return result
}

function greedyAgainstSearch(seed) {
  let duel = startDuel(teamsOf(seed), 'search')
  for (let view = viewDuel(duel); view.outcome === null; view = viewDuel(duel)) {
    duel = playMove(duel, PLAYERS.greedy(view.position, view.intent.move), view.turn).value.state
  }
  return duel
}

export default async function* () {
  const moves = []
  const search = (position, shown) => timed(moves, () => PLAYERS.search(position, shown))
  // It shows every round, as in the game. Showing is more work than answering.
  for (const seed of SEEDS) playOut(startPosition(teamsOf(seed), false), [PLAYERS.careful, search])
  yield figure('The strongest player moves, 95th percentile', percentile(moves, 0.95), 'ms', {
    most: 50,
  })

  const reviews = []
  for (const duel of SEEDS.map(greedyAgainstSearch)) timed(reviews, () => findTurningPoint(duel))
  yield figure('"Where did it turn?", slowest of 50', Math.max(...reviews), 'ms', { most: 1000 })

  const strengths = Array.from({ length: 10_000 }, (_, at) => at + 1)
  const pool = cardsOf(rosterOf(strengths, (at) => MONSTER_TYPES[at % MONSTER_TYPES.length]))
  const suggestions = []
  for (const seed of SEEDS) timed(suggestions, () => suggestTeam(pool, randomTeam(pool, seed)))
  yield figure('A team suggested from 10,000, slowest of 50', Math.max(...suggestions), 'ms')
}
