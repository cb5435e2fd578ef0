import type { Team } from '@game/duel/team'
import type { CharmId } from '@game/duel/twists/charms'

/** What a picture shows above its code. */
export interface CardFace {
  readonly headline: string
  /** Short facts, the chief one first. */
  readonly marks: readonly string[]
  readonly team: Team
  readonly charms: readonly CharmId[]
}

/** A code to send to a friend. A team and a run have a picture too, worded when it is painted. */
export type Shared = { readonly code: string } & (
  | { readonly kind: 'seed' | 'duel' }
  | { readonly kind: 'team' | 'run'; readonly card: () => CardFace }
)
