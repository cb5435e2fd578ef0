import * as z from 'zod'
import { DIFFICULTIES, GAME_IDS, MOST_INPUTS, MOST_STEPS } from './rules'

const word = z.string().min(1).max(24)
const game = z.enum(GAME_IDS)
const difficulty = z.enum(DIFFICULTIES)
const stepCount = z.int().min(0).max(MOST_STEPS)

/** What the player picks on a start screen. `slow` is the slow-speed assist. */
export const runChoiceSchema = z.object({
  game,
  difficulty,
  twoPlayers: z.boolean(),
  slow: z.boolean(),
})

/** How many steps were played, and each input with the number of steps played before it. */
const logSchema = z.object({
  steps: stepCount,
  inputs: z.array(z.tuple([stepCount, word])).max(MOST_INPUTS),
})

/** All that is needed to play a run again. */
export const runSchema = runChoiceSchema.extend({
  seed: z
    .int()
    .min(-(2 ** 31))
    .max(2 ** 32 - 1),
  log: logSchema,
})

/** One for each game and difficulty, and another with the slow-speed assist. */
export const bestRunsSchema = z
  .array(
    z.object({
      game,
      difficulty,
      slow: z.boolean(),
      score: z.int().min(0),
      figures: z.record(word, z.number()).refine((figures) => Object.keys(figures).length <= 12),
      /** Names the file that holds the run. */
      replay: z.uuid(),
    }),
  )
  .max(GAME_IDS.length * DIFFICULTIES.length * 2)

export type RunChoice = z.infer<typeof runChoiceSchema>
export type Log = z.infer<typeof logSchema>
export type Run = z.infer<typeof runSchema>
export type BestRun = z.infer<typeof bestRunsSchema>[number]
