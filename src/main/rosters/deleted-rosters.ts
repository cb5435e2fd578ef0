import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import path from 'node:path'
import * as z from 'zod'
import { LATEST_TIME } from '../formats/save-format'
import { attempt, discard, idsIn, moveFolder } from '../storage/disk'
import { StoreFile } from '../storage/store-file'
import { storableTime } from '../trainers/clock'

const noteSchema = z.object({ deletedAt: z.int().min(0).max(LATEST_TIME) })

/** Folders of deleted rosters, each with a note beside it of when it came. None is ever erased. */
export class DeletedRosters {
  readonly #path: string

  constructor(
    userData: string,
    private readonly library: string,
  ) {
    this.#path = path.join(userData, 'deleted-rosters')
  }

  list(): { id: string; folder: string; deletedAt?: number }[] {
    return idsIn(this.#path).map((id) => ({
      id,
      folder: path.join(this.#path, id),
      deletedAt: noteSchema.safeParse(this.#noteFile(id).read()).data?.deletedAt,
    }))
  }

  has(id: string): boolean {
    return idsIn(this.#path).includes(id)
  }

  takeIn(id: string, now: number): void {
    const note = this.#noteFile(moveRoster(id, this.library, this.#path))
    attempt('note a deletion', () => note.write({ deletedAt: storableTime(now) }))
  }

  giveBack(id: string): void {
    moveRoster(id, this.#path, this.library)
    discard(this.#noteFile(id).path)
  }

  #noteFile(id: string): StoreFile {
    return new StoreFile(this.#path, id)
  }
}

/** Returns its id there, which is a new one if a sync client has left the roster in both places. */
function moveRoster(id: string, from: string, to: string): string {
  const freeId = existsSync(path.join(to, id)) ? randomUUID() : id
  moveFolder(path.join(from, id), path.join(to, freeId))
  return freeId
}
