import { SYSTEM } from '@shared/locales/language'
import { t } from '@shared/translator'
import { app, dialog, Menu } from 'electron'
import { readFileSync } from 'node:fs'
import path from 'node:path'
import usageFile from '../../resources/usage.txt?asset'
import { registerAppScheme, serveApp } from './desktop/app-protocol'
import { DEV_SERVER, GameWindow } from './desktop/game-window'
import { lockDown } from './desktop/lockdown'
import { log, logFolder, startLogFile } from './desktop/log'
import { setMenu } from './desktop/menu'
import { showFolder } from './desktop/show-folder'
import { builtCatalogues } from './languages/catalogues'
import { LanguageService } from './languages/language-service'
import { readLaunchOptions, type LaunchOptions } from './launch-options'
import { checkWritable, codeOf } from './storage/disk'

/** The installer's `appId`, by which Windows knows a pinned shortcut and the window for one app. */
const APP_ID = 'games.grassy-fields.desktop'

const isInstalledOnWindows = app.isPackaged && process.platform === 'win32'

const catalogues = builtCatalogues()

function launch(): void {
  const codes = catalogues.names.map(({ code }) => code)
  const options = readLaunchOptions(process.argv.slice(1), codes)
  if (!options.ok) return refuseOptions(options.error)
  const { print, userData } = options.value
  if (print) {
    process.stdout.write(print === 'help' ? readFileSync(usageFile) : `${app.getVersion()}\n`)
    return app.exit(0)
  }
  if (isInstalledOnWindows) app.setAppUserModelId(APP_ID)
  if (userData) app.setPath('userData', path.resolve(userData))
  // Two processes on one save folder would overwrite each other's progress.
  // The lock is a file in that folder, so a read-only folder can't have one.
  if (!app.requestSingleInstanceLock() && !isReadOnly(app.getPath('userData'))) return app.quit()

  startLogFile()
  lockDown(DEV_SERVER)
  registerAppScheme()
  // Otherwise Electron builds a menu of its own, for ours to replace.
  Menu.setApplicationMenu(null)
  app.on('window-all-closed', () => app.quit())
  openGame(options.value).catch(giveUp)
}

async function openGame(options: LaunchOptions): Promise<void> {
  await app.whenReady()
  const languages = new LanguageService(catalogues, () => app.getPreferredSystemLanguages())
  // For a failure that comes before the settings are read.
  languages.choose(options.language ?? SYSTEM)
  const userData = app.getPath('userData')
  serveApp(path.join(import.meta.dirname, '../renderer'))
  const window = new GameWindow(userData)
  app.on('second-instance', () => window.bringForward())
  // The rules and schemas load while the page's own process gets ready to run its script.
  await window.pageArrives()
  const { startServices } = await import('./start-services')
  const { saves } = startServices(window, userData, languages, options)
  languages.onChange = () =>
    setMenu({
      developing: DEV_SERVER !== undefined,
      show: (overlay) => window.tell({ type: 'show', overlay }),
      openSaveFolder: () => void showFolder(saves.path),
      onOpen: () => window.tell({ type: 'keys-taken' }),
    })
  languages.onChange()
  process.on('uncaughtException', (error) => window.tell({ type: 'failure', cause: String(error) }))
}

function isReadOnly(folder: string): boolean {
  try {
    checkWritable(folder)
    return false
  } catch (error) {
    return ['EACCES', 'EPERM', 'EROFS'].includes(codeOf(error))
  }
}

function refuseOptions(problem: string): void {
  process.stderr.write(`${problem}\n`)
  // A game started from a Windows shortcut has no terminal.
  if (isInstalledOnWindows) dialog.showErrorBox(t('desktop.cannotStart'), problem)
  app.exit(2)
}

async function giveUp(error: unknown): Promise<void> {
  await log.error('The game could not start:', error)
  const details = [t('desktop.savesAreSafe'), error, logFolder()].join('\n\n')
  dialog.showErrorBox(t('desktop.cannotStart'), details)
  app.exit(1)
}

launch()
