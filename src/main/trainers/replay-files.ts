import type { Run } from '@game/arcade/schema'
import { randomUUID } from 'node:crypto'
import path from 'node:path'
import { BACKUPS } from '../storage/backups'
import { attempt, isId, namesIn, sweepDrafts } from '../storage/disk'
import type { SaveFormat } from '../formats/migrations'
import { mendFrom, MirroredFile } from '../storage/mirrored-file'
import { parseReplay } from '../formats/save-format'

const REPLAYS = 'replays'

/** A trainer's arcade replays. Each is written once and never changed. */
export class ReplayFiles {
  constructor(
    private readonly trainerFolder: string,
    private readonly format: SaveFormat,
  ) {}

  /** Returns the replay's id. Throws a `WriteError` unless it is on disk. */
  add(run: Run): string {
    const id = randomUUID()
    this.#fileOf(id).write({ format: this.format.version, run })
    return id
  }

  /** Mends a damaged or missing copy from the other. */
  read(id: string): Run | undefined {
    if (!isId(id)) return undefined
    const copies = this.#fileOf(id).survey((stored) => parseReplay(this.format, stored))
    const good = copies.find(({ status }) => status === 'good')
    if (good && !copies.some(({ stored }) => this.format.isNewer(stored))) {
      attempt('mend a replay', () => mendFrom(good, copies))
    }
    return good?.value
  }

  /** Removes each replay that is not wanted, and any drafts. */
  prune(isWanted: (id: string) => boolean): void {
    const folders = ['', BACKUPS].map((parent) => path.join(this.trainerFolder, parent, REPLAYS))
    folders.forEach(sweepDrafts)
    const names = folders.flatMap(namesIn).map((name) => path.basename(name, '.json'))
    for (const id of new Set(names)) {
      if (isId(id) && !isWanted(id)) this.#fileOf(id).remove()
    }
  }

  #fileOf(id: string): MirroredFile {
    return new MirroredFile(this.trainerFolder, id, REPLAYS)
  }
}
