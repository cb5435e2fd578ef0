import { t } from '@shared/translator'
import { app, dialog } from 'electron'
import { accessSync, constants, readFileSync } from 'node:fs'
import path from 'node:path'
import usageFile from '../../resources/usage.txt?asset'
import { registerAppScheme } from './desktop/app-protocol'
import { keepSmall } from './desktop/footprint'
import { DEV_SERVER } from './desktop/game-window'
import { giveUp } from './desktop/give-up'
import { lockDown } from './desktop/lockdown'
import { startLogFile } from './desktop/log'
import { readLaunchOptions } from './launch-options'
import { openGame } from './open-game'
import { codeOf } from './storage/disk'

/** The installer's `appId`, by which Windows knows a pinned shortcut and the window for one app. */
const APP_ID = 'games.grassy-fields.desktop'

const isInstalledOnWindows = app.isPackaged && process.platform === 'win32'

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
    process.stderr.write(`${t(`desktop.${options.error}`)}\n`)
    // A game started from a Windows shortcut has no terminal.
    if (isInstalledOnWindows)
      dialog.showErrorBox(t('desktop.cannotStart'), t(`desktop.${options.error}`))
    return app.exit(2)
  }
  if (options.value.print) {
    process.stdout.write(
      options.value.print === 'help' ? readFileSync(usageFile) : `${app.getVersion()}\n`,
    )
    return app.exit(0)
  }
  if (isInstalledOnWindows) app.setAppUserModelId(APP_ID)
  if (options.value.userData) app.setPath('userData', path.resolve(options.value.userData))
  // Two processes on one save folder would overwrite each other's progress.
  if (!app.requestSingleInstanceLock() && !isReadOnly(app.getPath('userData'))) return app.quit()

  startLogFile()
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
