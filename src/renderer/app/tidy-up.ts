import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { useRouter } from 'vue-router'

const SCREENS_WORTH_COLLECTING = 20
const PAUSE_MS = 5000

declare global {
  interface Window {
    /** There when main has asked for it. */
    readonly gc?: (options: { flavor: 'last-resort' }) => void
  }
}

/**
 * Screens that have closed leave garbage outside the heap that V8 watches, and in a long game it stops
 * giving that memory back. So it is asked to, when the player pauses. Called once.
 */
export function useTidyUp(): void {
  const router = useRouter()
  let screensClosed = 0

  function collect(): void {
    // It takes a few frames' time, which a game in the arcade would show.
    const isInArcade = router.currentRoute.value.path.startsWith('/arcade')
    if (screensClosed < SCREENS_WORTH_COLLECTING || isInArcade) return
    screensClosed = 0
    window.gc?.({ flavor: 'last-resort' })
  }

  const pause = useTimeoutFn(collect, PAUSE_MS, { immediate: false })
  useEventListener(['keydown', 'pointerdown'], () => pause.start(), { capture: true })
  router.afterEach(() => {
    screensClosed++
    pause.start()
  })
}
