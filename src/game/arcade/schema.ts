import * as z from 'zod'
import { DIFFICULTIES } from './rules'

const game = z.enum(['frogger', 'snakepong', 'match-mania'])

/** All that is needed to play a run again. */
export const runSchema = z.object({
  game,
  setup: z.object({ seed: z.int(), difficulty: z.enum(DIFFICULTIES), twoPlayers: z.boolean() }),
  slow: z.boolean(),
  steps: z.int().min(0),
  inputs: z.array(z.tuple([z.int().min(0), z.string()])),
})

export const bestRunsSchema = z.array(
  z.object({
    game,
    difficulty: z.enum(DIFFICULTIES),
    score: z.int(),
    /** Names the file that holds the run. */
    replay: z.uuid(),
  }),
)

export type Run = z.infer<typeof runSchema>
export type BestRun = z.infer<typeof bestRunsSchema>[number]
