import type { BackupReason } from '@shared/views'

const RECENT = 10
/** The latest day of play, and the seven before it. */
const DAYS = 8
const REPLACED = 5

export interface BackupLabel {
  /** Of the state that it holds. */
  readonly sequence: number
  /** When that state was played, as YYYY-MM-DD. */
  readonly date: string
  readonly reason: BackupReason
}

/**
 * The backups that may go, of a list with the newest first. Age is counted in backups and in days
 * of play, never against the clock, so neither a wrong clock nor a long absence costs any.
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
    ...madeFor('upgraded'),
  ])
  return backups.filter((backup) => !kept.has(backup))
}
