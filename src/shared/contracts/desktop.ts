import * as z from 'zod'
import type { LanguageName, Spoken } from '../locales/language'
import { MAX_REPORT_LENGTH } from '../wire'
import type { Settings } from '../settings'
import { languageChoice, settingsSchema } from '../settings-schema'
import type { Session, FileNews, TrainerList, WindowState } from '../views'
import { nothing, replying } from './define'

export interface Startup {
  readonly version: string
  readonly language: Spoken
  readonly languages: readonly LanguageName[]
  readonly settings: Settings
  readonly settingsNews?: FileNews
  readonly window: WindowState
  readonly trainers: TrainerList
  /** Not null when the page reloads in the middle of play. */
  readonly session: Session | null
}

export type Overlay = 'settings' | 'help' | 'about' | 'language'

/** What main tells the renderer unasked. */
export type Notice =
  | { readonly type: 'window'; readonly window: WindowState }
  | { readonly type: 'show'; readonly overlay: Overlay }
  /** By the menu bar, which takes them while the window stays active. */
  | { readonly type: 'keys-taken' }
  /** The player wants to close a window that is guarded. */
  | { readonly type: 'closing' }
  | { readonly type: 'failure'; readonly cause: string }

export const desktopContract = {
  startUp: replying<Startup>()(nothing),
  saveSettings: replying<null>()(settingsSchema),
  /** For this launch. It is `saveSettings` that keeps the choice. */
  chooseLanguage: replying<Spoken>()(languageChoice),
  setFullScreen: replying<null>()(z.boolean()),
  copyText: replying<null>()(z.string().max(10_000_000)),
  openSaveFolder: replying<null>()(nothing),
  /** Writes an error of the page to the log. */
  reportError: replying<null>()(z.string().max(MAX_REPORT_LENGTH)),
  openLogFolder: replying<null>()(nothing),
  /** While it is on, closing or quitting only sends the page a `closing` notice. */
  guardClosing: replying<null>()(z.boolean()),
  quit: replying<null>()(nothing),
}
