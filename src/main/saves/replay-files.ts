import { runSchema, type Run } from '@game/arcade/schema'
import { randomUUID } from 'node:crypto'
import path from 'node:path'
import * as z from 'zod'
import { StoreFile } from './store-file'

const REPLAY_FORMAT = 1

const storedSchema = z.object({ format: z.literal(REPLAY_FORMAT), run: runSchema })

/** A trainer's arcade replays. Each is written once and never changed. */
export class ReplayFiles {
  readonly #folder: string

  constructor(trainerFolder: string) {
    this.#folder = path.join(trainerFolder, 'replays')
  }

  /** Returns the replay's id. Throws a `WriteError` unless it is on disk. */
  add(run: Run): string {
    const id = randomUUID()
    new StoreFile(this.#folder, id).write({ format: REPLAY_FORMAT, run })
    return id
  }

  read(id: string): Run | undefined {
    return storedSchema.safeParse(new StoreFile(this.#folder, id).read()).data?.run
  }
}
