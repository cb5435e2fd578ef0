import type { Settings } from '@shared/settings'
import type { TrainerSummary } from '@shared/views'
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { crc32 } from 'node:zlib'
import { namesIn } from '../storage/disk'
import { saveFolderIn } from './save-folder-path'

/** All that the title screen shows. It is only ever shown: nothing is loaded or saved from it. */
export interface Glimpse {
  readonly settings: Settings
  readonly trainers: readonly TrainerSummary[]
}

const fileIn = (userData: string): string => path.join(userData, 'title-cache.json')

const filesIn = (folder: string, pattern = /./): string[] =>
  namesIn(folder)
    .filter((name) => pattern.test(name))
    .map((name) => path.join(folder, name))

/** Changes with the glimpse, with any file that it is made from, and with the game's version. */
function fingerprintOf(userData: string, version: string, glimpse: Glimpse): number {
  const trainers = filesIn(saveFolderIn(userData))
  const files = [
    ...filesIn(userData, /^settings-/),
    ...trainers,
    ...trainers.flatMap((folder) => filesIn(folder)),
  ]
  const stamps = files.map((file) => {
    const { size, mtimeMs, ctimeMs } = statSync(file)
    return [file, size, mtimeMs, ctimeMs].join()
  })
  return crc32(JSON.stringify([glimpse, stamps.sort(), version]))
}

/** Kept at quitting, so that the next start can show the title before it has read any save. */
export function keepGlimpse(userData: string, version: string, glimpse: Glimpse): void {
  const fingerprint = fingerprintOf(userData, version, glimpse)
  writeFileSync(fileIn(userData), JSON.stringify({ fingerprint, glimpse }))
}

/** Undefined unless nothing has changed since it was kept. */
export function readGlimpse(userData: string, version: string): Glimpse | undefined {
  try {
    const { fingerprint, glimpse } = JSON.parse(readFileSync(fileIn(userData), 'utf8'))
    return fingerprint === fingerprintOf(userData, version, glimpse) ? glimpse : undefined
  } catch {
    return undefined
  }
}
