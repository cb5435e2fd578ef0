import { reasonOf } from '@shared/reason'
import { readdirSync, renameSync, rmSync } from 'node:fs'
import path from 'node:path'
import { log } from '../desktop/log'

/** The extension of a file or folder that is not whole yet. Nothing is ever loaded from one. */
export const DRAFT = 'draft'

/** electron-store adds the `.tmp-` while it writes. */
const LEFTOVER = new RegExp(String.raw`\.${DRAFT}(\.tmp-\w+)?$`)

/** On Windows a virus scanner holds each new file for a moment, and a rename fails with these. */
const HELD = ['EBUSY', 'EPERM', 'EACCES']
const PAUSES_MS = [5, 20, 75, 200]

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

/**
 * Removes what a crash left half written under one of our names. The player may have chosen a folder
 * that holds other things. Writes are synchronous, so none is under way.
 */
export function sweepDraftsOf(folder: string, isOurs: (stem: string) => boolean): void {
  for (const name of namesIn(folder)) {
    if (LEFTOVER.test(name) && isOurs(name.replace(LEFTOVER, ''))) discard(path.join(folder, name))
  }
}

/** Removes every draft, so it is only for within a trainer's folder, which the game itself made. */
export function sweepDrafts(folder: string): void {
  sweepDraftsOf(folder, () => true)
}
