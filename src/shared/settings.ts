import { DEFAULT_KEYS, type KeyBindings } from './commands'
import { SYSTEM } from './locales/language'

export const THEMES = ['system', 'day', 'night'] as const
export const MOTIONS = ['system', 'full', 'reduced'] as const
/** In percent. */
export const TEXT_SIZES = [100, 125, 150, 175, 200] as const
export const ANIMATION_SPEEDS = [1, 1.5, 2, 4] as const

export interface Settings {
  /** The three volumes run from 0 to 1. */
  readonly music: number
  readonly effects: number
  readonly cries: number
  readonly muted: boolean
  readonly theme: (typeof THEMES)[number]
  readonly textSize: (typeof TEXT_SIZES)[number]
  readonly motion: (typeof MOTIONS)[number]
  readonly animationSpeed: (typeof ANIMATION_SPEEDS)[number]
  /** A language's code, or `SYSTEM`. */
  readonly language: string
  readonly keys: KeyBindings
}

export const DEFAULT_SETTINGS: Settings = {
  music: 0.8,
  effects: 0.8,
  cries: 0.8,
  muted: false,
  theme: 'system',
  textSize: 100,
  motion: 'system',
  animationSpeed: 1,
  language: SYSTEM,
  keys: DEFAULT_KEYS,
}

export type Daylight = 'day' | 'night'

/** What the window shows before the page has painted. */
export const WINDOW_COLOURS: Record<Daylight, string> = { day: '#7cc576', night: '#1d2444' }
