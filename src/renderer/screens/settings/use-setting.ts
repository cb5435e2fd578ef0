import type { Settings } from '@shared/settings'
import { computed, type WritableComputedRef } from 'vue'
import { useSettings } from '@renderer/app/stores/settings'

/** One setting, for a `v-model`. Setting it saves it. */
export function useSetting<Name extends keyof Settings>(
  name: Name,
): WritableComputedRef<Settings[Name]> {
  const settings = useSettings()
  return computed({
    get: () => settings.chosen[name],
    set: (value) => void settings.change({ [name]: value }),
  })
}
