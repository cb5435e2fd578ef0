import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { effectScope } from 'vue'
import { useGlobalCommands } from '@renderer/input/commands'

const PAUSE_MILLISECONDS = 600

/**
 * Somebody who hurries through a scene presses once or twice more than it has lines. Until they
 * pause, those presses choose nothing on the screen that follows. `button` is where Next was.
 */
export function dropStrayPresses(button: DOMRect): void {
  const scope = effectScope(true)
  scope.run(() => {
    const { start: waitAgain } = useTimeoutFn(() => scope.stop(), PAUSE_MILLISECONDS)
    useGlobalCommands({ confirm: () => waitAgain() })
    useEventListener(
      ['mousedown', 'click'],
      (event) => {
        const { x, y } = event
        if (x < button.left || x > button.right || y < button.top || y > button.bottom) return
        event.preventDefault()
        event.stopPropagation()
        waitAgain()
      },
      { capture: true },
    )
  })
}
