import { RULES_VERSION } from '@game/duel/duel'
import { LESSON_IDS } from '@game/duel/lessons'
import { duelSchema } from '@game/duel/schema'
import { checkName } from '@game/trainer/name'
import { membersSchema, sourceSchema } from '@shared/contracts/duel'
import * as z from 'zod'

const present = z.object({
  duel: duelSchema,
  lesson: z.enum(LESSON_IDS).nullable(),
  practice: z.boolean(),
})

/** Its moves would play out differently today. That costs the duel, and nothing else in the file. */
const outdated = z
  .object({ duel: z.object({ rules: z.int().refine((rules) => rules !== RULES_VERSION) }) })
  .transform(() => 'outdated' as const)

const team = z.object({
  source: sourceSchema,
  name: z.string().refine((name) => checkName(name).ok),
  members: membersSchema,
})

export const savedDuelsSchema = z.object({
  format: z.int(),
  sequence: z.int(),
  present: z.union([z.null(), outdated, present]),
  lessonsDone: z.array(z.enum(LESSON_IDS)).readonly(),
  teams: z.array(team).readonly(),
})

export type SavedDuels = z.infer<typeof savedDuelsSchema>
