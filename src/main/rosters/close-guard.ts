import { rosters as words } from '@shared/locales/en/rosters'
import { BrowserWindow, dialog, type Event } from 'electron'

export function askBeforeClosing(ask: boolean): void {
  const window = gameWindow()
  window.off('close', confirmClose).webContents.off('did-navigate', stopAsking)
  // A page that is loaded afresh, after a crash, has nothing to save.
  if (ask) window.on('close', confirmClose).webContents.on('did-navigate', stopAsking)
}

const stopAsking = (): void => askBeforeClosing(false)

function confirmClose(event: Event): void {
  const { question, warning, stay, discard } = words.unsaved
  const answer = dialog.showMessageBoxSync(gameWindow(), {
    type: 'warning',
    message: question,
    detail: warning,
    buttons: [stay, discard],
    defaultId: 0,
    cancelId: 0,
  })
  if (answer === 0) event.preventDefault()
}

function gameWindow(): BrowserWindow {
  const window = BrowserWindow.getFocusedWindow() ?? BrowserWindow.getAllWindows()[0]
  if (!window) throw new Error('The window has closed.')
  return window
}
