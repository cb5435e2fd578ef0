import * as z from 'zod'
import type { DuelRefusal } from '../duel/duel'
import { moveSchema } from '../duel/schema'
import { TEAM_SIZE } from '../duel/team'
import type { OfferRefusal } from './view-types'

const place = z.int().min(0)

export const runActionSchema = z.discriminatedUnion('type', [
  /** By its place in the phase's offers. */
  z.object({ type: z.literal('take'), offer: place }),
  z.object({ type: z.literal('go'), lane: place }),
  /** Three places in the team, in the order in which they step in. */
  z.object({ type: z.literal('fight'), lineUp: z.array(place).length(TEAM_SIZE).readonly() }),
  z.object({ type: z.literal('move'), move: moveSchema }),
  /** Gives up the duel, and a life with it. */
  z.object({ type: z.literal('concede') }),
  z.object({ type: z.literal('continue') }),
])

export type RunAction = z.infer<typeof runActionSchema>

export type RunRefusal =
  DuelRefusal | { readonly code: `gauntlet-${OfferRefusal}` | 'gauntlet-moved-on' }
