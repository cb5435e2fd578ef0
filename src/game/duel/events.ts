import type { Action, Status } from './moves'
import type { Outcome, Seat } from './position'
import type { TwistId } from './twists/twists'

/** The monster that an event is about: the one that acts, is hurt, faints or enters. */
export interface Subject {
  readonly seat: Seat
  readonly slot: number
  /** As it is shown, so a nickname if it has one. */
  readonly name: string
}

export interface TwistPart {
  readonly twist: TwistId
  /** `deal` for the attacker's, and `take` for the target's. */
  readonly on: 'deal' | 'take'
  readonly amount: number
}

/** How a hit's damage came about. The parts add up to it; soak and guard are never positive. */
export interface DamageParts {
  readonly power: number
  readonly action: number
  readonly matchup: number
  readonly rally: number
  readonly poise: number
  readonly soak: number
  /** The attacker's and then the target's, where they changed the hit. */
  readonly twists: readonly TwistPart[]
  /** What lifts a hit to its least, 1. */
  readonly least: number
  readonly guard: number
}

/** `health` and `sparks` are what is left afterwards. Damage can be more than the health it took. */
export type MonsterEvent =
  | { readonly type: 'act'; readonly action: Action }
  /** After a jolt, the monster goes on to strike. */
  | {
      readonly type: 'cancel'
      readonly action: Action
      readonly cause: 'pounce' | 'jolt' | 'faint'
    }
  | {
      readonly type: 'hit'
      readonly by: Subject
      readonly action: Action
      readonly amount: number
      readonly parts: DamageParts
      /** Whether it met a guard, and whether it went through. */
      readonly guard: 'none' | 'held' | 'pierced'
      readonly health: number
    }
  | {
      readonly type: 'hurt'
      readonly cause: 'thorns' | 'quake' | 'burn' | 'dusk' | 'twist'
      readonly amount: number
      readonly health: number
    }
  | { readonly type: 'heal'; readonly amount: number; readonly health: number }
  | {
      readonly type: 'sparks'
      readonly cause: 'earned' | 'spent' | 'jolt' | 'twist'
      readonly change: number
      readonly sparks: number
    }
  | { readonly type: 'status'; readonly status: Status }
  | {
      readonly type: 'expire'
      readonly status: Status
      readonly cause: 'used' | 'time' | 'cured' | 'left'
    }
  /** A twist of this monster's side acts. What it does comes next. */
  | { readonly type: 'twist'; readonly twist: TwistId }
  /** It can use its trick again. */
  | { readonly type: 'restore' }
  | { readonly type: 'faint' }
  | { readonly type: 'enter'; readonly cause: 'swap' | 'relay' | 'faint'; readonly from: Subject }

/** What a round reports, in the order in which it happened. */
export type DuelEvent =
  | (Subject & MonsterEvent)
  /** Once, at the end of the first round in which it takes health. */
  | { readonly type: 'dusk' }
  | { readonly type: 'end'; readonly outcome: Outcome }
