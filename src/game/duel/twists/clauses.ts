import type { Card } from '../cards'
import type { ActionRule, MoveKind, Status } from '../moves'

/** A side, as a twist sees it in the middle of a round. */
export interface Party {
  /** The monster in the ring. */
  readonly fighter: {
    readonly card: Card
    readonly health: number
    readonly maxHealth: number
    readonly trickUsed: boolean
  }
  readonly sparks: number
  readonly statuses: Readonly<Record<Status, number>>
  readonly lastMove: MoveKind | null
  readonly stay: number
  /** This round's move. Null while it is unknown. */
  readonly kind: MoveKind | null
  readonly rule: ActionRule | null
  /** The monster that left the ring this round, if one did. */
  readonly left: { readonly fainted: boolean; readonly wasBurning: boolean } | null
}

/** `own` holds the twist. */
interface Scene {
  readonly round: number
  readonly own: Party
  readonly foe: Party
  /** What the hit comes to so far. 0 outside a hit. */
  readonly damage: number
}

export type Test = (scene: Scene) => boolean

/** Changes a hit that the holder deals or takes, before any guard divides it. */
export interface HitClause {
  readonly on: 'deal' | 'take'
  readonly when?: Test
  readonly adds: number
  /** Multiplies `adds`. */
  readonly per?: (scene: Scene) => number
}

/** Changes a kind of move for the whole duel. */
interface RuleClause {
  readonly on: 'rule'
  readonly of: MoveKind
  readonly sets: Partial<Pick<ActionRule, 'costs' | 'order'>>
}

/** What happens to the monster in the ring. `move` follows all that its move does. */
export type Happening = 'move' | 'enter' | 'faint' | 'heal'
export type Moment = Happening | `foe-${Happening}` | 'round-end'

/** Does something at a moment of the round. From dusk it neither heals nor restores. */
export interface Reaction {
  readonly on: Moment
  readonly when?: Test
  readonly to: 'own' | 'foe'
  /** For `hurts` and `heals`: the waiting monsters, in place of the one in the ring. */
  readonly waiting?: true
  readonly hurts?: number
  readonly heals?: number
  readonly sparks?: number
  readonly gives?: Status
  readonly restoresTrick?: true
}

export type Clause = HitClause | RuleClause | Reaction

export interface Twist<Numbers = Readonly<Record<string, number>>> {
  /** All that can be tuned. The twist's sentence is filled from these. */
  readonly numbers: Numbers
  readonly clauses: readonly Clause[]
}

export function twist<Numbers extends Record<string, number>>(
  numbers: Numbers,
  clausesOf: (numbers: Numbers) => readonly Clause[],
): Twist<Numbers> {
  return { numbers, clauses: clausesOf(numbers) }
}
