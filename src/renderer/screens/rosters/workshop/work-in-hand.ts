import { onScopeDispose, ref, watch } from 'vue'

/** Whether an open dialog holds work that has not reached the workshop yet. */
export const hasWorkInHand = ref(false)

export function useWorkInHand(isInHand: () => boolean): void {
  watch(isInHand, (isSo) => (hasWorkInHand.value = isSo), { immediate: true })
  onScopeDispose(() => (hasWorkInHand.value = false))
}
