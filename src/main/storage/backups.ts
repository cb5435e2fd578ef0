import { BACKUP_REASONS, type BackupReason } from '@shared/storage'
import path from 'node:path'
import { discard, namesIn, sweepDrafts } from './disk'
import { readCopy, StoreFile, type Copy, type Parse } from './store-file'
import type { Sequenced } from './twin-files'

export const BACKUPS = 'backups'

const FILE_NAME = /^(\d{1,14})_(\d{4}-\d\d-\d\d)_(\w+)\.json$/

const RECENT = 10
/** The latest day of use, and the seven before it. */
const DAYS = 8
const REPLACED = 5

interface BackupLabel {
  /** Of the value that it holds. */
  readonly sequence: number
  /** When that value was saved, as YYYY-MM-DD. */
  readonly date: string
  readonly reason: BackupReason
}

/**
 * The backups that may go, of a list with the newest first. Age is counted in backups and in days
 * of use, never against the clock, so neither a wrong clock nor a long absence costs any.
 */
export function surplusOf<Label extends BackupLabel>(backups: readonly Label[]): Label[] {
  const madeFor = (wanted: BackupReason) => backups.filter(({ reason }) => reason === wanted)
  const routine = madeFor('routine')
  const lastOfEachDay = routine.filter(
    (backup) => backup === routine.find(({ date }) => date === backup.date),
  )
  const kept = new Set([
    ...routine.slice(0, RECENT),
    ...lastOfEachDay.slice(0, DAYS),
    ...madeFor('replaced').slice(0, REPLACED),
    ...madeFor('unchosen'),
    ...madeFor('upgraded'),
  ])
  return backups.filter((backup) => !kept.has(backup))
}

interface Backup extends BackupLabel {
  readonly file: StoreFile
}

/** Earlier values of what a folder holds. The names say enough to order and prune them unread. */
export class Backups<Value extends Sequenced> {
  readonly folder: string

  constructor(
    parent: string,
    private readonly parse: Parse<Value>,
    private readonly dateOf: (value: Value) => string,
  ) {
    this.folder = path.join(parent, BACKUPS)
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

  open({ file }: Backup): Copy<Value> {
    return readCopy(file, this.parse)
  }

  /** Writes the value as it is given, even in an older format. Throws unless it is valid. */
  add(stored: unknown, reason: BackupReason): void {
    const value = this.parse(stored)
    if (!value) throw new Error('The value is not valid, and so was not backed up.')
    const name = [value.sequence, this.dateOf(value), reason].join('_')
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
