<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { ref, useId } from 'vue'

defineProps<{
  /** What a screen reader hears in place of the face. */
  label: string
  meaning: string
}>()

const id = useId()
/** Not `:hover`, or a mouse left lying there would cover the monsters of one who plays by keys. */
const isPointed = ref(false)
useEventListener('keydown', () => (isPointed.value = false), { capture: true })
</script>

<!-- Explains its face while it is pointed at or has focus. -->
<template>
  <span
    class="term"
    :class="{ pointed: isPointed }"
    tabindex="0"
    role="img"
    :aria-label="label"
    :aria-describedby="id"
    @pointermove="isPointed = true"
    @pointerleave="isPointed = false"
    @mousedown.prevent
  >
    <slot />
    <span :id="id" class="tip typed" role="tooltip">{{ meaning }}</span>
  </span>
</template>

<style scoped>
.term {
  cursor: help;
  anchor-name: --term;
  anchor-scope: --term;
}

.tip {
  position: fixed;
  z-index: 10;
  display: none;
  width: max-content;
  max-width: min(19rem, 90vw);
  margin: 0.5rem;
  padding: var(--gap-small) var(--gap);
  border: var(--line) solid var(--cream);
  border-radius: var(--radius);
  background: var(--ink);
  color: var(--cream);
  font: 600 0.85rem / 1.3 var(--font-body);
  text-align: start;
  pointer-events: none;
  position-anchor: --term;
  position-area: bottom span-all;
  position-try-fallbacks: flip-block;
}

.term:is(.pointed, :focus) > .tip {
  display: block;
}
</style>
