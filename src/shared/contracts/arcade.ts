import type { Judgement } from '@game/arcade/judge'
import { runChoiceSchema, runSchema, type Run } from '@game/arcade/schema'
import * as z from 'zod'
import type { TrainerView } from '../views'
import { id, replying } from './define'

export type ArcadeRefusal = { readonly code: 'no-run-open' | 'bad-log' | 'no-replay' }

export interface RunResult extends Judgement {
  readonly isBest: boolean
}

export const arcadeContract = {
  startRun: replying<{ seed: number }>()(runChoiceSchema),
  finishRun: replying<{ trainer: TrainerView; result: RunResult }>()(
    runSchema.pick({ seed: true, log: true }),
  ),
  readReplay: replying<Run>()(z.object({ id })),
}
