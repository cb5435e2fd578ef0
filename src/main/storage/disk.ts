import { diskCause } from '@shared/disk-cause'
import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { log } from '../desktop/log'

/** Folders and drafts are named by generated ids, and never by what a player typed. */
const ID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}'
const HAS_ID = new RegExp(ID)
/** A file or folder that is not whole yet. electron-store adds the `.tmp-` while it writes. */
const DRAFT_NAME = new RegExp(String.raw`^${ID}\.draft(\.tmp-\w+)?$`)

/** On Windows a virus scanner holds each new file for a moment, and a rename fails with these. */
const HELD = ['EBUSY', 'EPERM']
const PAUSES_MS = [5, 20, 75, 200]

/** The disk would not take a write. The message tells the player why. */
export class WriteError extends Error {}

/** Runs work on the disk, so that whatever it throws is a `WriteError`. */
export function writing<Value>(work: () => Value): Value {
  try {
    return work()
  } catch (error) {
    throw error instanceof WriteError ? error : new WriteError(diskCause(error), { cause: error })
  }
}

/** For the player, of anything that work on the disk has thrown. */
export const causeOf = (error: unknown): string =>
  error instanceof WriteError ? error.message : diskCause(error)

export const codeOf = (error: unknown): string =>
  error instanceof Error && 'code' in error ? String(error.code) : ''

/** For work that can wait for another day. A failure is logged. */
export function attempt(what: string, work: () => void): void {
  try {
    work()
  } catch (error) {
    log.warn(`Could not ${what}:`, String(Object(error).cause ?? error))
  }
}

/** Waits a moment for a file that another program holds, unless it is told not to. */
export function move(from: string, to: string, { waits = true } = {}): void {
  for (const pause of waits ? PAUSES_MS : []) {
    try {
      return fs.renameSync(from, to)
    } catch (error) {
      if (!HELD.includes(codeOf(error))) throw error
      // Windows gives the same error for a read-only file, which no wait will help.
      if (fs.existsSync(to)) fs.accessSync(to, fs.constants.W_OK)
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause)
    }
  }
  fs.renameSync(from, to)
}

/** Makes the folder's renames outlast a power cut. Windows and some network disks can't. */
export function flushFolder(folder: string): void {
  try {
    const handle = fs.openSync(folder, 'r')
    try {
      fs.fsyncSync(handle)
    } finally {
      fs.closeSync(handle)
    }
  } catch {
    // The rename itself has succeeded.
  }
}

export function discard(target: string): void {
  if (!fs.existsSync(target)) return
  attempt(`remove ${target}`, () => fs.rmSync(target, { recursive: true, force: true }))
}

/** Enough of a file's start to tell its kind. */
export function headOf(file: string): Uint8Array {
  const head = new Uint8Array(64)
  const handle = fs.openSync(file, 'r')
  try {
    return head.subarray(0, fs.readSync(handle, head))
  } finally {
    fs.closeSync(handle)
  }
}

/** A missing folder is empty. One that can't be read throws. */
export function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder)
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(codeOf(error))) return []
    throw error
  }
}

/** The id within a name such as `<id> (1)`. A draft has none. */
export const idWithin = (name: string): string | undefined =>
  DRAFT_NAME.test(name) ? undefined : HAS_ID.exec(name)?.[0]

export const isId = (name: string): boolean => idWithin(name) === name

export const idsIn = (folder: string): string[] => namesIn(folder).filter(isId)

/** Changes whenever the file or the folder's list does, and costs no read. */
export function stampOf(target: string): string {
  try {
    const { ino, size, mtimeMs } = fs.statSync(target)
    return [ino, size, mtimeMs].join()
  } catch (error) {
    return codeOf(error)
  }
}

/** Not named after its target, whose name may already be as long as a name can be. */
const draftIn = (folder: string): string => path.join(folder, `${randomUUID()}.draft`)

/** Throws unless the folder takes a new file. Only a write can tell: Windows' `access` passes all. */
export function checkWritable(folder: string): void {
  const probe = draftIn(folder)
  fs.closeSync(fs.openSync(probe, 'wx'))
  discard(probe)
}

export interface WriteOptions {
  /** For a file that another program holds. */
  readonly waits?: boolean
  /** False when the caller flushes the folder, once for several files. */
  readonly flushes?: boolean
}

/** Makes a file or a folder under another name first, so that it appears whole or not at all. */
export function throughDraft(
  target: string,
  make: (draft: string) => void,
  { waits = true, flushes = true }: WriteOptions = {},
): void {
  const folder = path.dirname(target)
  const draft = draftIn(folder)
  try {
    writing(() => {
      make(draft)
      move(draft, target, { waits })
    })
  } finally {
    discard(draft)
  }
  if (flushes) flushFolder(folder)
}

/** Throws a `WriteError` unless the folder has moved. */
export function moveFolder(from: string, to: string): void {
  const parents = [from, to].map((each) => path.dirname(each))
  writing(() => {
    fs.mkdirSync(path.dirname(to), { recursive: true })
    parents.forEach(checkWritable)
    move(from, to)
  })
  parents.forEach(flushFolder)
}

/** The folder goes at once, so that a crash never leaves half of it. */
export function eraseFolder(folder: string): void {
  const draft = draftIn(path.dirname(folder))
  move(folder, draft)
  discard(draft)
}

/** Removes what a crash left half written. Writes are synchronous, so none is under way. */
export function sweepDrafts(folder: string): void {
  for (const name of namesIn(folder)) if (DRAFT_NAME.test(name)) discard(path.join(folder, name))
}
