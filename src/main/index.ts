import { desktop as words } from '@shared/locales/en/desktop'
import { app, ipcMain, Menu } from 'electron'
import { randomInt } from 'node:crypto'
import path from 'node:path'
import rosterFile from '../../resources/pm.csv?asset'
import { registerAppScheme, serveApp } from './desktop/app-protocol'
import { DEV_SERVER, GameWindow } from './desktop/game-window'
import { menuTemplate } from './desktop/menu'
import { GameService } from './game-service'
import { openGateway } from './gateway'
import { applyTheme, createHandlers, openSaveFolder } from './handlers'
import { MAX_SEED, readLaunchOptions, type LaunchOptions } from './launch-options'
import { RosterLibrary } from './rosters/roster-library'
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

  applyTheme(settingsFile.settings)
  serveApp(path.join(import.meta.dirname, '../renderer'))
  const menu = menuTemplate({
    platform: process.platform,
    developing: DEV_SERVER !== undefined,
    show: (overlay) => window.tell({ type: 'show', overlay }),
    openSaveFolder: () => void openSaveFolder(saves),
  })
  Menu.setApplicationMenu(Menu.buildFromTemplate(menu))

  const window = new GameWindow(userData)
  const handlers = createHandlers({ game, rosters, saves, settingsFile, window })
  openGateway(ipcMain, handlers, (event) => window.isSenderOf(event))
  app.on('second-instance', () => window.bringForward())
}

function launch(): void {
  const options = readLaunchOptions(process.argv.slice(1))
  if (!options.ok) {
    console.error(words[options.error])
    return app.exit(2)
  }
  if (options.value.userData) app.setPath('userData', path.resolve(options.value.userData))
  // Two processes on one save folder would overwrite each other's progress.
  if (!app.requestSingleInstanceLock()) return app.quit()

  registerAppScheme()
  app.on('window-all-closed', () => app.quit())
  void app.whenReady().then(() => openGame(options.value))
}

launch()
