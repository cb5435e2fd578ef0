import { ok, refuse, type Result, type Transition } from '../lib/result'
import type { DuelEvent } from './events'
import { choicesOf, intentOf, seatToMove, type Choice, type Intent } from './forecast'
import type { Move } from './moves'
import { PLAYERS, type Level } from './players'
import { outcomeOf, refusalOf, startPosition } from './position'
import type { MoveRefusal, Outcome, Pair, Position, Seat } from './position'
import { playRound } from './round'
import type { Team } from './team'

/** Goes up with any change that would make stored moves play out differently. */
export const RULES_VERSION = 1

/** A duel as it is stored: its set-up and its moves. All else is found by replaying them. */
export interface Duel {
  readonly rules: typeof RULES_VERSION
  /** Who has seat 1. Null between two people. */
  readonly computer: Level | null
  readonly start: Position
  /** Shown, answer, shown, answer. With an odd number, the last waits for its answer. */
  readonly moves: readonly Move[]
}

export interface PlayedRound {
  readonly before: Position
  readonly shown: Move
  readonly answer: Move
  readonly events: readonly DuelEvent[]
}

export interface Replay {
  readonly rounds: readonly PlayedRound[]
  readonly position: Position
  readonly shown: Move | null
}

export interface DuelView {
  readonly position: Position
  readonly rounds: readonly PlayedRound[]
  readonly outcome: Outcome | null
  /** Goes back to `playMove` with the move. */
  readonly turn: number
  /** Who chooses next. */
  readonly seat: Seat
  /** The move that is shown, if one is. */
  readonly intent: Intent | null
  /** None once the duel is over. */
  readonly choices: readonly Choice[]
}

export type DuelRefusal =
  | { readonly code: 'duel-over' | 'duel-moved-on' }
  | { readonly code: 'duel-illegal-move'; readonly reason: MoveRefusal }

/** The computer always shows. Two people take turns, and seat 1 begins. */
export function startDuel(teams: Pair<Team>, computer: Level | null): Duel {
  return duelFrom(startPosition(teams, computer === null), computer)
}

export function duelFrom(start: Position, computer: Level | null): Duel {
  return withComputersMove({ rules: RULES_VERSION, computer, start, moves: [] }, start)
}

/**
 * Shows or answers for whoever is to move. Only an answer has events. `turn` is from the view in
 * which the move was chosen, so a double press can't play a second round.
 */
export function playMove(
  duel: Duel,
  move: Move,
  turn: number,
): Result<Transition<Duel, DuelEvent>, DuelRefusal> {
  if (turn !== duel.moves.length) return refuse({ code: 'duel-moved-on' })
  const { position, shown } = replayValid(duel)
  const refusal = refusalIn(position, shown, move)
  if (refusal) return refuse(refusal)
  const moved = { ...duel, moves: [...duel.moves, move] }
  if (!shown) return ok({ state: moved, events: [] })
  const { state, events } = playRound(position, shown, move)
  return ok({ state: withComputersMove(moved, state), events })
}

export function viewDuel(duel: Duel): DuelView {
  const { rounds, position, shown } = replayValid(duel)
  const outcome = outcomeOf(position)
  return {
    position,
    rounds,
    outcome,
    turn: duel.moves.length,
    seat: seatToMove(position, shown),
    intent: shown && intentOf(position, position.shows, shown),
    choices: outcome === null ? choicesOf(position, shown) : [],
  }
}

/** Plays the moves from the start, or refuses the first that could not have been made. */
export function replay({ start, moves }: Duel): Result<Replay, DuelRefusal> {
  const rounds: PlayedRound[] = []
  let position = start
  let shown: Move | null = null
  for (const move of moves) {
    const refusal = refusalIn(position, shown, move)
    if (refusal) return refuse(refusal)
    if (shown) {
      const { state, events } = playRound(position, shown, move)
      rounds.push({ before: position, shown, answer: move, events })
      position = state
    }
    shown = shown ? null : move
  }
  return ok({ rounds, position, shown })
}

/** For a duel that was made here or has passed its schema. */
export function replayValid(duel: Duel): Replay {
  const replayed = replay(duel)
  if (!replayed.ok) throw new RangeError(`The duel does not replay: ${replayed.error.code}.`)
  return replayed.value
}

function refusalIn(position: Position, shown: Move | null, move: Move): DuelRefusal | null {
  if (outcomeOf(position) !== null) return { code: 'duel-over' }
  const reason = refusalOf(position.sides[seatToMove(position, shown)], move)
  return reason && { code: 'duel-illegal-move', reason }
}

/** `position` is the one that the duel's moves lead to. */
export function withComputersMove(duel: Duel, position: Position): Duel {
  if (!duel.computer || outcomeOf(position) !== null) return duel
  return { ...duel, moves: [...duel.moves, PLAYERS[duel.computer](position, null)] }
}
