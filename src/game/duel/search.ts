import { seatToMove } from './forecast'
import { NUMBERS, type Move } from './moves'
import { legalMoves, otherSeat, outcomeOf, type Position, type Seat, type Side } from './position'
import { positionAfter } from './round'

/** In points of health. */
const WORTH = {
  win: 1000,
  standing: 8,
  trick: 4,
  spark: 2,
  burnRound: 2,
  soak: 3,
  rally: 5,
  poise: 2,
}

/** How good the position is for a seat. A win is better the sooner it comes, and a loss the later. */
export function scoreOf(position: Position, seat: Seat): number {
  const lead = worthOf(position.sides[seat]) - worthOf(position.sides[otherSeat(seat)])
  const outcome = outcomeOf(position)
  if (outcome === null) return lead
  if (outcome === 'draw') return 0
  return lead + (outcome === seat ? 1 : -1) * WORTH.win * (1 + NUMBERS.duskRound / position.round)
}

function worthOf({ team, sparks, statuses }: Side): number {
  let worth = sparks * WORTH.spark
  for (const { health, trickUsed } of team) {
    if (health > 0) worth += health + WORTH.standing + (trickUsed ? 0 : WORTH.trick)
  }
  const { burn, soak, rally, poise } = statuses
  return (
    worth + rally * WORTH.rally + poise * WORTH.poise - burn * WORTH.burnRound - soak * WORTH.soak
  )
}

export function bestMove(
  position: Position,
  shown: Move | null,
  rounds: number,
  movesOf: (side: Side) => Move[] = legalMoves,
): Move {
  const seat = seatToMove(position, shown)
  let choice: Move = 'strike'

  function value(
    at: Position,
    on: Move | null,
    left: number,
    floor: number,
    ceiling: number,
  ): number {
    if (!on && (left === 0 || outcomeOf(at) !== null)) return scoreOf(at, seat)
    const mover = seatToMove(at, on)
    const isOwn = mover === seat
    for (const move of (isOwn ? movesOf : legalMoves)(at.sides[mover])) {
      const score = on
        ? value(positionAfter(at, on, move), null, left - 1, floor, ceiling)
        : value(at, move, left, floor, ceiling)
      if (!isOwn) ceiling = Math.min(ceiling, score)
      else if (score > floor) {
        floor = score
        if (at === position) choice = move
      }
      if (floor >= ceiling) break
    }
    return isOwn ? floor : ceiling
  }
  value(position, shown, rounds, -Infinity, Infinity)
  return choice
}
