import path from 'node:path'
import * as z from 'zod'
import { attempt, stampOf } from './disk'
import { StoreFile } from './store-file'

const MOST_REMEMBERED = 1000

const answeredSchema = z.object({ answered: z.array(z.string()) })

/** The notices that the player has answered, so that files which stay are not reported for ever. */
export class AnsweredNotices {
  readonly #file: StoreFile
  #lasting: string[]
  readonly #forThisRun = new Set<string>()

  constructor(folder: string, name: string) {
    this.#file = new StoreFile(folder, name)
    this.#lasting = answeredSchema.safeParse(this.#file.read()).data?.answered ?? []
  }

  has(key: string): boolean {
    return this.#forThisRun.has(key) || this.#lasting.includes(key)
  }

  /** If the disk takes no write, the notice comes again at the next start. */
  add(key: string): void {
    this.#lasting = [...this.#lasting, key].slice(-MOST_REMEMBERED)
    attempt('note an answer', () => this.#file.write({ answered: this.#lasting }))
  }

  hasDismissed(folder: string, problem: string): boolean {
    return this.has(keyOf(folder, problem))
  }

  /** A folder that is only `unavailable` is reported again at the next start. */
  dismissProblem(folder: string, problem: string): void {
    if (problem === 'unavailable') this.#forThisRun.add(keyOf(folder, problem))
    else this.add(keyOf(folder, problem))
  }
}

/** The same problem is news again once the folder has changed. */
const keyOf = (folder: string, problem: string): string =>
  [path.basename(folder), problem, stampOf(folder)].join(' ')
