import type { Action, Status } from './moves'
import type { Outcome, Seat } from './position'

/** The monster that an event is about: the one that acts, is hurt, faints or enters. */
export interface Subject {
  readonly seat: Seat
  readonly slot: number
  readonly name: string
}

/** How a hit's damage came about. The parts add up to it; soak and guard are never positive. */
export interface DamageParts {
  readonly power: number
  readonly action: number
  readonly matchup: number
  readonly rally: number
  readonly poise: number
  readonly soak: number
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
      readonly cause: 'thorns' | 'quake' | 'burn' | 'dusk'
      readonly amount: number
      readonly health: number
    }
  | { readonly type: 'heal'; readonly amount: number; readonly health: number }
  | {
      readonly type: 'sparks'
      readonly cause: 'earned' | 'spent' | 'jolt'
      readonly change: number
      readonly sparks: number
    }
  | { readonly type: 'status'; readonly status: Status }
  | {
      readonly type: 'expire'
      readonly status: Status
      readonly cause: 'used' | 'time' | 'cured' | 'left'
    }
  | { readonly type: 'faint' }
  | { readonly type: 'enter'; readonly cause: 'swap' | 'relay' | 'faint'; readonly from: Subject }

/** What a round reports, in the order in which it happened. */
export type DuelEvent =
  | (Subject & MonsterEvent)
  /** Once, at the end of the first round in which it takes health. */
  | { readonly type: 'dusk' }
  | { readonly type: 'end'; readonly outcome: Outcome }
