<script setup lang="ts">
import { Check } from '@lucide/vue'
import { sound } from '@renderer/audio/sound'

defineProps<{ title: string; detail?: string; chosen: boolean }>()
</script>

<template>
  <button
    type="button"
    class="card-button tile"
    :aria-pressed="chosen"
    :data-autofocus="chosen || undefined"
    @click="sound.play('toggle')"
  >
    <slot />
    <span class="words">
      <strong dir="auto">{{ title }}</strong>
      <span v-if="detail" dir="auto">{{ detail }}</span>
    </span>
    <Check v-if="chosen" aria-hidden="true" />
  </button>
</template>

<style scoped>
.tile {
  display: flex;
  flex: none;
  align-items: center;
  gap: var(--gap-small);
  height: auto;
  min-height: 2.4rem;
  padding: 0.3rem 0.6rem;
  border: 0.12rem solid var(--edge);
  background: var(--paper-raised);
}

[aria-pressed='true'] {
  border-color: var(--outline);
  background: var(--sun);
  color: var(--ink);
}

.words {
  flex: 1;
  min-width: 0;
  font-size: var(--text-small);
}

.words > * {
  display: block;
  overflow: hidden;
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
}

strong {
  font: 600 0.95rem/1.3 var(--font-display);
}
</style>
