import { app } from 'electron'
import { randomInt } from 'node:crypto'
import rosterFile from '../../resources/pm.csv?asset'
import type { Ipc } from './deferred-ipc'
import { PLACEMENT_FILE, type GameWindow } from './desktop/game-window'
import { GameService } from './game-service'
import { openGateway } from './gateway'
import { applyTheme, createHandlers } from './handlers'
import { MAX_SEED, type LaunchOptions } from './launch-options'
import { RosterLibrary } from './rosters/roster-library'
import { Housekeeping } from './saves/housekeeping'
import { SaveFolder } from './saves/save-folder'
import { SettingsFile } from './saves/settings-file'
import { StoreFile } from './saves/store-file'

/** Opens the saves, and starts to answer the window's page. */
export function startServices(ipc: Ipc, window: GameWindow, { seed }: LaunchOptions): void {
  const userData = app.getPath('userData')
  const saves = new SaveFolder(userData)
  const settingsFile = new SettingsFile(userData)
  const rosters = new RosterLibrary(userData, rosterFile)
  const game = new GameService({
    saves,
    rosterOf: (id) => rosters.monstersOf(id),
    newSeed: () => seed ?? randomInt(MAX_SEED + 1),
    now: Date.now,
  })
  const housekeeping = new Housekeeping({
    tidy() {
      saves.tidy(Date.now())
      rosters.tidy()
    },
    subject: () => game.openSave,
    backUp: () => game.backUp(),
  })
  applyTheme(settingsFile.settings)
  window.matchTheme()
  window.rememberPlaceIn(new StoreFile(userData, PLACEMENT_FILE))

  const handlers = createHandlers({ game, rosters, saves, settingsFile, window, seed })
  openGateway(ipc, handlers, {
    isTrusted: (event) => window.isSenderOf(event),
    heard: () => {
      window.pageIsAlive()
      housekeeping.postpone()
    },
  })
  app.on('will-quit', () => game.backUp())
}
