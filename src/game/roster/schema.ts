import * as z from 'zod'
import { fitsLabel, MAX_MONSTERS, MAX_STRENGTH } from './limits'
import { RARITIES, type Roster } from './monster'

const label = z
  .string()
  .min(1)
  .refine((text) => fitsLabel(text))

const monsterSchema = z.object({
  name: label,
  type: label,
  strength: z.int().positive().max(MAX_STRENGTH),
  rarity: z.literal(RARITIES),
  evolvesInto: z.array(z.string()).min(1).optional(),
})

export const rosterSchema: z.ZodType<Roster> = z
  .array(monsterSchema)
  .min(1)
  .max(MAX_MONSTERS)
  .refine((roster) => new Set(roster.map(({ name }) => name)).size === roster.length)
