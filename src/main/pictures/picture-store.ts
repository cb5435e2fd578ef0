import type { Roster } from '@game/roster/monster'
import { MOST_PICTURE_BYTES } from '@shared/pictures/limits'
import { picturesOf } from '@shared/pictures/packs'
import { mkdirSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { pictureId, type Pictures } from '../formats/picture-id'
import { BACKUPS } from '../storage/backups'
import { attempt, flushFolder, sweepDrafts, writing } from '../storage/disk'
import { writeVerified } from '../storage/verified-write'

/**
 * Every picture that the player has kept, each with a mirror. A file is named by its content, so
 * its name is its checksum, and all who use it share it. None is ever erased.
 */
export class PictureStore {
  readonly #folders: readonly [originals: string, mirrors: string]

  constructor(userData: string) {
    const folder = path.join(userData, 'pictures')
    this.#folders = [folder, path.join(folder, BACKUPS)]
  }

  /** Throws a `WriteError` unless each is then on disk. */
  keep(pictures: Iterable<Uint8Array>): void {
    const [originals, mirrors] = this.#folders
    for (const bytes of pictures) {
      putIn(originals, bytes)
      attempt('mirror a picture', () => putIn(mirrors, bytes))
    }
    this.#folders.forEach(flushFolder)
  }

  /** Undefined when neither copy is sound. If one is, the other is mended from it. */
  read(id: string): Uint8Array<ArrayBuffer> | undefined {
    const copies = this.#folders.map((folder) => soundCopyIn(folder, id))
    const bytes = copies.find(Boolean)
    if (bytes && copies.includes(undefined)) attempt('mend a picture', () => this.keep([bytes]))
    return bytes
  }

  /** Those of the roster's that can be read. */
  of(roster: Roster): Pictures {
    return new Map(
      picturesOf(roster).flatMap((id) => {
        const bytes = this.read(id)
        return bytes ? [[id, bytes] as const] : []
      }),
    )
  }

  /** How many of its monsters name a picture that is not here. */
  countLost(roster: Roster): number {
    const here = this.of(roster)
    return roster.filter(({ picture }) => picture && !here.has(picture)).length
  }

  tidy(): void {
    attempt('sweep the drafts of pictures', () => this.#folders.forEach(sweepDrafts))
  }
}

const fileIn = (folder: string, id: string): string => path.join(folder, `${id}.webp`)

function putIn(folder: string, bytes: Uint8Array): void {
  const id = pictureId(bytes)
  if (soundCopyIn(folder, id)) return
  writing(() => mkdirSync(folder, { recursive: true }))
  writeVerified(fileIn(folder, id), bytes, { flushes: false })
}

function soundCopyIn(folder: string, id: string): Uint8Array<ArrayBuffer> | undefined {
  try {
    const file = fileIn(folder, id)
    if (statSync(file).size > MOST_PICTURE_BYTES) return undefined
    // A small `Buffer` is a window on memory that it shares, and all of that would cross the bridge.
    const bytes = new Uint8Array(readFileSync(file))
    return pictureId(bytes) === id ? bytes : undefined
  } catch {
    return undefined
  }
}
