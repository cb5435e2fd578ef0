import type { Run } from '@game/arcade/schema'
import type { Roster } from '@game/roster/monster'
import type { Recovery } from '@shared/views'
import { randomUUID } from 'node:crypto'
import path from 'node:path'
import { log } from '../desktop/log'
import { DeletedTrainers } from './deleted-trainers'
import { attempt, discard, DRAFT, move, sweepDraftsOf } from '../storage/disk'
import { idsIn, isId } from './ids'
import { SaveFormat } from '../formats/migrations'
import { saveFolderIn } from './save-folder-path'
import type { Trainer } from '../formats/save-format'
import { WriteError } from '../storage/store-file'
import { TrainerSave } from './trainer-save'

/** What the game writes straight into the user data folder. */
const TOP_LEVEL_FILE = /^(window|settings-(a|b|before-format-\d+))$/

/** All trainers, in a folder each. */
export class SaveFolder {
  readonly path: string
  readonly deleted: DeletedTrainers
  /** By trainer and kind, as a disk that can't be mended gives the same news at every load. */
  readonly #recoveries = new Map<string, Recovery>()

  constructor(
    private readonly userData: string,
    readonly format = new SaveFormat(),
  ) {
    this.path = saveFolderIn(userData)
    this.deleted = new DeletedTrainers(userData, format)
  }

  /** What loading has had to recover, and the player has not yet dismissed. */
  get recoveries(): Recovery[] {
    return [...this.#recoveries.values()]
  }

  dismissRecoveries(): void {
    this.#recoveries.clear()
  }

  ids(): string[] {
    return idsIn(this.path)
  }

  /** Changes nothing on disk. */
  read(id: string): ReturnType<typeof TrainerSave.load> {
    return TrainerSave.load(this.#folderOf(id), this.format)
  }

  /** Mends what it can. */
  load(id: string): ReturnType<typeof TrainerSave.load> {
    const loaded = this.read(id)
    for (const recovery of loaded.ok ? loaded.value.mend() : []) {
      log.warn(`Recovered trainer ${id}: ${recovery.what}`)
      this.#recoveries.set(`${id} ${recovery.what}`, recovery)
    }
    return loaded
  }

  /** Returns the new trainer's id. The folder appears whole or not at all. */
  create(trainer: Trainer, roster: Roster, replays: ReadonlyMap<string, Run> = new Map()): string {
    const id = randomUUID()
    const draft = `${this.#folderOf(id)}.${DRAFT}`
    try {
      TrainerSave.create(draft, this.format, { trainer, roster, replays })
      move(draft, this.#folderOf(id))
      return id
    } catch (error) {
      discard(draft)
      throw WriteError.from(error)
    }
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
    attempt('sweep drafts', () => {
      sweepDraftsOf(this.userData, (stem) => TOP_LEVEL_FILE.test(stem))
      sweepDraftsOf(this.path, isId)
    })
    attempt('expire deleted trainers', () => this.deleted.expire(now))
  }

  #folderOf(id: string): string {
    return path.join(this.path, id)
  }
}
