import { t } from '@shared/translator'
import { BrowserWindow, dialog, type Event } from 'electron'

export function askBeforeClosing(ask: boolean): void {
  const window = gameWindow()
  window.off('close', confirmClose).webContents.off('did-navigate', stopAsking)
  // A page that is loaded afresh, after a crash, has nothing to save.
  if (ask) window.on('close', confirmClose).webContents.on('did-navigate', stopAsking)
}

const stopAsking = (): void => askBeforeClosing(false)

function confirmClose(event: Event): void {
  const answer = dialog.showMessageBoxSync(gameWindow(), {
    type: 'warning',
    message: t('rosters.unsaved.question'),
    detail: t('rosters.unsaved.warning'),
    buttons: [t('rosters.unsaved.stay'), t('rosters.unsaved.discard')],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  })
  if (answer === 0) event.preventDefault()
}

function gameWindow(): BrowserWindow {
  const window = BrowserWindow.getFocusedWindow() ?? BrowserWindow.getAllWindows()[0]
  if (!window) throw new Error('The window has closed.')
  return window
}
