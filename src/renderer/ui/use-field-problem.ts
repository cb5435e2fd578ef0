import type { Refusal } from '@shared/contract'
import { computed, nextTick, shallowRef, watch, type WatchSource } from 'vue'
import { sound } from '../audio/sound'
import { refusalText } from '@shared/translator'

/** A refusal shown at a field until the player changes what is in it. */
export function useFieldProblem(content: WatchSource) {
  const shown = shallowRef<Refusal>()
  const problem = computed(() => shown.value && refusalText(shown.value))
  watch(content, () => (shown.value = undefined), { flush: 'sync' })

  async function show(refusal: Refusal): Promise<void> {
    sound.play('refuse')
    // Emptied first, so that the same refusal twice is announced twice.
    shown.value = undefined
    await nextTick()
    shown.value = refusal
  }

  return { problem, show }
}
