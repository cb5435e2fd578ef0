import { seatToMove } from './forecast'
import { NUMBERS, type Move } from './moves'
import { legalMoves, otherSeat, outcomeOf, type Position, type Seat, type Side } from './position'
import { positionAfter } from './round'

/**
 * What the computer takes things to be worth, in points of health. What can be spent is worth less
 * than it buys, or a search would hoard it.
 */
const WORTH = {
  win: 1000,
  standing: 3,
  trick: 2,
  spark: 1.25,
  rally: 3,
  poise: 2,
  burn: 2,
  soak: 2,
}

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
  const { rally, poise, burn, soak } = statuses
  return worth + rally * WORTH.rally + poise * WORTH.poise - burn * WORTH.burn - soak * WORTH.soak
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
