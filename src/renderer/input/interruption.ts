import { createEventHook, whenever } from '@vueuse/core'
import { useDesktop } from '@renderer/app/stores/desktop'
import { releaseAll } from './commands'
import { topLayer } from './layers'

const interruptions = createEventHook()

/** The player has lost a control. A key that is let go meanwhile sends no keyup to the page. */
export function interrupt(): void {
  releaseAll()
  void interruptions.trigger()
}

/**
 * For a screen that moves on by itself. While the component lives, `pause` is called whenever
 * another window, the menu bar or a dialog takes the keys, or a pad is unplugged.
 */
export function onInterruption(pause: () => void): void {
  const desktop = useDesktop()
  interruptions.on(pause)
  whenever(() => !desktop.active || desktop.overlay || topLayer.value, pause, { immediate: true })
}
