import { openDice, pickWeighted, seedRandom } from '../lib/random'
import { intentOf, seatToMove } from './forecast'
import type { Move } from './moves'
import { legalMoves, outcomeOf, type Pair, type Position } from './position'
import { positionAfter } from './round'
import { bestMove } from './search'

/** Answers the move that is shown, or shows one if none is. It sees what a person would see. */
export type Player = (position: Position, shown: Move | null) => Move

/** The computer's strengths, weakest first. */
export const LEVELS = ['greedy', 'careful', 'search'] as const
export type Level = (typeof LEVELS)[number]

export const PLAYERS: Readonly<Record<Level, Player>> = {
  greedy: biggestHit,
  careful: (position, shown) => bestMove(position, shown, 1),
  search: (position, shown) => bestMove(position, shown, 2),
}

/** Picks the biggest number, as a child might. */
function biggestHit(position: Position, shown: Move | null): Move {
  const seat = seatToMove(position, shown)
  const damageOf = (move: Move): number => intentOf(position, seat, move).hit?.amount ?? 0
  return legalMoves(position.sides[seat]).reduce((best, move) =>
    damageOf(move) > damageOf(best) ? move : best,
  )
}

export function randomPlayer(seed: number): Player {
  const dice = openDice(seedRandom(seed))
  return (position, shown) => {
    const moves = legalMoves(position.sides[seatToMove(position, shown)])
    return pickWeighted(moves, () => 1, dice.fraction())
  }
}

/** The last position of a duel between two players, given by seat. */
export function playOut(start: Position, players: Pair<Player>): Position {
  let position = start
  while (outcomeOf(position) === null) {
    const shown = players[position.shows](position, null)
    const answer = players[seatToMove(position, shown)](position, shown)
    position = positionAfter(position, shown, answer)
  }
  return position
}
