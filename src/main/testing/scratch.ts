import { ok } from '@game/lib/result'
import { builtIn } from '@game/testing/built-in'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { onTestFinished } from 'vitest'
import { TrainerService } from '../trainers/trainer-service'
import { PlayService } from '../trainers/play-service'
import { SaveFolder } from '../trainers/save-folder'

/** An empty folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'grassy-fields-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

let clock = 0

/** A service on real files. A second one on the same folder is the game after a restart. */
export function serviceOn(userData, overrides = {}) {
  return new TrainerService({
    saves: new SaveFolder(userData),
    rosterOf: () => ok(builtIn.monsters),
    newSeed: () => 1,
    now: () => ++clock,
    ...overrides,
  })
}

export const playOn = (service) => new PlayService(() => service.openSave, Date.now)

export const act = (service, action) =>
  playOn(service).playClassic({ revision: service.session.trainer.revision, action })
