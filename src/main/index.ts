import { desktop as words } from '@shared/locales/en/desktop'
import { app, dialog, ipcMain, Menu } from 'electron'
import { randomInt } from 'node:crypto'
import { accessSync, constants } from 'node:fs'
import path from 'node:path'
import rosterFile from '../../resources/pm.csv?asset'
import { registerAppScheme, serveApp } from './desktop/app-protocol'
import { DEV_SERVER, GameWindow } from './desktop/game-window'
import { lockDown } from './desktop/lockdown'
import { logFolder, startLog } from './desktop/log'
import { menuTemplate } from './desktop/menu'
import { showFolder } from './desktop/show-folder'
import { GameService } from './game-service'
import { openGateway } from './gateway'
import { applyTheme, createHandlers } from './handlers'
import { MAX_SEED, readLaunchOptions, type LaunchOptions } from './launch-options'
import { RosterLibrary } from './rosters/roster-library'
import { codeOf } from './saves/disk'
import { Housekeeping } from './saves/housekeeping'
import { SaveFolder } from './saves/save-folder'
import { SettingsFile } from './saves/settings-file'

function openGame({ seed }: LaunchOptions): void {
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
    tidy: () => saves.tidy(Date.now()),
    subject: () => game.openSave,
    backUp: () => game.backUp(),
  })

  applyTheme(settingsFile.settings)
  serveApp(path.join(import.meta.dirname, '../renderer'))
  const menu = menuTemplate({
    platform: process.platform,
    developing: DEV_SERVER !== undefined,
    show: (overlay) => window.tell({ type: 'show', overlay }),
    openSaveFolder: () => void showFolder(saves.path),
  })
  Menu.setApplicationMenu(Menu.buildFromTemplate(menu))

  const window = new GameWindow(userData)
  const handlers = createHandlers({ game, rosters, saves, settingsFile, window })
  openGateway(ipcMain, handlers, {
    isTrusted: (event) => window.isSenderOf(event),
    heard: () => {
      window.pageIsAlive()
      housekeeping.postpone()
    },
  })
  process.on('uncaughtException', (error) => window.tell({ type: 'failure', cause: String(error) }))
  app.on('will-quit', () => game.backUp())
  app.on('second-instance', () => window.bringForward())
}

function giveUp(error: unknown): void {
  console.error('The game could not start:', error)
  dialog.showErrorBox(words.cannotStart, [words.savesAreSafe, error, logFolder()].join('\n\n'))
  app.exit(1)
}

/** The lock is a file in the user data folder, so a read-only folder can't have one. */
function isReadOnly(folder: string): boolean {
  try {
    accessSync(folder, constants.W_OK)
    return false
  } catch (error) {
    return codeOf(error) !== 'ENOENT'
  }
}

function launch(): void {
  const options = readLaunchOptions(process.argv.slice(1))
  if (!options.ok) {
    console.error(words[options.error])
    return app.exit(2)
  }
  if (options.value.userData) app.setPath('userData', path.resolve(options.value.userData))
  // Two processes on one save folder would overwrite each other's progress.
  if (!app.requestSingleInstanceLock() && !isReadOnly(app.getPath('userData'))) return app.quit()

  startLog()
  lockDown(DEV_SERVER)
  registerAppScheme()
  app.on('window-all-closed', () => app.quit())
  void app
    .whenReady()
    .then(() => openGame(options.value))
    .catch(giveUp)
}

launch()
