import { t } from '@shared/translator'
import { reasonOf } from '@shared/reason'
import Store from 'electron-store'
import { accessSync, constants, existsSync, mkdirSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { codeOf, discard, DRAFT, move } from './disk'

/** The disk would not take a write. The message is the system's reason. */
export class WriteError extends Error {
  static from(error: unknown): WriteError {
    return error instanceof WriteError ? error : new WriteError(reasonOf(error), { cause: error })
  }
}

/** Runs work on the disk, so that whatever it throws is a `WriteError`. */
export function writing<Value>(work: () => Value): Value {
  try {
    return work()
  } catch (error) {
    throw WriteError.from(error)
  }
}

/** An unavailable file may be perfectly good: another program holds it, or it is not ours to read. */
type Reading =
  | { readonly status: 'read'; readonly text: string }
  | { readonly status: 'missing' | 'damaged' }
  | { readonly status: 'unavailable'; readonly reason: string }

/** Errors that say what is at the path, and so will not pass. */
const LASTING_ERRORS: Readonly<Record<string, 'missing' | 'damaged'>> = {
  ENOENT: 'missing',
  ENOTDIR: 'missing',
  EISDIR: 'damaged',
  ERR_FS_FILE_TOO_LARGE: 'damaged',
  ERR_STRING_TOO_LONG: 'damaged',
}

/** Undefined when the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** The store would walk every value of an object before it wrote it, which is slow for a full ranch. */
interface Draft {
  readonly text: string
}

/** One electron-store file, read and written whole. */
export class StoreFile {
  readonly path: string
  #draft?: Store<Draft>

  constructor(
    private readonly folder: string,
    private readonly name: string,
  ) {
    this.path = path.join(folder, `${name}.json`)
  }

  /** Changes whenever the file does, and costs no read. */
  get stamp(): string {
    try {
      const { ino, size, mtimeMs } = statSync(this.path)
      return [ino, size, mtimeMs].join()
    } catch (error) {
      return codeOf(error)
    }
  }

  inspect(): Reading {
    try {
      return { status: 'read', text: readFileSync(this.path, 'utf8') }
    } catch (error) {
      const status = LASTING_ERRORS[codeOf(error)]
      return status ? { status } : { status: 'unavailable', reason: reasonOf(error) }
    }
  }

  /** Undefined when the file is missing, unreadable or not JSON. */
  read(): unknown {
    const reading = this.inspect()
    return reading.status === 'read' ? parseJson(reading.text) : undefined
  }

  /** Throws a `WriteError`, and leaves the file as it was, unless it then holds this value. */
  write(value: object): void {
    const draftPath = path.join(this.folder, `${this.name}.${DRAFT}`)
    try {
      mkdirSync(this.folder, { recursive: true })
      // The store would retry a read-only folder for a second before it gave up.
      accessSync(this.folder, constants.W_OK)
      const text = JSON.stringify(value)
      this.#openDraft().store = { text }
      // On a full disk electron-store can leave a truncated file and report success.
      if (readFileSync(draftPath, 'utf8') !== text) {
        throw new WriteError(t('writeProblems.short'))
      }
      move(draftPath, this.path)
    } catch (error) {
      discard(draftPath)
      throw WriteError.from(error)
    }
  }

  /** Only renames, within the folder, so it works on a full disk. */
  setAside(): void {
    if (!existsSync(this.path)) return
    const pathOf = (count: number): string => `${this.path}.damaged-${count}`
    let count = 1
    while (existsSync(pathOf(count))) count++
    writing(() => move(this.path, pathOf(count)))
  }

  #openDraft(): Store<Draft> {
    return (this.#draft ??= new Store<Draft>({
      cwd: this.folder,
      name: this.name,
      fileExtension: DRAFT,
      serialize: ({ text }) => text,
      // The store only writes. Were it to parse, a draft left by a crash could never be replaced.
      deserialize: () => ({ text: '' }),
    }))
  }
}
