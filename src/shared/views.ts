import type { BestRun } from '@game/arcade/schema'
import type { Monster, Roster } from '@game/roster/monster'
import type { GameView, RuleSet } from '@game/rule-sets'

/** A trainer as the title screen lists it. */
export interface TrainerSummary {
  readonly id: string
  readonly name: string
  readonly rules: RuleSet
  readonly party: readonly Monster[]
  /** Milliseconds since 1970. */
  readonly playedAt: number
}

/** A save folder that can't be opened. It is left as it is. */
export interface UnreadableTrainer {
  readonly id: string
  readonly cause: 'damaged' | 'newer-version'
}

export interface TrainerList {
  /** The one played last comes first. */
  readonly trainers: readonly TrainerSummary[]
  readonly unreadable: readonly UnreadableTrainer[]
}

export interface TrainerView {
  readonly name: string
  /** Rises with every save. An action names the revision that it was chosen on. */
  readonly revision: number
  readonly game: GameView
  readonly bestRuns: readonly BestRun[]
}

/** The trainer in play. The roster never changes, so it crosses the bridge only here. */
export interface Session {
  readonly trainer: TrainerView
  readonly roster: Roster
}

export interface Turn<Event> {
  readonly trainer: TrainerView
  readonly events: readonly Event[]
}

export interface WindowState {
  /** Focused and not minimised. */
  readonly active: boolean
  readonly fullScreen: boolean
}
