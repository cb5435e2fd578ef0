import type { BestRun } from '@game/arcade/schema'
import type { Monster, Roster } from '@game/roster/monster'
import type { GameView, RuleSet } from '@game/rule-sets'
import type { Look } from '@game/trainer/look'
import type { BackupReason, CopyNews } from './storage'

/** A trainer as the title screen lists it. */
export interface TrainerSummary extends Snapshot {
  readonly id: string
}

export interface LoadProblem {
  readonly cause: 'damaged' | 'newer-version' | 'unavailable'
  /** Why a file is unavailable, as a sentence. */
  readonly reason?: string
}

/** A save folder that can't be opened. It is left as it is. */
export interface UnreadableTrainer extends LoadProblem {
  readonly id: string
  /** If any of its files still gives one. */
  readonly name?: string
}

/** What loading did about the state's copies or the roster's, or that it fell back on something else. */
export interface Recovery {
  readonly what: CopyNews | `roster-${CopyNews}` | 'backup' | 'folder'
  readonly name: string
  /** Of the state that was recovered. */
  readonly playedAt: number
}

/** What became of a file that all trainers share, such as the settings. */
export type FileNews = CopyNews | 'reset' | 'newer-version' | 'unavailable'

export interface TrainerList {
  /** The one played last comes first. */
  readonly trainers: readonly TrainerSummary[]
  readonly unreadable: readonly UnreadableTrainer[]
  readonly recoveries: readonly Recovery[]
  readonly otherSaves: readonly OtherSave[]
}

/** Enough of a trainer at one moment to tell it from the same trainer at another. */
export interface Snapshot {
  readonly name: string
  readonly look: Look
  readonly rules: RuleSet
  readonly party: readonly Monster[]
  /** Milliseconds since 1970. */
  readonly playedAt: number
  /** In the party and on the ranch. */
  readonly monsters: number
  readonly progress:
    | { readonly species: number; readonly coins: number }
    | { readonly catches: number; readonly capsules: number }
  /** Its file fails its checksum. */
  readonly isAltered?: boolean
}

/** A save with other play than the trainer's own, such as a sync client's conflicted copy. */
export interface OtherSave {
  /** The trainer's. */
  readonly id: string
  readonly key: string
  readonly isLater: boolean
  readonly current: Snapshot
  readonly other: Snapshot
}

export interface BackupSummary extends Snapshot {
  readonly sequence: number
  readonly reason: BackupReason
}

export const DAYS_KEPT_DELETED = 30

export interface DeletedTrainer extends TrainerSummary {
  readonly deletedAt?: number
}

export type ImportOutcome =
  | { readonly type: 'cancelled' }
  | {
      readonly type: 'imported'
      readonly name: string
      readonly list: TrainerList
      /** How many monsters came without the picture that they should have had. */
      readonly lostPictures: number
    }
  | { readonly type: 'namesake'; readonly here: Snapshot; readonly incoming: Snapshot }

export interface TrainerView {
  readonly name: string
  readonly look: Look
  /** Rises with every save. An action names the revision that it was chosen on. */
  readonly revision: number
  readonly game: GameView
  readonly bestRuns: readonly BestRun[]
}

/** The trainer in play. The roster never changes, so it crosses the bridge only here. */
export interface Session {
  readonly trainer: TrainerView
  readonly roster: Roster
  /** Why the disk took no write when the trainer was opened. */
  readonly saveProblem?: string
}

export interface Played<Event> {
  readonly trainer: TrainerView
  readonly events: readonly Event[]
}

export interface WindowState {
  /** Focused and not minimised. */
  readonly active: boolean
  readonly fullScreen: boolean
}
