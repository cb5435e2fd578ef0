import type { Notice } from '@shared/contracts/desktop'
import type { Paper } from '@shared/papers'
import { WINDOW_COLOURS, type Settings } from '@shared/settings'
import type { WindowState } from '@shared/views'
import { NOTICE_CHANNEL } from '@shared/wire'
import {
  app,
  BrowserWindow,
  dialog,
  nativeTheme,
  screen,
  type IpcMainInvokeEvent,
  type MessageBoxOptions,
  type OpenDialogOptions,
  type SaveDialogOptions,
} from 'electron'
import { once } from 'node:events'
import path from 'node:path'
import icon from '../../../resources/window-icon.png?asset'
import { attempt } from '../storage/disk'
import { StoreFile } from '../storage/store-file'
import { APP_URL } from './app-protocol'
import { guardClosing } from './close-guard'
import { PageWatch } from './page-watch'
import { placeWindow, SMALLEST_CONTENT, type Placement } from './placement'

/** Set by `npm run dev` alone. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL

const PAGE_URL = DEV_SERVER ? `${DEV_SERVER}/` : APP_URL

const NATIVE_THEMES = { system: 'system', day: 'light', night: 'dark' } as const

export class GameWindow {
  readonly setCloseGuard: (isOn: boolean) => void
  readonly #window: BrowserWindow
  readonly #watch: PageWatch

  constructor(userData: string) {
    const placementFile = new StoreFile(userData, 'window')
    const areas = screen.getAllDisplays().map(({ workArea }) => workArea)
    const placement = placeWindow(placementFile.read(), screen.getPrimaryDisplay().workArea, areas)
    this.#window = createWindow(placement)
    this.#window.on('close', () => this.#rememberPlace(placementFile))
    this.setCloseGuard = guardClosing(this.#window, () => {
      this.bringForward()
      this.tell({ type: 'closing' })
    })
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

  isSenderOf({ senderFrame }: IpcMainInvokeEvent): boolean {
    const page = this.#window.webContents.mainFrame
    return senderFrame === page && page.url === PAGE_URL
  }

  /** Resolves before the page can make its first request. */
  async pageArrives(): Promise<void> {
    await once(this.#window.webContents, 'did-navigate')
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

  /** Gives the place of the button that was pressed. */
  async ask(options: MessageBoxOptions): Promise<number> {
    return (await dialog.showMessageBox(this.#window, options)).response
  }

  /** The page as its print styles lay it out, from edge to edge of the paper. */
  printToPdf(pageSize: Paper): Promise<Uint8Array> {
    const margins = { top: 0, right: 0, bottom: 0, left: 0 }
    return this.#window.webContents.printToPDF({ pageSize, margins, printBackground: true })
  }

  tell(notice: Notice): void {
    if (!this.#window.isDestroyed()) this.#window.webContents.send(NOTICE_CHANNEL, notice)
  }

  setFullScreen(fullScreen: boolean): void {
    this.#window.setFullScreen(fullScreen)
  }

  bringForward(): void {
    if (this.#window.isMinimized()) this.#window.restore()
    this.#window.focus()
  }

  /** Keeps the title bar, the menu and the empty window in the game's own theme. */
  applyTheme({ theme }: Settings): void {
    nativeTheme.themeSource = NATIVE_THEMES[theme]
    this.#window.setBackgroundColor(
      WINDOW_COLOURS[nativeTheme.shouldUseDarkColors ? 'night' : 'day'],
    )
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
    // A tap of Alt moves the focus to the menu bar.
    this.#window.webContents.on('blur', () => this.tell({ type: 'keys-taken' }))
  }

  #rememberPlace(file: StoreFile): void {
    const placement: Placement = {
      bounds: this.#window.getNormalBounds(),
      maximised: this.#window.isMaximized(),
      fullScreen: this.#window.isFullScreen(),
    }
    attempt('save the place of the window', () => file.write(placement))
  }
}

function createWindow({ bounds, maximised, fullScreen }: Placement): BrowserWindow {
  const window = new BrowserWindow({
    ...bounds,
    icon,
    show: false,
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
  window.once('ready-to-show', () => {
    keepRoomForPage(window)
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

/** A window's limit counts its frame and menu bar, whose size it knows only once it is laid out. */
function keepRoomForPage(window: BrowserWindow): void {
  const [outer, inner] = [window.getBounds(), window.getContentBounds()]
  const width = SMALLEST_CONTENT.width + outer.width - inner.width
  const height = SMALLEST_CONTENT.height + outer.height - inner.height
  window.setMinimumSize(width, height)
  if (outer.width < width || outer.height < height) {
    window.setSize(Math.max(outer.width, width), Math.max(outer.height, height))
  }
}
