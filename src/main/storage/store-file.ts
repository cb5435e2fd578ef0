import { reasonOf } from '@shared/reason'
import { existsSync, mkdirSync, readFileSync, statSync } from 'node:fs'
import path from 'node:path'
import { codeOf, move, writing } from './disk'
import { writeVerified } from './verified-write'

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

/** One JSON file, read and written whole. */
export class StoreFile {
  readonly path: string

  constructor(folder: string, name: string) {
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
    writing(() => mkdirSync(path.dirname(this.path), { recursive: true }))
    writeVerified(this.path, JSON.stringify(value))
  }

  /** Only renames, within the folder, so it works on a full disk. */
  setAside(): void {
    if (!existsSync(this.path)) return
    const pathOf = (count: number): string => `${this.path}.damaged-${count}`
    let count = 1
    while (existsSync(pathOf(count))) count++
    writing(() => move(this.path, pathOf(count)))
  }
}

/** Undefined for what is not a valid value. */
export type Parse<Value> = (stored: unknown) => Value | undefined

/** What one file turned out to hold. */
export interface Copy<Value> {
  readonly file: StoreFile
  readonly status: 'good' | 'missing' | 'damaged' | 'unavailable'
  /** The JSON as it is on disk. */
  readonly stored?: unknown
  readonly value?: Value
  /** Why it is unavailable. */
  readonly reason?: string
}

/** Reads copies of one thing. Those with the same text share one value, which is checked once. */
export function readCopies<Value>(files: readonly StoreFile[], parse: Parse<Value>): Copy<Value>[] {
  const judged = new Map<string, Omit<Copy<Value>, 'file'>>()
  return files.map((file) => {
    const reading = file.inspect()
    if (reading.status !== 'read') return { file, ...reading }
    const verdict = judged.get(reading.text) ?? judge(parseJson(reading.text), parse)
    judged.set(reading.text, verdict)
    return { file, ...verdict }
  })
}

function judge<Value>(stored: unknown, parse: Parse<Value>): Omit<Copy<Value>, 'file'> {
  const value = stored === undefined ? undefined : parse(stored)
  return { stored, value, status: value === undefined ? 'damaged' : 'good' }
}
