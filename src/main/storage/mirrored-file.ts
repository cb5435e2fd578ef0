import { statSync } from 'node:fs'
import path from 'node:path'
import { BACKUPS } from './backups'
import { chooseCopy, type Choice, type GoodCopy } from './best-copy'
import { attempt, discard, stampOf } from './disk'
import { digestOf, readCopies, StoreFile, type Copy, type Parse } from './store-file'

/** The two copies are written one straight after the other. */
const WRITTEN_TOGETHER_MS = 2000

/** A file that is written once, and has a mirror among the backups. */
export class MirroredFile {
  readonly #files: readonly [original: StoreFile, mirror: StoreFile]

  constructor(parent: string, name: string, subfolder = '') {
    const fileIn = (folder: string) => new StoreFile(path.join(parent, folder, subfolder), name)
    this.#files = [fileIn(''), fileIn(BACKUPS)]
  }

  /** Changes whenever either copy does. */
  get stamp(): string {
    return this.#files.map((file) => stampOf(file.path)).join()
  }

  /** Throws a `WriteError` unless both are on disk. */
  write(value: object): void {
    for (const file of this.#files) file.write(value)
  }

  /** The original, then the mirror, and which is to be believed. Changes nothing on disk. */
  survey<Value>(parse: Parse<Value>): { copies: Copy<Value>[]; choice?: Choice<Value> } {
    const copies = readCopies(this.#files, parse)
    return { copies, choice: chooseCopy(copies, { doubtOf: (copy) => this.#doubtOf(copy) }) }
  }

  /**
   * Makes both copies hold the value with its checksum, and sets aside whatever else they held.
   * Throws a `WriteError` if neither does in the end.
   */
  restore(value: object): void {
    const digest = digestOf(value)
    const copies = readCopies(this.#files, (stored) => stored)
    const mend = (copy: Copy<unknown>): void => {
      if (copy.digest === digest && copy.checksum === 'right') return
      if (copy.status === 'unavailable') return
      if (copy.digest !== digest) copy.file.setAside()
      copy.file.write(value)
    }
    const hasOne = copies.some((copy) => copy.digest === digest)
    for (const [place, copy] of copies.entries()) {
      if (hasOne || place > 0) attempt(`mend ${copy.file.path}`, () => mend(copy))
      else mend(copy)
    }
  }

  remove(): void {
    for (const file of this.#files) discard(file.path)
  }

  /** Without checksums the mirror is believed, unless it was plainly changed after the original. */
  #doubtOf({ file }: GoodCopy<unknown>): number {
    const [original, mirror] = this.#files
    if (file === original) return 2
    const changedAt = (each: StoreFile): number => statSync(each.path).mtimeMs
    return changedAt(mirror) - changedAt(original) > WRITTEN_TOGETHER_MS ? 3 : 1
  }
}
