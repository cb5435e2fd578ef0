import { t } from '@shared/translator'
import { app, dialog, type BrowserWindow } from 'electron'
import { log, logFolder } from './log'
import { showFolder } from './show-folder'

/** More crashes than this within the span, and reloading is plainly not helping. */
const MOST_RELOADS = 3
const RELOAD_SPAN_MS = 60_000
/** A page's first act is a request, so one that has loaded and stays silent has no script running. */
const LONGEST_SILENCE_MS = 10_000

/** Keeps a working page in the window, and asks the player when it can't. */
export class PageWatch {
  #crashes: number[] = []
  #hasSpoken = false
  #silence?: NodeJS.Timeout
  #hang?: AbortController
  #isAsking = false

  constructor(
    private readonly window: BrowserWindow,
    private readonly url: string,
  ) {
    window.webContents
      .on('render-process-gone', (_event, { reason }) => this.#crashed(reason))
      .on('did-navigate', () => (this.#hasSpoken = false))
      .on('did-finish-load', () => this.#listen())
      .on('unresponsive', () => void this.#hung())
      .on('responsive', () => this.#hang?.abort())
  }

  load(): void {
    if (this.window.isDestroyed()) return
    this.window.loadURL(this.url).catch((error: unknown) => {
      log.error('The page did not load:', error)
      this.#listen()
    })
  }

  heard(): void {
    this.#hasSpoken = true
    clearTimeout(this.#silence)
  }

  #listen(): void {
    clearTimeout(this.#silence)
    if (!this.#hasSpoken) this.#silence = setTimeout(() => void this.#ask(), LONGEST_SILENCE_MS)
  }

  #crashed(reason: string): void {
    log.error('The page ended:', reason)
    this.#hang?.abort()
    this.#hasSpoken = false
    const now = performance.now()
    this.#crashes = [...this.#crashes.filter((time) => now - time < RELOAD_SPAN_MS), now]
    // Chromium is still clearing up the old process during this event.
    setImmediate(() => (this.#crashes.length > MOST_RELOADS ? void this.#ask() : this.load()))
  }

  async #hung(): Promise<void> {
    if (this.#hang) return
    log.error('The page is not responding.')
    this.#hang = new AbortController()
    const buttons = [t('desktop.wait'), t('desktop.reload')]
    const choice = await this.#choose(
      t('desktop.pageHangs'),
      buttons,
      t('desktop.wait'),
      this.#hang.signal,
    )
    this.#hang = undefined
    if (choice === t('desktop.reload')) this.window.webContents.forcefullyCrashRenderer()
  }

  async #ask(): Promise<void> {
    if (this.#isAsking || this.window.isDestroyed()) return
    this.#isAsking = true
    this.window.show()
    const buttons = [t('desktop.tryAgain'), t('desktop.openLog'), t('desktop.quit')]
    const choice = await this.#choose(t('desktop.pageFails'), buttons, t('desktop.quit'))
    this.#isAsking = false
    if (choice === t('desktop.quit')) return app.quit()
    if (choice === t('desktop.tryAgain')) return this.load()
    void showFolder(logFolder())
    return this.#ask()
  }

  async #choose(
    message: string,
    buttons: string[],
    onEscape: string,
    signal?: AbortSignal,
  ): Promise<string | undefined> {
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'warning',
      message,
      detail: t('desktop.savesAreSafe'),
      buttons,
      cancelId: buttons.indexOf(onEscape),
      noLink: true,
      signal,
    })
    return buttons[response]
  }
}
