import { ok, refuse, type Result } from '@game/lib/result'
import type { RosterIndex } from '@game/roster/roster-index'
import { reasonOf } from '@shared/reason'
import type { BackupReason } from '@shared/storage'
import type { LoadProblem, Recovery } from '@shared/views'
import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { log } from '../desktop/log'
import { attempt, namesIn, sweepDrafts } from '../storage/disk'
import type { SaveFormat } from '../formats/migrations'
import { mendFrom } from '../storage/mirrored-file'
import { examine, rosterFileIn, stateFilesIn, type Findings } from './recovery'
import { ReplayFiles } from './replay-files'
import type { SavedState, Trainer, WholeTrainer } from '../formats/save-format'

/** The files, whole or set aside, in which a state may name a replay. */
const HOLDS_A_STATE = /^(state-|\d+_).*\.json(\.damaged-\d+)?$/

/** One trainer's folder. `state` never says anything that the disk doesn't. */
export class TrainerSave {
  readonly roster: RosterIndex
  readonly replays: ReplayFiles
  #state: SavedState
  #lastSequence: number
  /** Until the first write, the state files may be in an older format. */
  #needsUpgrade: boolean

  private constructor(
    private readonly folder: string,
    private readonly format: SaveFormat,
    private readonly found: Findings,
  ) {
    this.roster = found.roster
    this.replays = new ReplayFiles(folder, format)
    this.#state = found.state
    this.#lastSequence = found.lastSequence
    this.#needsUpgrade = format.isOlder(found.stored)
  }

  /** Each replay gets a new id, so that nothing from outside ever names a file. */
  static create(folder: string, format: SaveFormat, whole: WholeTrainer): void {
    const { name, playedAt, game } = whole.trainer
    const replays = new ReplayFiles(folder, format)
    const newIds = new Map([...whole.replays].map(([id, run]) => [id, replays.add(run)]))
    const bestRuns = whole.trainer.bestRuns.map((best) => ({
      ...best,
      replay: newIds.get(best.replay) ?? randomUUID(),
    }))
    rosterFileIn(folder).write({ format: format.version, monsters: whole.roster })
    const state = { format: format.version, sequence: 1, name, playedAt, game, bestRuns }
    stateFilesIn(folder).write(state)
  }

  /** Only reads. */
  static load(folder: string, format: SaveFormat): Result<TrainerSave, LoadProblem> {
    try {
      const found = examine(folder, format)
      return found.ok ? ok(new TrainerSave(folder, format, found.value)) : found
    } catch (error) {
      log.error(`Could not load ${folder}:`, error)
      return refuse({ cause: 'unavailable', reason: reasonOf(error) })
    }
  }

  get state(): SavedState {
    return this.#state
  }

  /** Throws a `WriteError`, and changes nothing, unless the change is on disk. */
  update(change: Partial<Trainer>): void {
    if (this.#needsUpgrade) this.found.backups.add(this.found.stored, 'upgraded')
    const next = { ...this.#state, ...change, sequence: this.#lastSequence + 1 }
    this.found.twins.write(next)
    this.#state = next
    this.#lastSequence = next.sequence
    this.#needsUpgrade = false
  }

  #damage(): Recovery['what'][] {
    const { source, goodRoster, rosterCopies } = this.found
    // A mirror that is merely missing went with the backups, and is not worth a message.
    const isRosterSound = rosterCopies.every(
      ({ value, status }, place) =>
        value === goodRoster.value || (place > 0 && status === 'missing'),
    )
    const damage: Recovery['what'][] = isRosterSound ? [] : ['roster']
    return source === 'both-copies' ? damage : [...damage, source]
  }

  /** Rewrites what was found damaged or missing, if the disk allows, and says what that was. */
  mend(): Recovery[] {
    const { source, goodRoster, rosterCopies } = this.found
    const { name, playedAt } = this.#state
    attempt('mend a roster', () => mendFrom(goodRoster, rosterCopies))
    if (source !== 'both-copies') attempt('mend a state', () => this.update({}))
    return this.#damage().map((what) => ({ what, name, playedAt }))
  }

  /** The valid backups, newest first. */
  backups(): { state: SavedState; reason: BackupReason }[] {
    const { backups } = this.found
    const valid = backups.list().flatMap((backup) => {
      const state = backups.open(backup).value
      return state ? [{ state, reason: backup.reason }] : []
    })
    return valid.filter(({ state }, place) => state.sequence !== valid[place - 1]?.state.sequence)
  }

  /** Backs up the state unless the last backup has it, then clears out what is no longer needed. */
  backUp(): void {
    const { backups } = this.found
    const last = backups.list().find(({ reason }) => reason === 'routine')
    const kept = last && backups.open(last).value
    if (!kept || !isSameProgress(kept, this.#state)) backups.add(this.#state, 'routine')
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
    this.update({ game: earlier.game, bestRuns: earlier.bestRuns, playedAt })
    return true
  }

  whole(): WholeTrainer {
    const replays = this.#state.bestRuns.flatMap(({ replay }) => {
      const run = this.replays.read(replay)
      return run ? [[replay, run] as const] : []
    })
    return { trainer: this.#state, roster: this.roster.monsters, replays: new Map(replays) }
  }

  /** Searches the text, so that even a damaged state keeps its replays. An unread one stops it. */
  #pruneReplays(): void {
    let texts: string[] | undefined
    const readStates = (folder: string): string[] =>
      namesIn(folder)
        .filter((name) => HOLDS_A_STATE.test(name))
        .map((name) => readFileSync(path.join(folder, name), 'utf8'))
    this.replays.prune((id) => {
      if (this.#state.bestRuns.some(({ replay }) => replay === id)) return true
      texts ??= [this.folder, this.found.backups.folder].flatMap(readStates)
      return texts.some((text) => text.includes(id))
    })
  }
}

const isSameProgress = (a: Trainer, b: Trainer): boolean =>
  isDeepStrictEqual([a.game, a.bestRuns], [b.game, b.bestRuns])
