import type { Run } from '@game/arcade/schema'
import type { Roster } from '@game/roster/monster'
import type { LoadProblem, Recovery, UnreadableTrainer } from '@shared/views'
import { randomUUID } from 'node:crypto'
import path from 'node:path'
import { log } from '../desktop/log'
import { SaveFormat } from '../formats/migrations'
import type { Trainer } from '../formats/save-format'
import { AnsweredNotices } from '../storage/answered-notices'
import {
  attempt,
  idsIn,
  idWithin,
  isId,
  moveFolder,
  namesIn,
  sweepDrafts,
  throughDraft,
} from '../storage/disk'
import { salvageText } from '../storage/salvage'
import { DeletedTrainers } from './deleted-trainers'
import { rosterFileIn, statePathsIn } from './recovery'
import { TrainerSave, type OtherState } from './trainer-save'

/** Another state of a trainer, on which the player has not yet decided. */
export interface Undecided extends OtherState {
  /** Names it in `decide`, and stays the same while its file does. */
  readonly key: string
  readonly isLater: boolean
}

/** All trainers, in a folder each. */
export class SaveFolder {
  readonly path: string
  readonly deleted: DeletedTrainers
  readonly #answered: AnsweredNotices
  /** By trainer and kind, as a disk that can't be mended gives the same news at every load. */
  readonly #recoveries = new Map<string, Recovery>()

  constructor(
    private readonly userData: string,
    readonly format = new SaveFormat(),
  ) {
    this.path = path.join(userData, 'saves')
    this.deleted = new DeletedTrainers(userData, format)
    this.#answered = new AnsweredNotices(userData, 'trainer-notices')
  }

  /** What loading has had to recover, and the player has not yet dismissed. */
  get recoveries(): Recovery[] {
    return [...this.#recoveries.values()]
  }

  dismiss(unreadable: readonly UnreadableTrainer[]): void {
    this.#recoveries.clear()
    for (const { id, cause } of unreadable) this.#answered.dismissProblem(this.#folderOf(id), cause)
  }

  ids(): string[] {
    return idsIn(this.path)
  }

  /** Mends what it can. */
  load(id: string): ReturnType<typeof TrainerSave.load> {
    const loaded = TrainerSave.load(this.#folderOf(id), this.format)
    for (const recovery of loaded.ok ? loaded.value.mend() : []) this.#tell(id, recovery)
    return loaded
  }

  /** Undefined when the player has dismissed it, or the folder holds nothing of a trainer. */
  noticeOf(id: string, problem: LoadProblem): UnreadableTrainer | undefined {
    const folder = this.#folderOf(id)
    if (this.#answered.hasDismissed(folder, problem.cause)) return undefined
    let states: string[] = []
    attempt('name a trainer', () => (states = statePathsIn(folder)))
    if (problem.cause === 'damaged' && states.length === 0) {
      const { copies } = rosterFileIn(folder).survey(() => undefined)
      if (copies.every(({ status }) => status === 'missing')) return undefined
    }
    return { id, ...problem, name: salvageText(states, 'name') }
  }

  /** A copy of a folder, such as `<id> (1)`, becomes a trainer if its original is gone or damaged. */
  adoptOrphans(): void {
    for (const name of namesIn(this.path)) {
      const original = idWithin(name)
      if (!original || isId(name) || this.deleted.has(original)) continue
      const loaded = TrainerSave.load(this.#folderOf(original), this.format)
      if (loaded.ok || loaded.error.cause !== 'damaged') continue
      const orphan = TrainerSave.load(this.#folderOf(name), this.format)
      if (!orphan.ok) continue
      attempt('adopt a copy of a trainer', () => {
        const id = randomUUID()
        moveFolder(this.#folderOf(name), this.#folderOf(id))
        const { name: trainerName, playedAt } = orphan.value.state
        this.#tell(id, { what: 'folder', name: trainerName, playedAt })
      })
    }
  }

  /** The furthest on comes first. */
  undecided(id: string, save: TrainerSave): Undecided[] {
    const folderCopies = namesIn(this.path).filter((name) => name !== id && idWithin(name) === id)
    let others: OtherState[] = []
    attempt('look for other saves', () => {
      others = save.otherStates(folderCopies.map((name) => this.#folderOf(name)))
    })
    return others
      .map((other) => {
        const { sequence, playedAt } = other.copy.value
        const isLater = sequence > save.state.sequence || playedAt > save.state.playedAt
        return { ...other, key: `${id} ${sequence} ${playedAt}`, isLater }
      })
      .filter(({ key }) => !this.#answered.has(key))
      .sort(
        (a, b) =>
          Number(b.isLater) - Number(a.isLater) || b.copy.value.sequence - a.copy.value.sequence,
      )
  }

  /** The other state's own file is left where it is: it may be a sync client's, or the player's. */
  decide(save: TrainerSave, other: Undecided, keep: 'current' | 'other' | 'both'): void {
    if (keep === 'both') {
      const { trainer, roster, replays } = save.whole(other)
      this.create(trainer, roster, replays)
    } else {
      save.choose(keep, other)
    }
    this.#answered.add(other.key)
  }

  /** Returns the new trainer's id. The folder appears whole or not at all. */
  create(trainer: Trainer, roster: Roster, replays: ReadonlyMap<string, Run> = new Map()): string {
    const id = randomUUID()
    throughDraft(this.#folderOf(id), (draft) =>
      TrainerSave.create(draft, this.format, { trainer, roster, replays }),
    )
    return id
  }

  /** Moves the folder aside rather than erasing it. */
  delete(id: string, now: number): void {
    this.deleted.takeIn(id, this.#folderOf(id), now)
  }

  /** False when no such trainer was deleted. */
  bringBack(id: string): boolean {
    return this.deleted.giveBack(id, this.#folderOf(id))
  }

  /** For once in each run of the game. */
  tidy(now: number): void {
    attempt('sweep drafts', () => [this.userData, this.path].forEach(sweepDrafts))
    attempt('expire deleted trainers', () => this.deleted.expire(now))
  }

  #tell(id: string, recovery: Recovery): void {
    log.warn(`Recovered trainer ${id}: ${recovery.what}`)
    this.#recoveries.set(`${id} ${recovery.what}`, recovery)
  }

  #folderOf(id: string): string {
    return path.join(this.path, id)
  }
}
