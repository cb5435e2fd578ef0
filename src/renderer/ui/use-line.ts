import { computed, shallowRef } from 'vue'

/** A line of text that stays on the screen. It keeps the way to word it, and so follows the language. */
export function useLine() {
  const wording = shallowRef<() => string>()
  const line = computed(() => wording.value?.() ?? '')
  /** With nothing, it empties the line. */
  const say = (words?: () => string): void => void (wording.value = words)
  return { line, say }
}
