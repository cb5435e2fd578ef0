import { BACKUP_REASONS, type BackupReason } from '@shared/views'
import path from 'node:path'
import { localDate } from './views'
import { surplusOf, type BackupLabel } from './backup-retention'
import { readCopies, type Copy, type Parse } from '../storage/copies'
import { discard, namesIn, sweepDrafts } from '../storage/disk'
import type { SavedState } from '../formats/save-format'
import { StoreFile } from '../storage/store-file'

export const BACKUPS = 'backups'

const FILE_NAME = /^(\d{1,14})_(\d{4}-\d\d-\d\d)_(\w+)\.json$/

interface Backup extends BackupLabel {
  readonly file: StoreFile
}

/** Earlier states of one trainer. The names say enough to order and prune them unread. */
export class Backups {
  readonly folder: string

  constructor(
    trainerFolder: string,
    private readonly parse: Parse<SavedState>,
  ) {
    this.folder = path.join(trainerFolder, BACKUPS)
  }

  /** The newest comes first. */
  list(): Backup[] {
    return namesIn(this.folder)
      .flatMap((name) => {
        const [, sequence, date, label] = FILE_NAME.exec(name) ?? []
        const reason = BACKUP_REASONS.find((known) => known === label)
        const file = new StoreFile(this.folder, path.basename(name, '.json'))
        return date && reason ? [{ sequence: Number(sequence), date, reason, file }] : []
      })
      .sort((a, b) => b.sequence - a.sequence)
  }

  open({ file }: Backup): Copy<SavedState> {
    return readCopies([file], this.parse)[0] ?? { file, status: 'missing' }
  }

  /** Writes the state as it is given, even in an older format. Throws unless it is valid. */
  add(stored: unknown, reason: BackupReason): void {
    const state = this.parse(stored)
    if (!state) throw new Error('The state is not valid, and so was not backed up.')
    const name = [state.sequence, localDate(state.playedAt), reason].join('_')
    new StoreFile(this.folder, name).write(Object(stored))
  }

  prune(): void {
    sweepDrafts(this.folder)
    for (const backup of surplusOf(this.list())) {
      const { status, file } = this.open(backup)
      if (status === 'good') discard(file.path)
      if (status === 'damaged') file.setAside()
    }
  }
}
