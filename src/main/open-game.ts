import { ok } from '@game/lib/result'
import type { Startup } from '@shared/contracts/desktop'
import { app, ipcMain, Menu, type IpcMainInvokeEvent } from 'electron'
import path from 'node:path'
import { serveApp } from './desktop/app-protocol'
import { DEV_SERVER, GameWindow } from './desktop/game-window'
import { giveUp } from './desktop/give-up'
import { menuTemplate } from './desktop/menu'
import { showFolder } from './desktop/show-folder'
import { applyTheme } from './desktop/theme'
import type { LaunchOptions } from './launch-options'
import { openReception, type Ipc } from './reception'
import { readGlimpse, type Glimpse } from './trainers/glimpse'
import { saveFolderIn } from './trainers/save-folder-path'

function openWindow(userData: string): GameWindow {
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
  return window
}

const startupFrom = ({ settings, trainers }: Glimpse, window: GameWindow): Startup => ({
  version: app.getVersion(),
  settings,
  window: window.state,
  trainers: { trainers, unreadable: [], recoveries: [] },
  session: null,
})

/** The window comes first. The services, with their rules and schemas, are loaded behind it. */
export function openGame({ seed }: LaunchOptions): void {
  const userData = app.getPath('userData')
  const glimpse = readGlimpse(userData, app.getVersion())
  if (glimpse) applyTheme(glimpse.settings)
  const window = openWindow(userData)
  let shown: Glimpse | undefined

  function greet(event: IpcMainInvokeEvent): object | undefined {
    if (!glimpse || !window.isSenderOf(event)) return undefined
    window.pageIsAlive()
    shown = glimpse
    return ok(startupFrom(glimpse, window))
  }

  function start(ipc: Ipc): Promise<void> {
    return import('./services')
      .then(({ startServices }) => startServices({ ipc, window, seed, shown }))
      .catch(giveUp)
  }

  openReception(ipcMain, BRIDGE_METHODS, { start, greet: glimpse && greet })
}
