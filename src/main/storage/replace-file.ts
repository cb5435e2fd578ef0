import { t } from '@shared/translator'
import { randomUUID } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { discard, DRAFT, move } from './disk'

/** Throws, and leaves an earlier file as it was, unless the text was written and read back whole. */
export function replaceFile(file: string, text: string): void {
  const bytes = Buffer.from(text)
  // Not named after the file, whose name may already be as long as a name can be.
  const draft = path.join(path.dirname(file), `${randomUUID()}.${DRAFT}`)
  try {
    writeFileSync(draft, bytes, { flush: true })
    if (!readFileSync(draft).equals(bytes)) throw new Error(t('writeProblems.short'))
    move(draft, file)
  } catch (error) {
    discard(draft)
    throw error
  }
}
