import { ok } from '@game/result'
import type { Startup } from '@shared/contracts/desktop'
import { desktop as words } from '@shared/locales/en/desktop'
import { app, dialog, ipcMain, Menu } from 'electron'
import { accessSync, constants } from 'node:fs'
import { enableCompileCache } from 'node:module'
import path from 'node:path'
import { registerAppScheme, serveApp } from './desktop/app-protocol'
import { keepSmall } from './desktop/footprint'
import { DEV_SERVER, GameWindow } from './desktop/game-window'
import { lockDown } from './desktop/lockdown'
import { logFolder, startLog } from './desktop/log'
import { menuTemplate } from './desktop/menu'
import { showFolder } from './desktop/show-folder'
import { applyTheme } from './desktop/theme'
import { readLaunchOptions, type LaunchOptions } from './launch-options'
import { openReception } from './reception'
import { codeOf } from './saves/disk'
import { readGlimpse, type Glimpse } from './saves/glimpse'
import { saveFolderIn } from './saves/save-folder-path'

/** Only the window comes first. All that answers its page is loaded while the page starts. */
function openGame(options: LaunchOptions): void {
  const userData = app.getPath('userData')
  const glimpse = readGlimpse(userData, app.getVersion())
  if (glimpse) applyTheme(glimpse.settings)
  serveApp(path.join(import.meta.dirname, '../renderer'))
  const menu = menuTemplate({
    platform: process.platform,
    developing: DEV_SERVER !== undefined,
    show: (overlay) => window.tell({ type: 'show', overlay }),
    openSaveFolder: () => void showFolder(saveFolderIn(userData)),
  })
  Menu.setApplicationMenu(Menu.buildFromTemplate(menu))
  const window = new GameWindow(userData)
  process.on('uncaughtException', (error) => window.tell({ type: 'failure', cause: String(error) }))
  app.on('second-instance', () => window.bringForward())

  let shown: Glimpse | undefined
  openReception(ipcMain, BRIDGE_METHODS, {
    start(ipc) {
      enableCompileCache(path.join(userData, 'Code Cache', 'main'))
      return import('./services')
        .then(({ startServices }) => startServices(ipc, window, { ...options, shown }))
        .catch(giveUp)
    },
    greet:
      glimpse &&
      ((event) => {
        if (!window.isSenderOf(event)) return undefined
        window.pageIsAlive()
        shown = glimpse
        return ok(startupFrom(glimpse, window))
      }),
  })
}

function startupFrom({ settings, trainers }: Glimpse, window: GameWindow): Startup {
  return {
    version: app.getVersion(),
    settings,
    window: window.state,
    trainers: { trainers, unreadable: [], recoveries: [] },
    session: null,
  }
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
  keepSmall()
  registerAppScheme()
  app.on('window-all-closed', () => app.quit())
  void app
    .whenReady()
    .then(() => openGame(options.value))
    .catch(giveUp)
}

launch()
