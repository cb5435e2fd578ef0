import { viewDuel, type Duel } from './duel'
import type { Move } from './moves'
import { PLAYERS, type Player } from './players'
import { legalMoves, outcomeOf, type Position } from './position'
import { positionAfter } from './round'
import { scoreOf } from './search'

/** How many lines of play the search keeps from one round to the next. It bounds the work. */
const LINES_KEPT = 16

export interface TurningPoint {
  readonly round: number
  /** The duel as it stood in that round, waiting for the player's answer. */
  readonly duel: Duel
  /** What the player answered. */
  readonly played: Move
  /** Answers that win from there, one a round. */
  readonly line: readonly Move[]
}

/** The last round from which a search can win a duel that the computer won or drew. */
export function findTurningPoint(duel: Duel): TurningPoint | null {
  const { rounds, outcome } = viewDuel(duel)
  if (!duel.computer || outcome === null || outcome === 0) return null
  for (const [index, { before, shown, answer }] of [...rounds.entries()].reverse()) {
    const line = findWin(before, shown, PLAYERS[duel.computer])
    if (!line) continue
    const moves = duel.moves.slice(0, 2 * index + 1)
    return { round: before.round, duel: { ...duel, moves }, played: answer, line }
  }
  return null
}

/** A beam search. The computer is deterministic, so a line that wins here wins in play. */
function findWin(start: Position, firstShown: Move, computer: Player): readonly Move[] | null {
  let lines = [{ position: start, answers: [] as readonly Move[] }]
  while (lines.length > 0) {
    const longer = lines.flatMap(({ position, answers }) => {
      const shown = position === start ? firstShown : computer(position, null)
      return legalMoves(position.sides[0]).map((answer) => ({
        position: positionAfter(position, shown, answer),
        answers: [...answers, answer],
      }))
    })
    longer.sort((a, b) => scoreOf(b.position, 0) - scoreOf(a.position, 0))
    const won = longer.find(({ position }) => outcomeOf(position) === 0)
    if (won) return won.answers
    lines = longer.filter(({ position }) => outcomeOf(position) === null).slice(0, LINES_KEPT)
  }
  return null
}
