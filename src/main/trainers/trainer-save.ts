import { ok, refuse, type Result } from '@game/lib/result'
import type { RosterIndex } from '@game/roster/roster-index'
import { diskCause } from '@shared/disk-cause'
import type { BackupReason } from '@shared/storage'
import { t } from '@shared/translator'
import type { LoadProblem, Recovery } from '@shared/views'
import { randomUUID } from 'node:crypto'
import { log } from '../desktop/log'
import type { SaveFormat } from '../formats/migrations'
import type { SavedState, Trainer, WholeTrainer } from '../formats/save-format'
import { isGood, type GoodCopy } from '../storage/best-copy'
import { readText } from '../storage/bounded-json'
import { attempt, sweepDrafts, WriteError } from '../storage/disk'
import { StoreFile } from '../storage/store-file'
import { allCopiesIn, OvertakenError, strayCopiesIn } from '../storage/twin-files'
import { storableTime } from './clock'
import {
  examine,
  isSameProgress,
  rosterFileIn,
  stateFilesIn,
  statePathsIn,
  STATE,
  type Findings,
} from './recovery'
import { ReplayFiles } from './replay-files'

/** Another state of the same trainer, which a sync client or the player has left on the disk. */
export interface OtherState {
  readonly copy: GoodCopy<SavedState>
  readonly replays: ReplayFiles
}

/** One trainer's folder. `state` never says anything that the disk doesn't. */
export class TrainerSave {
  readonly roster: RosterIndex
  readonly replays: ReplayFiles
  #state: SavedState
  #lastSequence: number
  /** Until the first write, the state files may be in an older format. */
  #needsUpgrade: boolean
  /** Of the roster's files, when they were last known to be whole. */
  #rosterStamp?: string

  private constructor(
    private readonly folder: string,
    private readonly format: SaveFormat,
    private readonly found: Findings,
  ) {
    this.roster = found.roster
    this.replays = new ReplayFiles(folder, format)
    this.#state = found.stateCopy.value
    this.#lastSequence = found.lastSequence
    this.#needsUpgrade = format.isOlder(found.stateCopy.stored)
  }

  /** Each replay gets a new id, so that nothing from outside ever names a file. */
  static create(folder: string, format: SaveFormat, whole: WholeTrainer): void {
    const { name, look, game, gauntlet } = whole.trainer
    const playedAt = storableTime(whole.trainer.playedAt)
    const replays = new ReplayFiles(folder, format)
    const newIds = new Map([...whole.replays].map(([id, run]) => [id, replays.add(run)]))
    const bestRuns = whole.trainer.bestRuns.map((best) => ({
      ...best,
      replay: newIds.get(best.replay) ?? randomUUID(),
    }))
    rosterFileIn(folder).write({ format: format.version, monsters: whole.roster })
    const trainer = { name, look, playedAt, game, bestRuns, gauntlet }
    stateFilesIn(folder).write({ format: format.version, sequence: 1, ...trainer })
    if (!examine(folder, format).ok) throw new WriteError(t('diskCauses.unsound'))
  }

  /** Only reads. */
  static load(folder: string, format: SaveFormat): Result<TrainerSave, LoadProblem> {
    try {
      const found = examine(folder, format)
      return found.ok ? ok(new TrainerSave(folder, format, found.value)) : found
    } catch (error) {
      log.error(`Could not load ${folder}:`, error)
      return refuse({ cause: 'unavailable', reason: diskCause(error) })
    }
  }

  get state(): SavedState {
    return this.#state
  }

  /** Throws a `WriteError`, and changes nothing, unless the change is on disk and would load. */
  update(change: Partial<Trainer>): void {
    const playedAt = storableTime(change.playedAt ?? this.#state.playedAt)
    this.#write({ ...this.#state, ...change, playedAt, sequence: this.#lastSequence + 1 })
  }

  #write(next: SavedState): void {
    if (!this.found.parse(next)) throw new WriteError(t('diskCauses.unsound'))
    if (this.#needsUpgrade) this.found.backups.add(this.found.stateCopy.stored, 'upgraded')
    if (this.#rosterStamp !== rosterFileIn(this.folder).stamp) this.#restoreRosterAndReplays()
    try {
      this.found.twins.write(next)
    } catch (error) {
      if (error instanceof OvertakenError) this.#keepToOffer(this.#state, this.#state)
      throw error
    }
    this.#state = next
    this.#lastSequence = Math.max(this.#lastSequence, next.sequence)
    this.#needsUpgrade = false
  }

  /** Before the first write, and whenever the folder has been changed or taken away. */
  #restoreRosterAndReplays(): void {
    const file = rosterFileIn(this.folder)
    file.restore(this.found.rosterCopy.stored)
    this.#rosterStamp = file.stamp
    for (const { replay } of this.#state.bestRuns) this.replays.read(replay)
  }

  /** Under a name that `otherStates` finds, where neither play nor pruning can take it. */
  #keepToOffer({ sequence, playedAt }: SavedState, stored: object): void {
    const file = new StoreFile(this.folder, `state-found-${sequence}-${playedAt}`)
    if (file.inspect().status === 'missing') attempt('keep another save', () => file.write(stored))
  }

  /** Rewrites what was found damaged or missing, if the disk allows, and says what that was. */
  mend(): Recovery[] {
    const { rosterCopy, rosterNews, stateNews, passedOver } = this.found
    const { name, playedAt } = this.#state
    for (const { value, stored, checksum } of passedOver) {
      const isWorthKeeping = checksum !== 'wrong' && !isSameProgress(value, this.#state)
      if (isWorthKeeping) this.#keepToOffer(value, stored)
    }
    if (rosterNews)
      attempt('mend a roster', () => rosterFileIn(this.folder).restore(rosterCopy.stored))
    if (stateNews) attempt('mend a state', () => this.update({}))
    return [rosterNews, stateNews].flatMap((what) => (what ? [{ what, name, playedAt }] : []))
  }

  /** The states with other progress than this one, here and in copies of this folder. */
  otherStates(folderCopies: readonly string[]): OtherState[] {
    const { parse, passedOver } = this.found
    const here = [...strayCopiesIn(this.folder, STATE, parse), ...passedOver]
    const elsewhere = folderCopies.flatMap((folder) => {
      const replays = new ReplayFiles(folder, this.format)
      return allCopiesIn(folder, STATE, parse).map((copy) => ({ copy, replays }))
    })
    return [...here.map((copy) => ({ copy, replays: this.replays })), ...elsewhere].filter(
      ({ copy }) => !isSameProgress(copy.value, this.#state),
    )
  }

  /** Plays on from this state or the other. The one that is left becomes a backup. */
  choose(kept: 'current' | 'other', { copy, replays }: OtherState): void {
    for (const { replay } of copy.value.bestRuns) {
      const run = this.replays.peek(replay) ? undefined : replays.peek(replay)
      if (run) this.replays.add(run, replay)
    }
    const [winner, loser] = kept === 'other' ? [copy.value, this.#state] : [this.#state, copy.value]
    const { name, look, game, bestRuns, gauntlet, playedAt } = winner
    const sequence = Math.max(this.#lastSequence, copy.value.sequence) + 1
    this.found.backups.add({ ...loser, sequence }, 'unchosen')
    this.#lastSequence = sequence
    this.update({ name, look, game, bestRuns, gauntlet, playedAt })
  }

  /** The valid backups, newest first. */
  backups(): { copy: GoodCopy<SavedState>; reason: BackupReason }[] {
    const { backups } = this.found
    const valid = backups.list().flatMap((backup) => {
      const copy = backups.open(backup)
      return isGood(copy) ? [{ copy, reason: backup.reason }] : []
    })
    return valid.filter(
      ({ copy }, place) => copy.value.sequence !== valid[place - 1]?.copy.value.sequence,
    )
  }

  /** Writes again whatever has gone, backs up the state if it is new, and clears out what is spare. */
  backUp(): void {
    const { backups, twins } = this.found
    attempt('write a trainer again', () => {
      this.#restoreRosterAndReplays()
      if (twins.hasChanged) this.#write(this.#state)
    })
    const last = backups.list().find(({ reason }) => reason === 'routine')
    const kept = last && backups.open(last)
    const isKept =
      kept?.value && kept.checksum !== 'wrong' && isSameProgress(kept.value, this.#state)
    if (!isKept) backups.add(this.#state, 'routine')
    backups.prune()
    sweepDrafts(this.folder)
    this.#pruneReplays()
  }

  /** Goes back to a backup, as a new save, after backing up what it replaces. */
  restore(sequence: number, playedAt: number): boolean {
    const { backups } = this.found
    const [earlier] = backups
      .list()
      .filter((backup) => backup.sequence === sequence)
      .flatMap((backup) => backups.open(backup).value ?? [])
    if (!earlier) return false
    backups.add(this.#state, 'replaced')
    const { game, bestRuns, gauntlet } = earlier
    this.update({ game, bestRuns, gauntlet, playedAt })
    return true
  }

  /** This trainer, or another state of it, with all that it needs to stand alone. */
  whole(other?: OtherState): WholeTrainer {
    const trainer = other?.copy.value ?? this.#state
    const replays = trainer.bestRuns.flatMap(({ replay }) => {
      const run = this.replays.read(replay) ?? other?.replays.peek(replay)
      return run ? [[replay, run] as const] : []
    })
    return { trainer, roster: this.roster.monsters, replays: new Map(replays) }
  }

  /** Searches the text, so that even a damaged state keeps its replays. An unread one stops it. */
  #pruneReplays(): void {
    let texts: string[] | undefined
    this.replays.prune((id) => {
      if (this.#state.bestRuns.some(({ replay }) => replay === id)) return true
      texts ??= statePathsIn(this.folder)
        .map(readText)
        .flatMap((reading) => (reading.status === 'read' ? [reading.text] : []))
      return texts.some((text) => text.includes(id))
    })
  }
}
