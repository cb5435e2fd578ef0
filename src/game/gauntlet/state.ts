import type { Duel } from '../duel/duel'
import type { Outcome, Position } from '../duel/position'
import type { RosterIndex } from '../roster/roster-index'
import type { Pack } from './effects'
import type { Ending, EventId } from './ids'
import type { Spoils } from './offers'
import type { Stop, Trail } from './trail'
import type { FoughtDuel, Offer, Opponent, Setup } from './view-types'

type Offering = { readonly offers: readonly Offer[] } & (
  | { readonly type: 'draft'; readonly pick: number }
  | {
      readonly type: 'reward'
      readonly acorns: number
      readonly picksLeft: number
      readonly spoils: Spoils
    }
  | { readonly type: 'camp' | 'pedlar' | 'tutor' }
  | { readonly type: 'event'; readonly event: EventId }
)

interface Duelling {
  readonly type: 'duel'
  readonly duel: Duel
  readonly position: Position
  readonly outcome: Outcome | null
}

export type Phase =
  | Offering
  | Duelling
  | { readonly type: 'line-up'; readonly opponent: Opponent }
  | { readonly type: 'map' | 'over' }

/** A choice, as its place among the actions that were possible. */
interface Step {
  readonly choice: number
  readonly among: number
}

/** A run in memory. Only its set-up and its steps are ever stored. */
export interface Run {
  readonly setup: Setup
  readonly roster: RosterIndex
  readonly trail: Trail
  readonly steps: readonly Step[]
  readonly path: readonly Stop[]
  readonly pack: Pack
  readonly phase: Phase
  /** Each with the health that the player's monsters had left. */
  readonly duels: readonly (FoughtDuel & { readonly health: number })[]
  readonly ending: Ending | null
}
