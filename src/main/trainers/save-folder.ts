import type { Run } from '@game/arcade/schema'
import type { Roster } from '@game/roster/monster'
import type { Recovery } from '@shared/views'
import { randomUUID } from 'node:crypto'
import path from 'node:path'
import { log } from '../desktop/log'
import { DeletedTrainers } from './deleted-trainers'
import { attempt, idsIn, sweepDrafts, throughDraft } from '../storage/disk'
import { SaveFormat } from '../formats/migrations'
import type { Trainer } from '../formats/save-format'
import { TrainerSave } from './trainer-save'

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
    this.path = path.join(userData, 'saves')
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

  #folderOf(id: string): string {
    return path.join(this.path, id)
  }
}
