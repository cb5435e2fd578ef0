import type { Command } from '@shared/commands'
import { useSettings } from '@renderer/app/stores/settings'
import { keyLabel } from './key-labels'

/** Gives the label of a command's first key, as the player has bound it. */
export function useKeyOf(): (command: Command) => string {
  const settings = useSettings()
  return (command) => keyLabel(settings.chosen.keys[command].find((code) => code !== null) ?? '')
}
