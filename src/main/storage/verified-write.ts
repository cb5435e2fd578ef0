import { t } from '@shared/translator'
import Store from 'electron-store'
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { checkWritable, throughDraft, WriteError, type WriteOptions } from './disk'

type Data = string | Uint8Array

/** Throws a `WriteError`, and leaves an earlier file as it was, unless the file then holds the data. */
export function writeVerified(file: string, data: Data, options?: WriteOptions): void {
  throughDraft(file, (draft) => writeDraft(draft, data), options)
}

function writeDraft(draft: string, data: Data): void {
  const { dir, name, ext } = path.parse(path.resolve(draft))
  // The store would retry a read-only folder for a second before it gave up.
  checkWritable(dir)
  // The store writes bytes as they are, though its types name only text.
  const serialize = () => data as string
  // Given an object, the store would walk every value before it wrote, which is slow for a large one.
  new Store({ cwd: dir, name, fileExtension: ext, serialize }).store = {}
  // On a full disk the store can leave a truncated file and report success.
  if (!readFileSync(draft).equals(Buffer.from(data))) throw new WriteError(t('diskCauses.short'))
}
