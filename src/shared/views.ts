import type { ClassicEvent } from '@game/classic/events'
import type { ClassicView } from '@game/classic/view'
import type { Monster, Roster } from '@game/roster/monster'

/** A trainer as the title screen lists it. */
export interface TrainerSummary {
  readonly id: string
  readonly name: string
  readonly rules: 'classic'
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
  readonly game: ClassicView
}

/** The trainer in play. The roster never changes, so it crosses the bridge only here. */
export interface Session {
  readonly trainer: TrainerView
  readonly roster: Roster
}

export interface Turn {
  readonly trainer: TrainerView
  readonly events: readonly ClassicEvent[]
}

export interface WindowState {
  /** Focused and not minimised. */
  readonly active: boolean
  readonly fullScreen: boolean
}
