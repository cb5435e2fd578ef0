import type { Notice } from '@shared/contracts/desktop'
import { WINDOW_COLOURS } from '@shared/settings'
import type { WindowState } from '@shared/views'
import { NOTICE_CHANNEL } from '@shared/wire'
import {
  app,
  BrowserWindow,
  dialog,
  nativeTheme,
  screen,
  type IpcMainInvokeEvent,
  type OpenDialogOptions,
  type SaveDialogOptions,
} from 'electron'
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { log } from './log'
import icon from '../../../resources/window-icon.png?asset'
import type { StoreFile } from '../storage/store-file'
import { APP_URL } from './app-protocol'
import { PageWatch } from './page-watch'
import { placeWindow, SMALLEST_CONTENT, type Placement } from './placement'

/** Set by `npm run dev` alone. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

const PAGE_URL = DEV_SERVER ? `${DEV_SERVER}/` : APP_URL

export const PLACEMENT_FILE = 'window'

/** Read without the store, which loads only once the window is open. */
function lastPlacement(userData: string): unknown {
  try {
    return JSON.parse(readFileSync(path.join(userData, `${PLACEMENT_FILE}.json`), 'utf8'))
  } catch {
    return undefined
  }
}

const windowColour = (): string => WINDOW_COLOURS[nativeTheme.shouldUseDarkColors ? 'night' : 'day']

export class GameWindow {
  readonly #window: BrowserWindow
  readonly #watch: PageWatch
  #isReloading = false

  constructor(userData: string) {
    const areas = screen.getAllDisplays().map(({ workArea }) => workArea)
    const placement = placeWindow(
      lastPlacement(userData),
      screen.getPrimaryDisplay().workArea,
      areas,
    )
    this.#window = createWindow(placement)
    this.#reportChanges()
    this.#watch = new PageWatch(this.#window, PAGE_URL)
    this.#watch.load()
  }

  get state(): WindowState {
    return {
      active: this.#window.isFocused() && !this.#window.isMinimized(),
      fullScreen: this.#window.isFullScreen(),
    }
  }

  get isClosed(): boolean {
    return this.#window.isDestroyed()
  }

  isSenderOf({ senderFrame }: IpcMainInvokeEvent): boolean {
    const page = this.#window.webContents.mainFrame
    return !this.#isReloading && senderFrame === page && page.url === PAGE_URL
  }

  pageIsAlive(): void {
    this.#watch.heard()
  }

  async chooseFileToOpen(options: OpenDialogOptions): Promise<string | undefined> {
    const chosen = await dialog.showOpenDialog(this.#window, {
      ...options,
      properties: ['openFile'],
    })
    return chosen.canceled ? undefined : chosen.filePaths[0]
  }

  async chooseFileToSave(options: SaveDialogOptions): Promise<string | undefined> {
    const chosen = await dialog.showSaveDialog(this.#window, {
      ...options,
      properties: ['showOverwriteConfirmation'],
    })
    return chosen.canceled ? undefined : chosen.filePath
  }

  tell(notice: Notice): void {
    if (!this.isClosed) this.#window.webContents.send(NOTICE_CHANNEL, notice)
  }

  setFullScreen(fullScreen: boolean): void {
    this.#window.setFullScreen(fullScreen)
  }

  bringForward(): void {
    if (this.#window.isMinimized()) this.#window.restore()
    this.#window.focus()
  }

  /** Whatever the present page has asked, or still asks, is refused. */
  reload(): void {
    this.#isReloading = true
    this.#window.webContents.once('did-navigate', () => (this.#isReloading = false))
    this.#watch.load()
  }

  matchTheme(): void {
    this.#window.setBackgroundColor(windowColour())
  }

  /** When the window closes. */
  rememberPlaceIn(file: StoreFile): void {
    this.#window.on('close', () => this.#rememberPlace(file))
  }

  #reportChanges(): void {
    // The event's own news wins: some systems send it before the window's getters agree.
    const report = (news: Partial<WindowState>) => (): void =>
      this.tell({ type: 'window', window: { ...this.state, ...news } })
    this.#window
      .on('focus', report({ active: true }))
      .on('blur', report({ active: false }))
      .on('minimize', report({ active: false }))
      .on('restore', report({}))
      .on('enter-full-screen', report({ fullScreen: true }))
      .on('leave-full-screen', report({ fullScreen: false }))
  }

  #rememberPlace(file: StoreFile): void {
    const placement: Placement = {
      bounds: this.#window.getNormalBounds(),
      maximised: this.#window.isMaximized(),
      fullScreen: this.#window.isFullScreen(),
    }
    try {
      file.write(placement)
    } catch (error) {
      // Not worth stopping the window from closing.
      log.error('The place of the window was not saved:', error)
    }
  }
}

function createWindow({ bounds, maximised, fullScreen }: Placement): BrowserWindow {
  const window = new BrowserWindow({
    ...bounds,
    icon,
    show: false,
    backgroundColor: windowColour(),
    webPreferences: {
      preload: path.join(import.meta.dirname, '../preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webviewTag: false,
      spellcheck: false,
      devTools: DEV_SERVER !== undefined,
      autoplayPolicy: 'no-user-gesture-required',
    },
  })
  // The limit counts the frame and the menu bar, whose size only the window knows.
  const [outer, inner] = [window.getBounds(), window.getContentBounds()]
  window.setMinimumSize(
    SMALLEST_CONTENT.width + outer.width - inner.width,
    SMALLEST_CONTENT.height + outer.height - inner.height,
  )
  window.once('ready-to-show', () => {
    if (maximised) window.maximize()
    window.show()
    if (fullScreen) window.setFullScreen(true)
  })

  // Going to the page's own address is how it reloads itself.
  window.webContents.on('will-frame-navigate', (event) => {
    if (!event.isMainFrame || event.url !== PAGE_URL) event.preventDefault()
  })
  return window
}
