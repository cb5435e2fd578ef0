<script setup lang="ts" generic="Value extends string | number">
import { Check } from '@lucide/vue'
import { useId, type Component } from 'vue'
import { sound } from '../audio/sound'

defineProps<{
  legend: string
  options: readonly Value[]
  labelOf: (option: Value) => string
  /** For a label that is not in the page's language. */
  languageOf?: (option: Value) => string | undefined
  iconOf?: (option: Value) => Component | undefined
  /** For a group whose place on the screen says what it is. */
  unlabelled?: boolean
  autofocus?: boolean
}>()
const chosen = defineModel<Value>({ required: true })

const name = useId()
</script>

<template>
  <fieldset>
    <legend :class="unlabelled ? 'for-readers' : 'field-label'">{{ legend }}</legend>
    <div class="options">
      <label v-for="option in options" :key="option" class="choice" :lang="languageOf?.(option)">
        <input
          v-model="chosen"
          type="radio"
          :name="name"
          :value="option"
          :data-autofocus="(autofocus && option === chosen) || undefined"
          @change="sound.play('toggle')"
        />
        <Check v-if="option === chosen" aria-hidden="true" />
        <component :is="iconOf(option)" v-else-if="iconOf?.(option)" aria-hidden="true" />
        {{ labelOf(option) }}
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
.options {
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap-small);
}

.choice {
  display: flex;
  flex: auto;
  align-items: center;
  justify-content: center;
  gap: 0.25rem;
  min-height: calc(1.5rem + 0.6 * var(--unscaled));
  padding: 0 calc(0.6 * var(--unscaled));
  border: 0.12rem solid var(--edge);
  border-radius: var(--radius-small);
  background: var(--paper-raised);
  font: 500 0.9rem var(--font-display);
}

.choice:has(:checked) {
  border-color: var(--outline);
  background: var(--sun);
  color: var(--ink);
  font-weight: 600;
}
</style>
