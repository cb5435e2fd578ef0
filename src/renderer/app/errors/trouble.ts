import { MAX_REPORT_LENGTH } from '@shared/wire'
import type { Pinia } from 'pinia'
import { createApp, type App } from 'vue'
import { bridge } from '../bridge'
import TroubleDialog from './TroubleDialog.vue'

const MOST_SHOWN_CHARACTERS = 200

const isBlank = (): boolean => !document.querySelector('main')

const wasReloaded = (): boolean =>
  performance
    .getEntriesByType('navigation')
    .some((entry) => 'type' in entry && entry.type === 'reload')

/**
 * Logs every error that nothing else catches, and shows the player a way forward. Returns the way
 * to report one by hand.
 */
export function watchForTrouble(game: App, pinia: Pinia): (error: unknown) => void {
  const reported = new Set<string>()
  let isShown = false

  /** The dialog is an app of its own, so that it works when the game's has failed. */
  function show(cause: string): void {
    if (isShown) return
    isShown = true
    const host = document.body.appendChild(document.createElement('div'))
    const dialog = createApp(TroubleDialog, {
      cause: cause.slice(0, MOST_SHOWN_CHARACTERS),
      onClose: () => {
        if (isBlank()) return location.reload()
        dialog.unmount()
        host.remove()
        isShown = false
      },
    })
    dialog.use(pinia).mount(host)
  }

  function report(error: unknown): void {
    const details = (error instanceof Error && error.stack) || String(error)
    // An error in a frame loop comes sixty times a second.
    if (!reported.has(details)) void bridge.reportError(details.slice(0, MAX_REPORT_LENGTH))
    reported.add(details)
    // A start can fail for a passing reason, such as a canvas that is not ready, so it gets a second try.
    if (isBlank() && !wasReloaded()) location.reload()
    else show(String(error))
  }

  function printAndReport(error: unknown): void {
    console.error(error)
    report(error)
  }

  game.config.errorHandler = printAndReport
  // Without an error it is only a notice from the browser, such as of a resize loop.
  addEventListener('error', ({ error }) => error && report(error))
  addEventListener('unhandledrejection', ({ reason }) => report(reason))
  bridge.onNotice((notice) => notice.type === 'failure' && show(notice.cause))
  return printAndReport
}
