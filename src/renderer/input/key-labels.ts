import { shallowRef } from 'vue'
import { t } from '@shared/translator'
import type { Command } from '@shared/commands'
import { useSettings } from '@renderer/app/stores/settings'

type Layout = ReadonlyMap<string, string>

declare global {
  interface Navigator {
    readonly keyboard?: { getLayoutMap(): Promise<Layout> }
  }
}

const ARROWS: Readonly<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
}
const NAMED = ['Enter', 'Space', 'Escape', 'Backspace'] as const

const layout = shallowRef<Layout>(new Map())

/** No event tells of a change of layout, so this is asked again whenever the window is focused. */
export async function readKeyboardLayout(): Promise<void> {
  layout.value = (await navigator.keyboard?.getLayoutMap().catch(() => undefined)) ?? new Map()
}

/** What is printed on the key at this position of the player's keyboard. */
export function keyLabel(code: string): string {
  const named = NAMED.find((name) => name === code)
  if (named) return t(`keys.${named}`)
  // AZERTY types "à" on this row, but its keys carry the digits too, and menus are numbered.
  if (code.startsWith('Digit')) return code.slice('Digit'.length)
  if (code.startsWith('Numpad')) return t('keys.numpad', { key: code.slice('Numpad'.length) })
  return ARROWS[code] ?? layout.value.get(code)?.toLocaleUpperCase() ?? code.replace(/^Key/, '')
}

/** Gives the label of a command's first key, as the player has bound it. */
export function useKeyOf(): (command: Command) => string {
  const settings = useSettings()
  return (command) => keyLabel(settings.chosen.keys[command].find((code) => code !== null) ?? '')
}
