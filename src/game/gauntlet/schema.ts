import * as z from 'zod'
import { MAX_CODE_UNITS } from '../roster/limits'
import { ENDINGS } from './ids'

// Nothing here is replayed or held to today's rules, so no other release's run counts as damage.

const count = z.int().min(0)
const names = z.array(z.string().max(MAX_CODE_UNITS)).max(100).readonly()

const storedRun = z.object({
  number: count,
  rules: z.int(),
  seed: count,
  tier: count,
  /** Its steps, packed as in a code. */
  choices: z.string().max(10_000),
  firstTry: z.boolean(),
})

const presentRun = storedRun.extend({
  /** The last duel has been left, or the run given up. */
  isOver: z.boolean(),
  openedTier: count.nullable(),
})

const pastRun = storedRun.extend({
  endedOn: z.iso.date(),
  ending: z.enum(ENDINGS),
  score: count,
  wins: count,
  team: names,
  charms: names,
  coins: count,
})

export const gauntletSchema = z.object({
  tiersCleared: count,
  present: presentRun.nullable(),
  /** The latest first. */
  history: z.array(pastRun).max(1000).readonly(),
})

export type StoredRun = z.infer<typeof storedRun>
export type PastRun = z.infer<typeof pastRun>
export type Gauntlet = z.infer<typeof gauntletSchema>
