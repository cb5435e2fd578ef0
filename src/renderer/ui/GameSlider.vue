<script setup lang="ts">
import { useId } from 'vue'
import { formatChance } from '@shared/translator'

defineProps<{ label: string }>()
/** From 0 to 1. */
const share = defineModel<number>({ required: true })

const id = useId()
</script>

<template>
  <div>
    <div class="row spread">
      <label class="field-label" :for="id">{{ label }}</label>
      <span aria-hidden="true">{{ formatChance(share) }}</span>
    </div>
    <input
      :id="id"
      v-model.number="share"
      type="range"
      min="0"
      max="1"
      step="0.05"
      :aria-valuetext="formatChance(share)"
      :style="{ '--filled': `${share * 100}%` }"
    />
  </div>
</template>

<style scoped>
input {
  display: block;
  width: 100%;
  height: 1.7rem;
  border-radius: var(--round);
  appearance: none;
  cursor: pointer;
}

input::-webkit-slider-runnable-track {
  height: 0.9rem;
  border: 0.12rem solid var(--edge);
  border-radius: var(--round);
  background: linear-gradient(to right, var(--leaf) var(--filled), var(--paper-sunk) 0);
}

input::-webkit-slider-thumb {
  width: 1.6rem;
  height: 1.6rem;
  margin-top: -0.47rem;
  border: var(--line) solid var(--outline);
  border-radius: var(--round);
  background: var(--sun);
  appearance: none;
}
</style>
