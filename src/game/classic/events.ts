import type { Outcome } from '../throw/throw'
import type { Result, Transition } from '../lib/result'
import type { Monster } from '../roster/monster'
import type { ClassicGame } from './schema'

/** Why a trainer can't explore, or can't go on exploring. */
export type Obstacle = 'party-full' | 'no-capsules'

export type ClassicEvent =
  | { readonly type: 'appeared'; readonly monster: Monster }
  | { readonly type: 'threw' }
  | { readonly type: 'broke-free'; readonly monster: Monster }
  | { readonly type: 'encounter-ended'; readonly monster: Monster; readonly outcome: Outcome }
  | { readonly type: 'turned-back'; readonly obstacle: Obstacle }
  | { readonly type: 'bought'; readonly amount: number }
  | { readonly type: 'released' | 'release-undone'; readonly monster: Monster }

export type AmountRefusal =
  | { readonly code: 'bag-full'; readonly most: number }
  | { readonly code: 'amount-not-whole' | 'amount-too-small'; readonly room: number }
  | { readonly code: 'amount-too-large'; readonly room: number; readonly most: number }

export type ClassicRefusal =
  | AmountRefusal
  | { readonly code: Obstacle | 'in-encounter' | 'not-in-encounter' | 'not-in-party' }
  | { readonly code: 'nothing-to-undo' }

export type ClassicResult = Result<Transition<ClassicGame, ClassicEvent>, ClassicRefusal>
