import type { Result } from '@game/lib/result'
import type * as z from 'zod'
import { arcadeContract, type ArcadeRefusal } from './contracts/arcade'
import { cardContract, type CardRefusal } from './contracts/cards'
import { challengeContract, type ChallengeRefusal } from './contracts/challenges'
import { desktopContract, type Notice } from './contracts/desktop'
import { duelContract, type DuelSetupRefusal } from './contracts/duel'
import { gauntletContract, type GauntletRefusal } from './contracts/gauntlet'
import { pictureContract, type PictureRefusal } from './contracts/pictures'
import { playContract, type PlayRefusal } from './contracts/play'
import { rosterContract, type RosterRefusal } from './contracts/rosters'
import { trainerContract, type TrainerRefusal } from './contracts/trainers'

/** Everything that the renderer may ask. The preload and main's handlers are both made from it. */
export const contract = {
  ...desktopContract,
  ...trainerContract,
  ...playContract,
  ...arcadeContract,
  ...rosterContract,
  ...cardContract,
  ...pictureContract,
  ...duelContract,
  ...gauntletContract,
  ...challengeContract,
}

export type Refusal =
  | TrainerRefusal
  | PlayRefusal
  | ArcadeRefusal
  | RosterRefusal
  | CardRefusal
  | PictureRefusal
  | DuelSetupRefusal
  | GauntletRefusal
  | ChallengeRefusal
  | { readonly code: 'unexpected'; readonly cause: string }
  | { readonly code: 'bad-request' }

export type Reply<Value> = Result<Value, Refusal>

export type Method = keyof typeof contract
export type RequestOf<M extends Method> = z.infer<(typeof contract)[M]['request']>
export type ValueOf<M extends Method> = Required<(typeof contract)[M]>['reply']

export const METHODS = Object.keys(contract) as Method[]

export type Bridge = {
  readonly [M in Method]: (request: RequestOf<M>) => Promise<Reply<ValueOf<M>>>
} & {
  /** Returns its own clean-up. */
  readonly onNotice: (listener: (notice: Notice) => void) => () => void
}
