import { ok, refuse, type Result } from '@game/lib/result'
import type { Roster } from '@game/roster/monster'
import { RosterIndex } from '@game/roster/roster-index'
import type { LoadProblem } from '@shared/views'
import { Backups } from '../storage/backups'
import type { Copy } from '../storage/store-file'
import type { SaveFormat } from '../formats/migrations'
import { MirroredFile } from '../storage/mirrored-file'
import { parseRoster, parseState, type SavedState } from '../formats/save-format'
import { newestOf, TwinFiles } from '../storage/twin-files'
import { localDate } from './views'

/** The best that a trainer's folder holds, and what is wrong with the rest. */
export interface Findings {
  readonly twins: TwinFiles<SavedState>
  readonly backups: Backups<SavedState>
  readonly roster: RosterIndex
  readonly goodRoster: Copy<Roster>
  readonly rosterCopies: readonly Copy<Roster>[]
  readonly state: SavedState
  /** The state as it is on disk, perhaps in an older format. */
  readonly stored: unknown
  readonly source: 'both-copies' | 'one-copy' | 'backup'
  /** The highest that any state or backup has. */
  readonly lastSequence: number
}

export const stateFilesIn = (folder: string) => new TwinFiles<SavedState>(folder, 'state')
export const rosterFileIn = (folder: string) => new MirroredFile(folder, 'roster')

/** Only reads. */
export function examine(folder: string, format: SaveFormat): Result<Findings, LoadProblem> {
  const rosterCopies = rosterFileIn(folder).survey((stored) => parseRoster(format, stored))
  const obstacle = obstacleIn(rosterCopies, format)
  if (obstacle) return refuse(obstacle)

  // Should two valid rosters differ, the right one is the one that the later state fits.
  let best: Findings | undefined
  for (const goodRoster of rosterCopies) {
    if (!goodRoster.value || goodRoster.value === best?.roster.monsters) continue
    const found = findState(folder, format, new RosterIndex(goodRoster.value))
    if (!found.ok && found.error.cause !== 'damaged') return found
    if (found.ok && found.value.state.sequence > (best?.state.sequence ?? 0)) {
      best = { ...found.value, goodRoster, rosterCopies }
    }
  }
  if (best) return ok(best)
  const states = stateFilesIn(folder).survey(() => undefined)
  return refuse(obstacleIn(states, format) ?? { cause: 'damaged' })
}

function findState(
  folder: string,
  format: SaveFormat,
  roster: RosterIndex,
): Result<Omit<Findings, 'goodRoster' | 'rosterCopies'>, LoadProblem> {
  const parse = (stored: unknown) => parseState(format, roster, stored)
  const twins = stateFilesIn(folder)
  const backups = new Backups(folder, parse, ({ playedAt }) => localDate(playedAt))
  const copies = twins.survey(parse)
  const listed = backups.list()
  const isWhole = copies.every(({ status }) => status === 'good')
  const newestTwin = newestOf(copies)

  for (const backup of isWhole ? [] : listed) {
    if (backup.sequence <= (newestOf(copies)?.value?.sequence ?? 0)) break
    copies.push(backups.open(backup))
  }
  const obstacle = obstacleIn(copies, format)
  const newest = newestOf(copies)
  if (obstacle || !newest?.value) return refuse(obstacle ?? { cause: 'damaged' })

  const survivor = newest === newestTwin ? 'one-copy' : 'backup'
  return ok({
    twins,
    backups,
    roster,
    state: newest.value,
    stored: newest.stored,
    source: isWhole ? 'both-copies' : survivor,
    lastSequence: Math.max(newest.value.sequence, listed[0]?.sequence ?? 0),
  })
}

/** Either one stops the load even beside a good copy, as playing on would overwrite later play. */
function obstacleIn(copies: readonly Copy<unknown>[], format: SaveFormat): LoadProblem | undefined {
  if (copies.some(({ stored }) => format.isNewer(stored))) return { cause: 'newer-version' }
  const held = copies.find(({ status }) => status === 'unavailable')
  return held && { cause: 'unavailable', reason: held.reason }
}
