import { ok, refuse, type Result } from '@game/lib/result'
import type { Roster } from '@game/roster/monster'
import { RosterIndex } from '@game/roster/roster-index'
import type { LoadProblem, Recovery } from '@shared/views'
import path from 'node:path'
import type { SaveFormat } from '../formats/migrations'
import { parseRoster, parseState, type SavedState, type Trainer } from '../formats/save-format'
import { BACKUPS, Backups } from '../storage/backups'
import { countDifferences, isGood, type GoodCopy } from '../storage/best-copy'
import { namesIn } from '../storage/disk'
import { MirroredFile } from '../storage/mirrored-file'
import type { Copy, Parse } from '../storage/store-file'
import { strayCopiesIn, TwinFiles } from '../storage/twin-files'
import { localDate } from './clock'

export const STATE = 'state'
/** The files, whole or set aside, that hold a state. */
const HOLDS_A_STATE = /^(state|\d+_).*\.json(\.damaged-\d+)?$/

/** The best that a trainer's folder holds, and what is wrong with the rest. */
export interface Findings {
  readonly twins: TwinFiles<SavedState>
  readonly backups: Backups<SavedState>
  readonly parse: Parse<SavedState>
  readonly roster: RosterIndex
  /** The roster and the state as they are on disk, perhaps in an older format. */
  readonly rosterCopy: GoodCopy<Roster>
  readonly stateCopy: GoodCopy<SavedState>
  /** A twin or a backup that is valid and was not chosen, but may hold later play. */
  readonly passedOver: readonly GoodCopy<SavedState>[]
  readonly rosterNews?: Recovery['what']
  readonly stateNews?: Recovery['what']
  /** The highest that any state or backup has. */
  readonly lastSequence: number
}

export const stateFilesIn = (folder: string) => new TwinFiles<SavedState>(folder, STATE)
export const rosterFileIn = (folder: string) => new MirroredFile(folder, 'roster')

const progressOf = ({ game, bestRuns, gauntlet }: Trainer) => ({ game, bestRuns, gauntlet })

export const isSameProgress = (a: Trainer, b: Trainer): boolean =>
  countDifferences(progressOf(a), progressOf(b)) === 0

/** Only reads. */
export function examine(folder: string, format: SaveFormat): Result<Findings, LoadProblem> {
  const { copies, choice } = rosterFileIn(folder).survey((stored) => parseRoster(format, stored))
  // The roster never changes, so one copy will do while the other can't be read.
  const obstacle = obstacleIn(choice ? copies.filter(({ reason }) => !reason) : copies, format)
  if (obstacle) return refuse(obstacle)

  // Should two valid rosters differ, the right one is the one that the later state fits.
  const others = copies.filter(isGood).filter(({ digest }) => digest !== choice?.best.digest)
  let best: Findings | undefined
  for (const rosterCopy of choice ? [choice.best, ...others] : []) {
    const found = findState(folder, format, new RosterIndex(rosterCopy.value))
    if (!found.ok && found.error.cause !== 'damaged') return found
    if (found.ok && found.value.stateCopy.value.sequence > (best?.stateCopy.value.sequence ?? 0)) {
      best = { ...found.value, rosterCopy }
    }
  }
  if (!best) {
    const states = stateFilesIn(folder).survey(() => undefined).copies
    return refuse(obstacleIn(states, format) ?? { cause: 'damaged' })
  }
  // A mirror that is merely missing went with the backups, and is not worth a message.
  const isQuiet = copies[1]?.status === 'missing' || copies.some(({ reason }) => reason)
  const news = isQuiet && choice?.news === 'restored' ? undefined : choice?.news
  return ok({ ...best, rosterNews: news && `roster-${news}` })
}

function findState(
  folder: string,
  format: SaveFormat,
  roster: RosterIndex,
): Result<Omit<Findings, 'rosterCopy'>, LoadProblem> {
  const parse = (stored: unknown) => parseState(format, roster, stored)
  const twins = stateFilesIn(folder)
  const backups = new Backups(folder, parse, ({ playedAt }) => localDate(playedAt))
  const listed = backups.list()

  /** How far a state is from the backup that was made last before it. */
  function doubtOf({ value }: GoodCopy<SavedState>): number {
    const before = listed.find(({ sequence }) => sequence <= value.sequence)
    const kept = before && backups.open(before).value
    return kept
      ? countDifferences([kept.name, progressOf(kept)], [value.name, progressOf(value)])
      : 1
  }
  const { copies, choice } = twins.survey(parse, doubtOf)

  // A backup must be later than a sound twin, and no earlier than one that fails its checksum.
  const twinSequence = choice?.best.value.sequence ?? 0
  const lowest = choice?.news === 'altered' ? twinSequence : twinSequence + 1
  const opened: Copy<SavedState>[] = []
  for (const backup of listed.filter(({ sequence }) => sequence >= lowest)) {
    if (!opened.some(isSound)) opened.push(backups.open(backup))
  }
  const obstacle = obstacleIn([...copies, ...opened], format)
  if (obstacle) return refuse(obstacle)

  const hasLostTwin = !choice || choice.news === 'restored' || choice.news === 'altered'
  const backup = hasLostTwin ? opened.filter(isGood).find(isSound) : undefined
  const stateCopy =
    backup ?? choice?.best ?? opened.find(isGood) ?? latestOf(strayCopiesIn(folder, STATE, parse))
  if (!stateCopy) return refuse({ cause: 'damaged' })

  const { sequence, playedAt } = stateCopy.value
  const laterTwins = copies
    .filter(isGood)
    .filter(isSound)
    .filter(
      ({ value }) => choice?.loser === 'conflict' || (!choice?.loser && value.playedAt > playedAt),
    )
  return ok({
    ...{ twins, backups, parse, roster, stateCopy },
    passedOver: [...laterTwins, ...opened.filter(isGood)].filter((copy) => copy !== stateCopy),
    stateNews: stateCopy === choice?.best ? choice.news : 'backup',
    lastSequence: Math.max(sequence, listed[0]?.sequence ?? 0),
  })
}

const isSound = ({ status, checksum }: Copy<unknown>): boolean =>
  status === 'good' && checksum !== 'wrong'

const latestOf = (copies: GoodCopy<SavedState>[]): GoodCopy<SavedState> | undefined =>
  copies.sort((a, b) => b.value.sequence - a.value.sequence)[0]

/** Either one stops the load even beside a good copy, as playing on would overwrite later play. */
function obstacleIn(copies: readonly Copy<unknown>[], format: SaveFormat): LoadProblem | undefined {
  if (copies.some(({ stored }) => format.isNewer(stored))) return { cause: 'newer-version' }
  const held = copies.find(({ status }) => status === 'unavailable')
  return held && { cause: 'unavailable', reason: held.reason }
}

/** Every file of the trainer that holds a state or once did, the twins first. */
export const statePathsIn = (folder: string): string[] =>
  [folder, path.join(folder, BACKUPS)].flatMap((parent) =>
    namesIn(parent)
      .filter((name) => HOLDS_A_STATE.test(name))
      .map((name) => path.join(parent, name)),
  )
