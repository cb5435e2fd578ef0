<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { computed, useId, useTemplateRef, watch } from 'vue'
import { t } from '@shared/translator'
import FieldProblem from '@renderer/ui/FieldProblem.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import { readAmount } from './read-amount'

const { most, problem } = defineProps<{ most: number; problem?: string }>()
const typed = defineModel<string>({ required: true })

const id = useId()
const input = useTemplateRef('input')
const amount = computed(() => readAmount(typed.value))

function step(by: number): void {
  const from = Number.isNaN(amount.value) ? 0 : Math.round(amount.value)
  typed.value = String(Math.max(Math.min(from + by, most), 1))
}

watch(
  () => problem,
  () => problem && input.value?.focus(),
)
</script>

<!-- Not type="number", which drops letters without a word instead of letting us explain. -->
<template>
  <div>
    <label class="field-label" :for="id">{{ t('shop.amount') }}</label>
    <div class="stepper" data-repeatable>
      <GameButton
        tone="peach"
        :icon="Minus"
        :label="t('shop.fewer')"
        effect="move"
        @click="step(-1)"
      />
      <input
        :id="id"
        ref="input"
        v-model="typed"
        class="text-input"
        type="text"
        inputmode="numeric"
        autocomplete="off"
        data-autofocus
        :aria-invalid="Boolean(problem)"
        :aria-describedby="`${id}-problem`"
        @focus="input?.select()"
      />
      <GameButton
        tone="peach"
        :icon="Plus"
        :label="t('shop.more')"
        effect="move"
        @click="step(1)"
      />
    </div>
    <FieldProblem :id="`${id}-problem`" :text="problem" />
  </div>
</template>

<style scoped>
.stepper {
  display: flex;
  align-items: center;
  gap: var(--gap);
}

input {
  height: calc(1.2rem + 2 * var(--unscaled));
  font: 600 calc(1rem + 0.8 * var(--unscaled)) var(--font-display);
  text-align: center;
}
</style>
