import { ok } from '@game/result'
import { builtIn } from '@game/testing/built-in'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { onTestFinished } from 'vitest'
import { GameService } from '../game-service'
import { SaveFolder } from '../saves/save-folder'

/** An empty folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'grassy-fields-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

let clock = 0

/** A service on real files. A second one on the same folder is the game after a restart. */
export function serviceOn(userData, overrides = {}) {
  return new GameService({
    saves: new SaveFolder(userData),
    builtInRoster: () => ok(builtIn.monsters),
    newSeed: () => 1,
    now: () => ++clock,
    ...overrides,
  })
}

export const act = (service, action) =>
  service.act({ revision: service.session.trainer.revision, action })
