import { openDice, pickWeighted, seedRandom } from '../lib/random'
import { forecastOf, intentOf, seatToMove } from './forecast'
import type { Move } from './moves'
import { legalMoves, outcomeOf, type Pair, type Position } from './position'
import { positionAfter } from './round'
import { bestMove, type MovesOf } from './search'

/**
 * Answers the move that is shown, or shows one if none is. It sees what a person would see.
 * `movesOf` narrows its own moves, to measure what one of them is worth.
 */
export type Player = (position: Position, shown: Move | null, movesOf?: MovesOf) => Move

/** The computer's strengths, weakest first. */
export const LEVELS = ['greedy', 'careful', 'search'] as const
export type Level = (typeof LEVELS)[number]

export const PLAYERS: Readonly<Record<Level, Player>> = {
  greedy: biggestHit,
  careful: lookingAhead(1),
  search: lookingAhead(2),
}

function lookingAhead(rounds: number): Player {
  return (position, shown, movesOf = legalMoves) => bestMove(position, shown, rounds, movesOf)
}

/** Picks the button with the most damage on it, as a child might. */
function biggestHit(position: Position, shown: Move | null, movesOf: MovesOf = legalMoves): Move {
  const seat = seatToMove(position, shown)
  const damageOf = (move: Move): number =>
    shown
      ? forecastOf(position, shown, move)
          .health.filter((change) => change.seat !== seat)
          .reduce((lost, { before, after }) => lost + before - after, 0)
      : (intentOf(position, seat, move).hit?.amount ?? 0)
  return movesOf(position.sides[seat]).reduce((best, move) =>
    damageOf(move) > damageOf(best) ? move : best,
  )
}

export function randomPlayer(seed: number): Player {
  const dice = openDice(seedRandom(seed))
  return (position, shown, movesOf = legalMoves) => {
    const moves = movesOf(position.sides[seatToMove(position, shown)])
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
