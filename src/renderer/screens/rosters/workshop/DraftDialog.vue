<script setup lang="ts">
import { nextTick, ref } from 'vue'
import { t } from '@shared/translator'
import ConfirmDialog from '@renderer/ui/ConfirmDialog.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import { useWorkInHand } from './work-in-hand'

const { changed } = defineProps<{ title: string; changed: boolean }>()
const emit = defineEmits<{ close: [] }>()

const isAsking = ref(false)

/** The question closes first, so that focus finds its way back to what opened the dialog. */
async function discard(): Promise<void> {
  isAsking.value = false
  await nextTick()
  emit('close')
}

useWorkInHand(() => changed)
</script>

<!-- A dialog whose work is not in the workshop yet, so that Undo could not bring it back. -->
<template>
  <GameDialog
    :title="title"
    :close-label="t('common.cancel')"
    @close="changed ? (isAsking = true) : emit('close')"
  >
    <slot />
    <ConfirmDialog
      v-if="isAsking"
      :title="t('rosters.unsaved.draftQuestion')"
      :close-label="t('rosters.unsaved.stay')"
      :confirm-label="t('rosters.unsaved.discard')"
      @confirm="discard"
      @close="isAsking = false"
    >
      <p>{{ t('rosters.unsaved.draftWarning') }}</p>
    </ConfirmDialog>
    <template #actions><slot name="actions" /></template>
  </GameDialog>
</template>
