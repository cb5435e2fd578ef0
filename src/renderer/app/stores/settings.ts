import { DEFAULT_SETTINGS, type Daylight, type Settings } from '@shared/settings'
import { useMediaQuery } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watchEffect } from 'vue'
import { sound } from '@renderer/audio/sound'
import { bridge } from '../bridge'
import { useMessages } from './messages'

export const useSettings = defineStore('settings', () => {
  const chosen = shallowRef(DEFAULT_SETTINGS)
  const systemIsDark = useMediaQuery('(prefers-color-scheme: dark)')
  const systemReducesMotion = useMediaQuery('(prefers-reduced-motion: reduce)')
  let saved = DEFAULT_SETTINGS

  const daylight = computed<Daylight>(() => {
    const { theme } = chosen.value
    if (theme !== 'system') return theme
    return systemIsDark.value ? 'night' : 'day'
  })
  const reducedMotion = computed(() => {
    const { motion } = chosen.value
    return motion === 'system' ? systemReducesMotion.value : motion === 'reduced'
  })

  function begin(settings: Settings): void {
    chosen.value = saved = settings
  }

  /** Shows the change at once, and takes it back if it can't be saved. */
  async function change(part: Partial<Settings>): Promise<void> {
    const next = (chosen.value = { ...chosen.value, ...part })
    if (!useMessages().accept(await bridge.saveSettings(next))) return void (chosen.value = saved)
    saved = next
    useMessages().dismissProblems()
  }

  watchEffect(() => sound.setVolumes(chosen.value))
  watchEffect(
    () => {
      const { dataset, style } = document.documentElement
      dataset.theme = daylight.value
      dataset.motion = reducedMotion.value ? 'reduced' : 'full'
      style.setProperty('--text-scale', String(chosen.value.textSize / 100))
      style.setProperty('--large-text', String(chosen.value.textSize > 100))
      style.setProperty('--largest-text', String(chosen.value.textSize > 150))
      style.setProperty('--tempo', String(1 / chosen.value.animationSpeed))
    },
    { flush: 'sync' },
  )

  return { chosen, daylight, reducedMotion, begin, change }
})
