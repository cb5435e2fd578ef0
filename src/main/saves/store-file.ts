import Store from 'electron-store'
import { readFileSync } from 'node:fs'
import path from 'node:path'

/** The disk would not take a write. The message is the system's reason. */
export class WriteError extends Error {
  static from(error: unknown): WriteError {
    const reason = error instanceof Error ? error.message : String(error)
    return error instanceof WriteError ? error : new WriteError(reason, { cause: error })
  }
}

/** One electron-store file, read and written whole. */
export class StoreFile {
  readonly path: string
  #store?: Store<object>

  constructor(
    private readonly folder: string,
    private readonly name: string,
  ) {
    this.path = path.join(folder, `${name}.json`)
  }

  /** Undefined when the file is missing, unreadable or not JSON. */
  read(): unknown {
    try {
      return JSON.parse(readFileSync(this.path, 'utf8'))
    } catch {
      return undefined
    }
  }

  /** Throws a `WriteError` unless the disk then holds exactly this value. */
  write(value: object): void {
    try {
      this.#open().store = value
      // On a full disk electron-store can leave a truncated file and report success.
      if (readFileSync(this.path, 'utf8') !== JSON.stringify(value)) {
        throw new WriteError('Only part of the file was written.')
      }
    } catch (error) {
      throw WriteError.from(error)
    }
  }

  #open(): Store<object> {
    return (this.#store ??= new Store<object>({
      cwd: this.folder,
      name: this.name,
      serialize: (value) => JSON.stringify(value),
      // The store only writes. Were it to parse, a damaged file could never be replaced.
      deserialize: () => ({}),
    }))
  }
}
