import { useIntervalFn } from '@vueuse/core'
import { computed, ref, watchEffect, type ComputedRef } from 'vue'
import { useDesktop } from '@renderer/app/stores/desktop'
import { useSettings } from '@renderer/app/stores/settings'

const TICK_MS = 200
const BLINK_EVERY_TICKS = 23

const ticks = ref(0)

const isStepped = (animation: Animation): boolean =>
  animation instanceof CSSAnimation &&
  animation.animationName.startsWith('ambient-') &&
  animation.playState === 'paused'

/**
 * Moves idle life: breathing, flames, clouds. Without a GPU a running CSS animation redraws 60
 * times a second, so those named `ambient-…` stay paused and are stepped from here instead.
 */
export function useAmbientClock(): void {
  const desktop = useDesktop()
  const settings = useSettings()

  const clock = useIntervalFn(() => {
    ticks.value++
    // All are read before any is set, as each read after a change recalculates styles.
    const stepped = document
      .getAnimations()
      .filter(isStepped)
      .map((animation) => ({ animation, time: Number(animation.currentTime) }))
    for (const { animation, time } of stepped) animation.currentTime = time + TICK_MS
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
