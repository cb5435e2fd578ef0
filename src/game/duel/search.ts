import { seatToMove } from './forecast'
import { NUMBERS, STATUSES, type Move, type Status } from './moves'
import {
  legalMoves,
  NO_STATUSES,
  otherSeat,
  outcomeOf,
  type Position,
  type Seat,
  type Side,
} from './position'
import { positionAfter } from './round'

/** What the computer takes things to be worth, in points of health. */
const WORTH = { win: 1000, standing: 8, trick: 4, spark: 2 }
const STATUS_WORTH: Record<Status, number> = { burn: -2, soak: -3, snare: -1, rally: 5, poise: 2 }

export type MovesOf = (side: Side) => readonly Move[]

/** How good the position is for a seat. A win is better the sooner it comes, a loss the later. */
export function scoreOf(position: Position, seat: Seat): number {
  const lead = worthOf(position.sides[seat]) - worthOf(position.sides[otherSeat(seat)])
  const outcome = outcomeOf(position)
  if (outcome === null) return lead
  if (outcome === 'draw') return 0
  const prize = WORTH.win * (1 + NUMBERS.duskRound / position.round)
  return lead + (outcome === seat ? prize : -prize)
}

function worthOf({ team, sparks, statuses }: Side): number {
  let worth = sparks * WORTH.spark
  for (const { health, trickUsed } of team) {
    if (health > 0) worth += health + WORTH.standing + (trickUsed ? 0 : WORTH.trick)
  }
  if (statuses === NO_STATUSES) return worth
  for (const status of STATUSES) worth += statuses[status] * STATUS_WORTH[status]
  return worth
}

/** Minimax with alpha-beta pruning, to the end of that many rounds. Of equals it takes the first. */
export function bestMove(root: Position, shown: Move | null, rounds: number, own: MovesOf): Move {
  const seat = seatToMove(root, shown)
  let best: Move = 'strike'

  /** The seat is already sure of `floor` elsewhere, and its opponent of `ceiling`. */
  function value(at: Position, open: Move | null, left: number, floor: number, ceiling: number) {
    if (!open && (left === 0 || outcomeOf(at) !== null)) return scoreOf(at, seat)
    const mover = seatToMove(at, open)
    for (const move of (mover === seat ? own : legalMoves)(at.sides[mover])) {
      const score: number = open
        ? value(positionAfter(at, open, move), null, left - 1, floor, ceiling)
        : value(at, move, left, floor, ceiling)
      if (mover !== seat) ceiling = Math.min(ceiling, score)
      else if (score > floor) {
        floor = score
        if (at === root) best = move
      }
      if (floor >= ceiling) break
    }
    return mover === seat ? floor : ceiling
  }

  value(root, shown, rounds, -Infinity, Infinity)
  return best
}
