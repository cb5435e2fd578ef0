<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { DAYS_KEPT_DELETED, type DeletedTrainer } from '@shared/views'
import { t } from '@shared/translator'
import { deletionText, describeTrainer, playedText } from '@renderer/app/descriptions'
import { tellApart } from '@renderer/app/namesakes'
import { useTrainers } from '@renderer/app/stores/trainers'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import SnapshotCard from './SnapshotCard.vue'
import ItemShelf from '@renderer/components/ItemShelf.vue'

defineProps<{ deleted: readonly DeletedTrainer[] }>()
const emit = defineEmits<{ close: [] }>()

const trainers = useTrainers()

async function bringBack(trainer: DeletedTrainer): Promise<void> {
  emit('close')
  await trainers.bringBack(trainer)
}
</script>

<template>
  <GameDialog
    :title="t('saves.bin')"
    :wide="deleted.length > 3"
    :roomy="deleted.length > 0"
    @close="emit('close')"
  >
    <ItemShelf
      v-slot="{ item }"
      :items="tellApart(deleted, describeTrainer)"
      :hint="t('saves.binHint', { days: DAYS_KEPT_DELETED })"
      :when-empty="t('saves.binEmpty')"
    >
      <SnapshotCard
        :snapshot="item"
        :heading="item.shownName"
        :remarks="[playedText(item), deletionText(item)]"
      >
        <GameButton
          size="small"
          tone="leaf"
          :icon="Undo2"
          :label="t('saves.bringBackNamed', { name: item.label })"
          @click="bringBack(item)"
        >
          {{ t('saves.bringBack') }}
        </GameButton>
      </SnapshotCard>
    </ItemShelf>
  </GameDialog>
</template>
