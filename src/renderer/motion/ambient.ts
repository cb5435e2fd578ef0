import { useIntervalFn } from '@vueuse/core'
import { computed, ref, watchEffect, type ComputedRef } from 'vue'
import { useDesktop } from '../stores/desktop'
import { useSettings } from '../stores/settings'

const TICK_MS = 200
const BLINK_EVERY_TICKS = 23

const ticks = ref(0)

/**
 * Moves idle life: breathing, flames, clouds. Without a GPU a running CSS animation redraws 60
 * times a second, so those named `ambient-…` stay paused and are stepped from here instead.
 */
export function useAmbientClock(): void {
  const desktop = useDesktop()
  const settings = useSettings()

  const clock = useIntervalFn(() => {
    ticks.value++
    for (const animation of document.getAnimations()) {
      const isAmbient =
        animation instanceof CSSAnimation && /^ambient-/.test(animation.animationName)
      if (isAmbient && animation.playState === 'paused') {
        animation.currentTime = Number(animation.currentTime) + TICK_MS
      }
    }
  }, TICK_MS)

  watchEffect(() => {
    const alive = desktop.active && !settings.reducedMotion
    document.documentElement.toggleAttribute('data-alive', alive)
    if (alive) return clock.resume()
    clock.pause()
    ticks.value = 0
  })
}

/** True for a moment every few seconds, out of step with everyone else. */
export function useBlink(): ComputedRef<boolean> {
  const offset = Math.floor(Math.random() * BLINK_EVERY_TICKS)
  return computed(() => ticks.value > 0 && (ticks.value + offset) % BLINK_EVERY_TICKS === 0)
}
