import { reasonOf } from '@shared/reason'
import { randomUUID } from 'node:crypto'
import { mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs'
import path from 'node:path'
import { log } from '../desktop/log'

/** Folders and drafts are named by generated ids, and never by what a player typed. */
const ID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}'
const ID_NAME = new RegExp(`^${ID}$`)
/** A file or folder that is not whole yet. electron-store adds the `.tmp-` while it writes. */
const DRAFT_NAME = new RegExp(String.raw`^${ID}\.draft(\.tmp-\w+)?$`)

/** On Windows a virus scanner holds each new file for a moment, and a rename fails with these. */
const HELD = ['EBUSY', 'EPERM', 'EACCES']
const PAUSES_MS = [5, 20, 75, 200]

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

export const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : ''

/** For work that can wait for another day. A failure is logged. */
export function attempt(what: string, work: () => void): void {
  try {
    work()
  } catch (error) {
    log.warn(`Could not ${what}:`, reasonOf(error))
  }
}

export function move(from: string, to: string): void {
  for (const pause of PAUSES_MS) {
    try {
      return renameSync(from, to)
    } catch (error) {
      if (!HELD.includes(codeOf(error))) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause)
    }
  }
  renameSync(from, to)
}

export function discard(target: string): void {
  attempt(`remove ${target}`, () => rmSync(target, { recursive: true, force: true }))
}

/** A missing folder is empty. One that can't be read throws. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder)
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return []
    throw error
  }
}

export const isId = (name: string): boolean => ID_NAME.test(name)

export const idsIn = (folder: string): string[] => namesIn(folder).filter(isId)

/** Not named after its target, whose name may already be as long as a name can be. */
const draftBeside = (target: string): string =>
  path.join(path.dirname(target), `${randomUUID()}.draft`)

/** Makes a file or a folder under another name first, so that it appears whole or not at all. */
export function throughDraft(target: string, make: (draft: string) => void): void {
  const draft = draftBeside(target)
  try {
    make(draft)
    move(draft, target)
  } catch (error) {
    discard(draft)
    throw WriteError.from(error)
  }
}

/** Throws a `WriteError` unless the folder has moved. */
export function moveFolder(from: string, to: string): void {
  writing(() => {
    mkdirSync(path.dirname(to), { recursive: true })
    move(from, to)
  })
}

/** The folder goes at once, so that a crash never leaves half of it. */
export function eraseFolder(folder: string): void {
  const draft = draftBeside(folder)
  move(folder, draft)
  discard(draft)
}

/** Removes what a crash left half written. Writes are synchronous, so none is under way. */
export function sweepDrafts(folder: string): void {
  for (const name of namesIn(folder)) if (DRAFT_NAME.test(name)) discard(path.join(folder, name))
}
