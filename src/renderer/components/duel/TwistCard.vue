<script setup lang="ts">
import type { TwistId } from '@game/duel/twists/twists'
import { paragraph } from './terms'
import { twistMeaning, twistName, twistState } from './twist-words'
import TwistIcon from './TwistIcon.vue'

defineProps<{
  id: TwistId
  /** In a duel, the round whose state it tells. */
  round?: number
}>()
</script>

<!-- Spans alone, so that it can be the face of a button. -->
<template>
  <span class="twist-card">
    <TwistIcon :id="id" />
    <span class="words">
      <strong>{{ twistName(id) }}</strong>
      <span>{{ paragraph(twistMeaning(id), round && twistState(id, round)?.sentence) }}</span>
      <slot />
    </span>
  </span>
</template>

<style scoped>
.twist-card {
  display: grid;
  grid-template-columns: var(--medallion, calc(3.2 * var(--unscaled))) minmax(0, 1fr);
  align-items: center;
  gap: var(--gap-small);
  text-align: start;
}

.words {
  display: grid;
  font: 600 var(--text-small) / 1.25 var(--font-body);
}

strong {
  font: 600 1.05rem / 1.2 var(--font-display);
}
</style>
