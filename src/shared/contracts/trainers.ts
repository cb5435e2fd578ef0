import { RULE_SETS } from '@game/rule-set-ids'
import { lookSchema } from '@game/trainer/look-schema'
import type { NameRefusal } from '@game/trainer/name'
import * as z from 'zod'
import type { BackupSummary, DeletedTrainer, ImportOutcome, Session, TrainerList } from '../views'
import { id, nothing, replying } from './define'

export type TrainerRefusal =
  | NameRefusal
  | {
      readonly code:
        | 'save-failed'
        | 'save-unavailable'
        | 'folder-unavailable'
        | 'import-failed'
        | 'export-failed'
      /** A whole sentence. */
      readonly cause: string
    }
  | { readonly code: 'no-such-trainer' | 'no-such-backup' | 'no-such-save' | 'save-overtaken' }
  | { readonly code: 'not-a-trainer-file' | 'trainer-file-damaged' | 'trainer-file-newer' }
  | { readonly code: 'trainer-file-too-large'; readonly most: number }

const name = z.string()

export const trainerContract = {
  listTrainers: replying<TrainerList>()(nothing),
  /** Without a roster's id, the trainer starts on the built-in one. Without a look, the name picks it. */
  createTrainer: replying<Session>()(
    z.object({
      name,
      look: lookSchema.optional(),
      rules: z.enum(RULE_SETS),
      rosterId: id.optional(),
    }),
  ),
  openTrainer: replying<Session>()(z.object({ id })),
  closeTrainer: replying<TrainerList>()(nothing),
  renameTrainer: replying<TrainerList>()(z.object({ id, name })),
  /** Without an id, of the trainer in play. */
  changeLook: replying<TrainerList>()(z.object({ id: id.optional(), look: lookSchema })),
  deleteTrainer: replying<TrainerList>()(z.object({ id })),
  listDeleted: replying<readonly DeletedTrainer[]>()(nothing),
  bringBackTrainer: replying<TrainerList>()(z.object({ id })),
  listBackups: replying<readonly BackupSummary[]>()(z.object({ id })),
  restoreBackup: replying<TrainerList>()(z.object({ id, sequence: z.int() })),
  dismissNotices: replying<TrainerList>()(nothing),
  /** Answers one of the list's `otherSaves`. */
  chooseSave: replying<TrainerList>()(
    z.object({ id, key: z.string(), keep: z.enum(['current', 'other', 'both']) }),
  ),
  /** Replies with the name of the file, or null when the player cancels the dialog. */
  exportTrainer: replying<string | null>()(z.object({ id })),
  importTrainer: replying<ImportOutcome>()(nothing),
  /** Answers an import that found a trainer of the same name. */
  finishImport: replying<ImportOutcome>()(z.object({ replace: z.boolean() })),
}
