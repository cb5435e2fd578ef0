import { adventureGameSchema } from '@game/adventure/schema'
import { bestRunsSchema } from '@game/arcade/schema'
import { classicGameSchema } from '@game/classic/schema'
import { rosterSchema } from '@game/roster/schema'
import { checkName } from '@game/trainer/name'
import * as z from 'zod'

export const SAVE_FORMAT = 1

export const savedStateSchema = z
  .object({
    format: z.literal(SAVE_FORMAT),
    sequence: z.int().min(1),
    name: z.string().refine((name) => checkName(name).ok),
    /** Milliseconds since 1970. */
    playedAt: z.int(),
    game: z.discriminatedUnion('rules', [classicGameSchema, adventureGameSchema]),
    bestRuns: bestRunsSchema,
  })
  .readonly()

export const savedRosterSchema = z.object({
  format: z.literal(SAVE_FORMAT),
  monsters: rosterSchema,
})

export type SavedState = z.infer<typeof savedStateSchema>

/** What a trainer is, without the bookkeeping that each save adds. */
export type Trainer = Omit<SavedState, 'format' | 'sequence'>

const newerFormatSchema = z.object({ format: z.int().gt(SAVE_FORMAT) })

export const isNewerFormat = (stored: unknown): boolean =>
  newerFormatSchema.safeParse(stored).success
