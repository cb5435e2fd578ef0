<script setup lang="ts">
import { FileUp, History } from '@lucide/vue'
import type { BackupSummary, TrainerSummary } from '@shared/views'
import { nextTick, shallowRef } from 'vue'
import { formatTime, t } from '@shared/translator'
import { useTrainers } from '@renderer/app/stores/trainers'
import ConfirmDialog from '@renderer/ui/ConfirmDialog.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import SnapshotCard from './SnapshotCard.vue'
import SnapshotShelf from './SnapshotShelf.vue'

const { trainer } = defineProps<{ trainer: TrainerSummary; backups: readonly BackupSummary[] }>()
const emit = defineEmits<{ close: [] }>()

const trainers = useTrainers()
const chosen = shallowRef<BackupSummary>()

async function restore(backup: BackupSummary): Promise<void> {
  chosen.value = undefined
  await nextTick()
  emit('close')
  await trainers.restore(trainer, backup)
}
</script>

<template>
  <GameDialog
    :title="t('saves.backups', { name: trainer.name })"
    :wide="backups.length > 3"
    @close="emit('close')"
  >
    <SnapshotShelf
      v-slot="{ item }"
      :items="backups"
      :hint="t('saves.backupsHint')"
      :when-empty="t('saves.noBackups')"
      :host="trainer.name"
    >
      <SnapshotCard
        :snapshot="item"
        :heading="formatTime(item.playedAt)"
        :remark="item.reason === 'routine' ? undefined : t(`saves.reasons.${item.reason}`)"
      >
        <GameButton
          size="small"
          tone="leaf"
          :icon="History"
          :label="t('saves.restoreFrom', { time: formatTime(item.playedAt) })"
          @click="chosen = item"
        >
          {{ t('saves.restore') }}
        </GameButton>
      </SnapshotCard>
    </SnapshotShelf>
    <template #actions>
      <GameButton tone="sky" :icon="FileUp" @click="trainers.exportToFile(trainer)">
        {{ t('saves.export') }}
      </GameButton>
    </template>
  </GameDialog>
  <ConfirmDialog
    v-if="chosen"
    :title="t('saves.restoreQuestion', { time: formatTime(chosen.playedAt) })"
    :confirm-label="t('saves.restore')"
    tone="sun"
    @confirm="restore(chosen)"
    @close="chosen = undefined"
  >
    <SnapshotCard :snapshot="chosen" :heading="trainer.name" />
    <p>{{ t('saves.restoreWarning') }}</p>
  </ConfirmDialog>
</template>
