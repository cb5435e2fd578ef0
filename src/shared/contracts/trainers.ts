import type { NameRefusal } from '@game/trainer/name'
import * as z from 'zod'
import type { Session, TrainerList } from '../views'
import { id, nothing, replying } from './define'

export type TrainerRefusal =
  | NameRefusal
  | { readonly code: 'save-failed'; readonly cause: string }
  | { readonly code: 'no-such-trainer' }

const name = z.string()

export const trainerContract = {
  /** Without a roster's id, the trainer starts on the built-in one. */
  createTrainer: replying<Session>()(
    z.object({ name, rules: z.enum(['adventure', 'classic']), rosterId: id.optional() }),
  ),
  openTrainer: replying<Session>()(z.object({ id })),
  closeTrainer: replying<TrainerList>()(nothing),
  renameTrainer: replying<TrainerList>()(z.object({ id, name })),
  deleteTrainer: replying<TrainerList>()(z.object({ id })),
}
