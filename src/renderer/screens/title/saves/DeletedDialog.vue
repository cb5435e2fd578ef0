<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { DAYS_KEPT_DELETED, type DeletedTrainer } from '@shared/views'
import { formatDate, t } from '@shared/translator'
import { useTrainers } from '@renderer/app/stores/trainers'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import SnapshotCard from './SnapshotCard.vue'
import SnapshotShelf from './SnapshotShelf.vue'

defineProps<{ deleted: readonly DeletedTrainer[] }>()
const emit = defineEmits<{ close: [] }>()

const trainers = useTrainers()

async function bringBack(trainer: DeletedTrainer): Promise<void> {
  emit('close')
  await trainers.bringBack(trainer)
}
</script>

<template>
  <GameDialog :title="t('saves.bin')" :wide="deleted.length > 3" @close="emit('close')">
    <SnapshotShelf
      v-slot="{ item }"
      :items="deleted"
      :hint="t('saves.binHint', { days: DAYS_KEPT_DELETED })"
      :when-empty="t('saves.binEmpty')"
      host=""
    >
      <SnapshotCard
        :snapshot="item"
        :heading="item.name"
        :remark="item.deletedAt ? t('saves.deletedOn', { date: formatDate(item.deletedAt) }) : ''"
      >
        <GameButton
          size="small"
          tone="leaf"
          :icon="Undo2"
          :label="t('saves.bringBackNamed', { name: item.name })"
          @click="bringBack(item)"
        >
          {{ t('saves.bringBack') }}
        </GameButton>
      </SnapshotCard>
    </SnapshotShelf>
  </GameDialog>
</template>
