import * as z from 'zod'
import { SIGNATURES, TRICKS } from '../duel/moves'
import { fitsDescription } from './description'
import { fitsLabel, MAX_MONSTERS, MAX_STRENGTH } from './limits'
import { FEATURES, type MonsterLook } from './look'
import { RARITIES, type Roster } from './monster'

const label = z
  .string()
  .min(1)
  .refine((text) => fitsLabel(text))

const id = z.string().regex(/^[a-z][a-z0-9]{0,23}$/i)
const colour = z.string().regex(/^#[0-9a-f]{6}$/i)

const lookSchema: z.ZodType<MonsterLook> = z.object({
  plan: id,
  stage: id,
  colours: z.tuple([colour, colour, colour, colour]),
  ...Object.fromEntries(FEATURES.map((feature) => [feature, id.optional()])),
})

/** A field whose damage costs only itself. */
const expendable = <Value>(schema: z.ZodType<Value>) => schema.optional().catch(undefined)

/** The fields of an `Appearance`, for any schema that stores one. */
export const appearanceFields = {
  look: expendable(lookSchema),
  picture: expendable(z.string().regex(/^[0-9a-f]{64}$/)),
}

const monsterSchema = z.object({
  name: label,
  type: label,
  strength: z.int().positive().max(MAX_STRENGTH),
  rarity: z.literal(RARITIES),
  evolvesInto: z.array(z.string()).min(1).optional(),
  ...appearanceFields,
  description: expendable(z.string().min(1).refine(fitsDescription)),
  signature: expendable(z.enum(SIGNATURES)),
  trick: expendable(z.enum(TRICKS)),
})

export const rosterSchema: z.ZodType<Roster> = z
  .array(monsterSchema)
  .min(1)
  .max(MAX_MONSTERS)
  .refine((roster) => new Set(roster.map(({ name }) => name)).size === roster.length)
