<script setup lang="ts">
import { Check } from '@lucide/vue'
import { sound } from '../audio/sound'

defineProps<{ label: string }>()
const on = defineModel<boolean>({ required: true })
</script>

<template>
  <label class="choice">
    <input v-model="on" type="checkbox" role="switch" @change="sound.play('toggle')" />
    <span class="track" aria-hidden="true">
      <span class="knob"><Check v-if="on" /></span>
    </span>
    {{ label }}
  </label>
</template>

<style scoped>
.choice {
  display: inline-flex;
  align-items: center;
  gap: var(--gap-small);
  width: fit-content;
  padding-right: var(--gap-small);
  border-radius: var(--radius);
  font: 600 1rem var(--font-display);
}

.track {
  flex: none;
  width: 3rem;
  padding: 0.1rem;
  border: 0.12rem solid var(--edge);
  border-radius: var(--round);
  background: var(--paper-sunk);
}

.knob {
  display: grid;
  place-items: center;
  width: 1.3rem;
  height: 1.3rem;
  border: 0.12rem solid var(--outline);
  border-radius: var(--round);
  background: var(--cream);
  color: var(--ink);
  font-size: 0.65rem;
  transition: translate 120ms;
}

:checked + .track {
  background: var(--leaf);
}

:checked + .track .knob {
  translate: 1.26rem;
}
</style>
