<script setup lang="ts">
import { t } from '@shared/translator'
import GameButton, { type Tone } from './GameButton.vue'
import GameDialog from './GameDialog.vue'

const { tone = 'coral' } = defineProps<{
  title: string
  confirmLabel: string
  /** The words for no, where "Cancel" would be unclear. */
  closeLabel?: string
  tone?: Tone
}>()
const emit = defineEmits<{ confirm: []; close: [] }>()
</script>

<!-- A question of yes or no, with focus on no. -->
<template>
  <GameDialog
    :title="title"
    :close-label="closeLabel ?? t('common.cancel')"
    cautious
    @close="emit('close')"
  >
    <slot />
    <template #actions>
      <GameButton :tone="tone" destructive @click="emit('confirm')">{{ confirmLabel }}</GameButton>
    </template>
  </GameDialog>
</template>
