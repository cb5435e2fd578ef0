import type { BrowserWindow } from 'electron'

/** A page that takes longer to answer has hung, and must not keep the player from closing it. */
const LONGEST_ANSWER_MS = 3000

/**
 * While the page has something unsaved, closing the window or quitting calls `askPage` instead.
 * Returns the switch for the page, which answers by setting it again.
 */
export function guardClosing(window: BrowserWindow, askPage: () => void): (isOn: boolean) => void {
  let isGuarded = false
  let askedAt: number | undefined

  function setGuard(isOn: boolean): void {
    isGuarded = isOn
    askedAt = undefined
  }

  window.on('close', (event) => {
    if (!isGuarded) return
    askedAt ??= performance.now()
    if (performance.now() - askedAt > LONGEST_ANSWER_MS) return
    event.preventDefault()
    askPage()
  })
  window.webContents
    .on('did-navigate', () => setGuard(false))
    .on('render-process-gone', () => setGuard(false))
  return setGuard
}
