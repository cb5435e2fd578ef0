<script setup lang="ts">
import type { Refusal } from '@shared/contract'
import { ref } from 'vue'
import { t } from '@shared/translator'
import GameButton from './GameButton.vue'
import GameDialog from './GameDialog.vue'
import TextField from './TextField.vue'
import { useFieldProblem } from './use-field-problem'

const { current, save } = defineProps<{
  title: string
  label: string
  confirmLabel: string
  current: string
  warn?: (name: string) => string | undefined
  /** The dialog closes unless this gives a refusal. */
  save: (name: string) => Promise<Refusal | undefined>
}>()
const emit = defineEmits<{ close: [] }>()

const name = ref(current)
const { problem, show } = useFieldProblem(name)

async function submit(): Promise<void> {
  const refusal = await save(name.value)
  if (refusal) await show(refusal)
  else emit('close')
}
</script>

<template>
  <GameDialog :title="title" :close-label="t('common.cancel')" @close="emit('close')">
    <slot />
    <form novalidate @submit.prevent="submit">
      <TextField
        v-model="name"
        :label="label"
        :problem="problem"
        :warning="warn?.(name)"
        autofocus
      />
    </form>
    <slot name="after" />
    <template #actions>
      <GameButton tone="sun" @click="submit">{{ confirmLabel }}</GameButton>
    </template>
  </GameDialog>
</template>
