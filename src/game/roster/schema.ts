import * as z from 'zod'
import { RARITIES, type Roster } from './monster'

export const monsterSchema = z.object({
  name: z.string().min(1),
  type: z.string().min(1),
  strength: z.int().positive(),
  rarity: z.literal(RARITIES),
  evolvesInto: z.array(z.string()).min(1).optional(),
})

export const rosterSchema: z.ZodType<Roster> = z
  .array(monsterSchema)
  .min(1)
  .refine((roster) => new Set(roster.map(({ name }) => name)).size === roster.length)
