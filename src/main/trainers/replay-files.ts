import type { Run } from '@game/arcade/schema'
import { randomUUID } from 'node:crypto'
import path from 'node:path'
import type { SaveFormat } from '../formats/migrations'
import { parseReplay } from '../formats/save-format'
import { BACKUPS } from '../storage/backups'
import { attempt, isId, namesIn, sweepDrafts } from '../storage/disk'
import { MirroredFile } from '../storage/mirrored-file'

const REPLAYS = 'replays'

/** A trainer's arcade replays. Each is written once and never changed. */
export class ReplayFiles {
  /** Each one that was read or added, as text, which is small. Its files may be taken away. */
  readonly #remembered = new Map<string, string>()

  constructor(
    private readonly trainerFolder: string,
    private readonly format: SaveFormat,
  ) {}

  /** Returns the replay's id. Throws a `WriteError` unless it is on disk. */
  add(run: Run, id: string = randomUUID()): string {
    const stored = { format: this.format.version, run }
    this.#fileOf(id).write(stored)
    this.#remembered.set(id, JSON.stringify(stored))
    return id
  }

  /** Changes nothing on disk. */
  peek(id: string): Run | undefined {
    if (!isId(id)) return undefined
    const remembered = this.#remembered.get(id)
    if (remembered) return parseReplay(this.format, JSON.parse(remembered))
    const { copies, choice } = this.#fileOf(id).survey((stored) => parseReplay(this.format, stored))
    if (choice && !copies.some(({ stored }) => this.format.isNewer(stored))) {
      this.#remembered.set(id, JSON.stringify(choice.best.stored))
    }
    return choice?.best.value
  }

  /** Mends a damaged or missing copy too. */
  read(id: string): Run | undefined {
    const run = this.peek(id)
    const remembered = this.#remembered.get(id)
    if (remembered) attempt('mend a replay', () => this.#fileOf(id).restore(JSON.parse(remembered)))
    return run
  }

  /** Removes each replay that is not wanted, and any drafts. */
  prune(isWanted: (id: string) => boolean): void {
    const folders = ['', BACKUPS].map((parent) => path.join(this.trainerFolder, parent, REPLAYS))
    folders.forEach(sweepDrafts)
    const names = folders.flatMap(namesIn).map((name) => path.basename(name, '.json'))
    for (const id of new Set(names)) {
      if (!isId(id) || isWanted(id)) continue
      this.#fileOf(id).remove()
      this.#remembered.delete(id)
    }
  }

  #fileOf(id: string): MirroredFile {
    return new MirroredFile(this.trainerFolder, id, REPLAYS)
  }
}
