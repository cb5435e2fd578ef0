import path from 'node:path'
import { BACKUPS } from './backups'
import { discard } from './disk'
import { readCopies, StoreFile, type Copy, type Parse } from './store-file'

/** A file that is written once, and has a mirror among the backups. */
export class MirroredFile {
  readonly #files: readonly StoreFile[]

  constructor(parent: string, name: string, subfolder = '') {
    this.#files = [parent, path.join(parent, BACKUPS)].map(
      (folder) => new StoreFile(path.join(folder, subfolder), name),
    )
  }

  /** Throws a `WriteError` unless both are on disk. */
  write(value: object): void {
    for (const file of this.#files) file.write(value)
  }

  /** The original, then the mirror. */
  survey<Value>(parse: Parse<Value>): Copy<Value>[] {
    return readCopies(this.#files, parse)
  }

  remove(): void {
    for (const file of this.#files) discard(file.path)
  }
}

/** Makes every copy that could be read agree with the good one. What they held is set aside. */
export function mendFrom<Value>(good: Copy<Value>, copies: readonly Copy<Value>[]): void {
  for (const { file, status, value } of copies) {
    if (value === good.value || status === 'unavailable') continue
    file.setAside()
    file.write(Object(good.stored))
  }
}
