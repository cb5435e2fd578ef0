import { diskCause } from '@shared/disk-cause'
import { t } from '@shared/translator'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync } from 'node:fs'
import path from 'node:path'
import { fitsLimits, parseJson, readText } from './bounded-json'
import { codeOf, move, stampOf, WriteError, writing, type WriteOptions } from './disk'
import { writeVerified } from './verified-write'

/** An unavailable file may be perfectly good: another program holds it, or it is not ours to read. */
type Reading =
  | { readonly status: 'read'; readonly text: string }
  | { readonly status: 'missing' | 'damaged' }
  | { readonly status: 'unavailable'; readonly reason: string }

const digestOfJson = (json: string): string =>
  createHash('sha256').update(json).digest('hex').slice(0, 16)

export const digestOf = (value: object): string => digestOfJson(JSON.stringify(value))

/** A value as the text of a file, with its checksum. */
export interface Sealed {
  readonly text: string
  readonly digest: string
}

/** Throws a `WriteError` for a value that could not be read again. */
export function seal(value: object): Sealed {
  const json = JSON.stringify(value)
  const digest = digestOfJson(json)
  const text = `${json.slice(0, -1)},"checksum":"${digest}"}`
  if (!fitsLimits(text)) throw new WriteError(t('diskCauses.tooLarge'))
  return { text, digest }
}

/** One JSON object, read and written whole, with a checksum that callers never see. */
export class StoreFile {
  readonly path: string

  constructor(folder: string, name: string) {
    this.path = path.join(folder, `${name}.json`)
  }

  inspect(): Reading {
    try {
      const reading = readText(this.path)
      return reading.status === 'read' ? reading : { status: 'damaged' }
    } catch (error) {
      if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return { status: 'missing' }
      return { status: 'unavailable', reason: diskCause(error) }
    }
  }

  /** Undefined when the file is missing, unreadable or not a JSON object. */
  read(): unknown {
    return readCopy(this, (stored) => stored).value
  }

  /** Throws a `WriteError`, and changes nothing, unless the value is then on disk. */
  write(value: object): void {
    this.writeSealed(seal(value))
  }

  writeSealed({ text }: Sealed, options?: WriteOptions): void {
    writing(() => mkdirSync(path.dirname(this.path), { recursive: true }))
    writeVerified(this.path, text, options)
  }

  /** Only renames, so it works on a full disk. A conflicting copy stays a `.json`, to be found. */
  setAside(as: 'damaged' | 'conflict' = 'damaged', { waits = true } = {}): void {
    if (!existsSync(this.path)) return
    const pathOf = (count: number): string =>
      as === 'damaged'
        ? `${this.path}.damaged-${count}`
        : this.path.replace(/json$/, `conflict-${count}.json`)
    let count = 1
    while (existsSync(pathOf(count))) count++
    writing(() => move(this.path, pathOf(count), { waits }))
  }
}

/** Undefined for what is not a valid value. */
export type Parse<Value> = (stored: unknown) => Value | undefined

/** What one file turned out to hold. */
export interface Copy<Value> {
  readonly file: StoreFile
  /** The file's, from just before it was read. */
  readonly stamp: string
  readonly status: 'good' | 'missing' | 'damaged' | 'unavailable'
  /** Why it is unavailable. */
  readonly reason?: string
  /** The JSON as it is on disk, less its checksum. */
  readonly stored?: object
  readonly value?: Value
  /** Equal for copies that hold the same, however their text is laid out. */
  readonly digest?: string
  /** Whether the checksum matches. Format 1 has none. */
  readonly checksum?: 'right' | 'wrong' | 'absent'
}

type Contents<Value> = Omit<Copy<Value>, 'file' | 'stamp'>

export function readCopy<Value>(
  file: StoreFile,
  parse: Parse<Value>,
  known = new Map<string, Contents<Value>>(),
): Copy<Value> {
  const stamp = stampOf(file.path)
  const reading = file.inspect()
  if (reading.status !== 'read') return { file, stamp, ...reading }
  const contents = known.get(reading.text) ?? contentsOf(reading.text, parse)
  known.set(reading.text, contents)
  return { file, stamp, ...contents }
}

/** Reads copies of one thing. Those with the same text are checked once. */
export function readCopies<Value>(files: readonly StoreFile[], parse: Parse<Value>): Copy<Value>[] {
  const known = new Map<string, Contents<Value>>()
  return files.map((file) => readCopy(file, parse, known))
}

function contentsOf<Value>(text: string, parse: Parse<Value>): Contents<Value> {
  const json = parseJson(text)
  if (typeof json !== 'object' || json === null) return { status: 'damaged' }
  const { checksum, ...stored }: { checksum?: unknown } = json
  const value = parse(stored)
  if (value === undefined) return { status: 'damaged', stored }
  const digest = digestOf(stored)
  const verdict = checksum === digest ? 'right' : checksum === undefined ? 'absent' : 'wrong'
  return { status: 'good', stored, value, digest, checksum: verdict }
}
