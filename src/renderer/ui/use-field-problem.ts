import type { Refusal } from '@shared/contract'
import { nextTick, ref, watch, type WatchSource } from 'vue'
import { sound } from '../audio/sound'
import { refusalText } from '@shared/translator'

/** A refusal shown at a field until the player changes what is in it. */
export function useFieldProblem(content: WatchSource) {
  const problem = ref<string>()
  watch(content, () => (problem.value = undefined), { flush: 'sync' })

  async function show(refusal: Refusal): Promise<void> {
    sound.play('refuse')
    // Emptied first, so that the same refusal twice is announced twice.
    problem.value = undefined
    await nextTick()
    problem.value = refusalText(refusal)
  }

  return { problem, show }
}
