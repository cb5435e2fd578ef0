<script setup lang="ts">
import { Info, Keyboard } from '@lucide/vue'
import { defineAsyncComponent, ref, useId, useTemplateRef, watch } from 'vue'
import { t } from '@shared/translator'
import FieldProblem from './FieldProblem.vue'
import GameButton from './GameButton.vue'

const LetterBoard = defineAsyncComponent(() => import('./LetterBoard.vue'))

const { problem } = defineProps<{
  label: string
  problem?: string
  /** Worth knowing, but no reason to refuse the text. */
  warning?: string
  autofocus?: boolean
  /** Shows the label inside the empty field, where there is no room above it. */
  compact?: boolean
}>()
const text = defineModel<string>({ required: true })

const id = useId()
const input = useTemplateRef('input')
const showLetters = ref(false)

watch(
  () => problem,
  () => problem && input.value?.focus(),
)
</script>

<template>
  <div>
    <label :class="compact ? 'for-readers' : 'field-label'" :for="id">{{ label }}</label>
    <div class="line">
      <input
        :id="id"
        ref="input"
        v-model="text"
        class="text-input"
        type="text"
        dir="auto"
        autocomplete="off"
        :placeholder="compact ? label : undefined"
        :data-autofocus="autofocus || undefined"
        :aria-invalid="Boolean(problem)"
        :aria-describedby="`${id}-problem ${id}-warning`"
      />
      <slot />
      <GameButton
        size="small"
        :icon="Keyboard"
        :label="t('letters.show')"
        :aria-expanded="showLetters"
        @click="showLetters = !showLetters"
      />
    </div>
    <FieldProblem :id="`${id}-problem`" :text="problem" />
    <p :id="`${id}-warning`" class="note warning" aria-live="polite">
      <template v-if="warning"><Info aria-hidden="true" /> {{ warning }}</template>
    </p>
    <LetterBoard v-if="showLetters" v-model="text" />
  </div>
</template>

<style scoped>
.line {
  display: flex;
  align-items: center;
  gap: var(--gap-small);
}

.warning:has(svg) {
  display: flex;
  gap: 0.3rem;
  margin-top: var(--gap-small);
  font-weight: 700;
}
</style>
