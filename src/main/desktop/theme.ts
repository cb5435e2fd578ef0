import type { Settings } from '@shared/settings'
import { nativeTheme } from 'electron'

const NATIVE_THEMES = { system: 'system', day: 'light', night: 'dark' } as const

/** Keeps the title bar and the menu in the game's own theme. */
export function applyTheme({ theme }: Settings): void {
  nativeTheme.themeSource = NATIVE_THEMES[theme]
}
