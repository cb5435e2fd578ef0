import { parseJson, type StoreFile } from './store-file'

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
