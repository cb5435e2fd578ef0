import * as z from 'zod'
import { randomStateSchema } from '../lib/random-schema'
import { MAX_CAPSULES, MAX_PARTY } from '../trainer/trainer'

export const classicGameSchema = z
  .object({
    rules: z.literal('classic'),
    capsules: z.int().min(0).max(MAX_CAPSULES),
    /** Monsters are kept by name, and looked up in the trainer's own roster. */
    party: z.array(z.string()).max(MAX_PARTY).readonly(),
    activity: z.discriminatedUnion('type', [
      z.object({ type: z.literal('camp') }),
      z.object({ type: z.literal('encounter'), name: z.string() }),
    ]),
    /** Present from a release until the next action. */
    lastRelease: z.object({ name: z.string(), position: z.int().min(0) }).optional(),
    /** Every catch ever made, released or not. */
    catches: z.int().min(0),
    random: randomStateSchema,
  })
  .refine(
    ({ activity, capsules, party }) =>
      activity.type === 'camp' || (capsules > 0 && party.length < MAX_PARTY),
  )
  .refine(({ lastRelease, party }) => !lastRelease || party.length < MAX_PARTY)
  .readonly()

export const classicActionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('explore') }),
  z.object({ type: z.literal('throw') }),
  z.object({ type: z.literal('run') }),
  z.object({ type: z.literal('buy'), amount: z.number() }),
  z.object({ type: z.literal('release'), position: z.number() }),
  z.object({ type: z.literal('undo-release') }),
])

export type ClassicGame = z.infer<typeof classicGameSchema>
export type ClassicAction = z.infer<typeof classicActionSchema>
