import { DAYS_KEPT_DELETED } from '@shared/views'
import { rmSync } from 'node:fs'
import path from 'node:path'
import * as z from 'zod'
import {
  attempt,
  discard,
  eraseFolder,
  idsIn,
  moveFolder,
  sweepDrafts,
  writing,
} from '../storage/disk'
import type { SaveFormat } from '../formats/migrations'
import { StoreFile } from '../storage/store-file'
import { TrainerSave } from './trainer-save'

const DAY_MS = 24 * 60 * 60 * 1000

const noteSchema = z.object({
  deletedAt: z.int(),
  /** Starts of the game since then, each a day or more after the one before. */
  daysCounted: z.int(),
  countedAt: z.int(),
})

/** Folders of deleted trainers, each with a note beside it of how long it has been there. */
export class DeletedTrainers {
  readonly #path: string

  constructor(
    userData: string,
    private readonly format: SaveFormat,
  ) {
    this.#path = path.join(userData, 'deleted')
  }

  /** Those that can be brought back. */
  list(): { id: string; save: TrainerSave; deletedAt?: number }[] {
    return idsIn(this.#path).flatMap((id) => {
      const loaded = this.#load(id)
      return loaded.ok ? [{ id, save: loaded.value, deletedAt: this.#noteOf(id)?.deletedAt }] : []
    })
  }

  has(id: string): boolean {
    return idsIn(this.#path).includes(id)
  }

  takeIn(id: string, folder: string, now: number): void {
    // A note from an earlier deletion would shorten this one's time.
    writing(() => rmSync(this.#noteFile(id).path, { force: true }))
    moveFolder(folder, this.#folderOf(id))
    attempt('note a deletion', () => this.#age(id, now))
  }

  /** False when there is no such trainer. */
  giveBack(id: string, folder: string): boolean {
    if (!this.has(id)) return false
    moveFolder(this.#folderOf(id), folder)
    discard(this.#noteFile(id).path)
    return true
  }

  /** Erases those whose time is up. */
  expire(now: number): void {
    sweepDrafts(this.#path)
    for (const id of idsIn(this.#path)) attempt('age a deleted trainer', () => this.#age(id, now))
  }

  /** However far the clock has jumped, one start counts as one day at most. */
  #age(id: string, now: number): void {
    const file = this.#noteFile(id)
    const note = this.#noteOf(id)
    if (!note) return void file.write({ deletedAt: now, daysCounted: 0, countedAt: now })
    if (now < note.countedAt) return void file.write({ ...note, countedAt: now })
    if (now - note.countedAt < DAY_MS) return

    const daysCounted = note.daysCounted + 1
    const isDue = Math.min(daysCounted, (now - note.deletedAt) / DAY_MS) > DAYS_KEPT_DELETED
    // What this version can't read, it has no business erasing.
    if (!isDue || !this.#load(id).ok)
      return void file.write({ ...note, daysCounted, countedAt: now })
    eraseFolder(this.#folderOf(id))
    discard(file.path)
  }

  #load(id: string): ReturnType<typeof TrainerSave.load> {
    return TrainerSave.load(this.#folderOf(id), this.format)
  }

  #noteOf(id: string): z.infer<typeof noteSchema> | undefined {
    return noteSchema.safeParse(this.#noteFile(id).read()).data
  }

  #noteFile(id: string): StoreFile {
    return new StoreFile(this.#path, id)
  }

  #folderOf(id: string): string {
    return path.join(this.#path, id)
  }
}
