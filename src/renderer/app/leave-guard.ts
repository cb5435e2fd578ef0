import { whenever } from '@vueuse/core'
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue'
import { onBeforeRouteLeave } from 'vue-router'
import { bridge } from './bridge'
import { useDesktop } from './stores/desktop'

/** Whether the screen holds something that would be lost with the page. */
export const isGuarded = ref(false)

function guard(isOn: boolean): void {
  isGuarded.value = isOn
  void bridge.guardClosing(isOn)
}

/**
 * Holds back leaving the screen, closing the window and quitting while something is unsaved. The
 * screen sees `isLeaving`, and either saves, which lets the player go, or asks and calls `answer`.
 */
export function useLeaveGuard(isUnsaved: () => boolean) {
  const desktop = useDesktop()
  const settle = shallowRef<(mayLeave: boolean) => void>()

  function answer(mayLeave: boolean): void {
    settle.value?.(mayLeave)
    settle.value = undefined
  }

  function ask(): Promise<boolean> {
    answer(false)
    // Settings or help would cover the question.
    desktop.overlay = undefined
    return new Promise((resolve) => (settle.value = resolve))
  }

  async function askToQuit(): Promise<void> {
    // This also shows main that the page is alive.
    guard(isUnsaved())
    if (!(await ask())) return
    guard(false)
    desktop.quit()
  }

  onBeforeRouteLeave(() => !isUnsaved() || ask())
  watch(isUnsaved, guard, { immediate: true })
  whenever(
    () => settle.value && !isUnsaved(),
    () => answer(true),
  )
  const stopListening = bridge.onNotice(({ type }) => type === 'closing' && void askToQuit())
  onScopeDispose(() => {
    stopListening()
    guard(false)
  })

  return { isLeaving: computed(() => settle.value !== undefined), answer }
}
