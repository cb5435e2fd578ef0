import { t } from '@shared/translator'
import Store from 'electron-store'
import { accessSync, constants, readFileSync } from 'node:fs'
import path from 'node:path'
import { throughDraft } from './disk'

/** Throws a `WriteError`, and leaves an earlier file as it was, unless the file then holds the text. */
export function writeVerified(file: string, text: string): void {
  throughDraft(file, (draft) => {
    const { dir, name, ext } = path.parse(path.resolve(draft))
    // The store would retry a read-only folder for a second before it gave up.
    accessSync(dir, constants.W_OK)
    // Given an object, the store would walk every value before it wrote, which is slow for a large one.
    const store = new Store({ cwd: dir, name, fileExtension: ext, serialize: () => text })
    store.store = {}
    // On a full disk the store can leave a truncated file and report success.
    if (!readFileSync(draft).equals(Buffer.from(text))) throw new Error(t('writeProblems.short'))
  })
}
