import type { DuelEvent } from '@game/duel/events'
import { runActionSchema, type RunRefusal } from '@game/gauntlet/actions'
import { TOP_TIER } from '@game/gauntlet/ids'
import type { GauntletView, ReplayedRun } from '@game/gauntlet/view-types'
import * as z from 'zod'
import type { TrainerView } from '../views'
import { nothing, replying } from './define'

export type { ReplayedRun }

export type GauntletRefusal =
  | RunRefusal
  | {
      readonly code:
        | 'gauntlet-no-run'
        | 'gauntlet-seed-blank'
        | 'gauntlet-unfinished'
        | 'gauntlet-tier-closed'
        | 'gauntlet-no-replay'
    }

/** Each change is a save of the trainer, whose revision and coins come with it. */
export interface GauntletReply {
  readonly trainer: TrainerView
  readonly gauntlet: GauntletView
  /** Of the round that a `move` played. */
  readonly events: readonly DuelEvent[]
}

const revision = z.int()
const tier = z.int().min(1).max(TOP_TIER)

const origin = z.discriminatedUnion('of', [
  z.object({ of: z.literal('chance'), tier }),
  z.object({ of: z.literal('daily'), tier }),
  /** A seed of the player's own: a number, or any words. */
  z.object({ of: z.literal('words'), text: z.string(), tier }),
  /** A seed's code or a run's. Its tier need not be open. */
  z.object({ of: z.literal('code'), text: z.string() }),
])

export const gauntletContract = {
  viewGauntlet: replying<GauntletReply>()(nothing),
  /** `replace`: the player has agreed to give up an unfinished run. */
  startGauntlet: replying<GauntletReply>()(z.object({ revision, origin, replace: z.boolean() })),
  playGauntlet: replying<GauntletReply>()(z.object({ revision, action: runActionSchema })),
  /** The run goes into the history, and pays nothing. */
  giveUpGauntlet: replying<GauntletReply>()(z.object({ revision })),
  /** Puts a finished run away. */
  closeGauntlet: replying<GauntletReply>()(z.object({ revision })),
  /** By its number in the history. */
  replayGauntlet: replying<ReplayedRun>()(z.object({ number: z.int() })),
}
