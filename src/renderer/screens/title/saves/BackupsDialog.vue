<script setup lang="ts">
import { History } from '@lucide/vue'
import type { BackupSummary, TrainerSummary } from '@shared/views'
import { computed, nextTick, shallowRef } from 'vue'
import { formatSeries, formatTime, t } from '@shared/translator'
import { partyText, progressFacts } from '@renderer/app/descriptions'
import { tellApart, type Distinct } from '@renderer/app/namesakes'
import { useTrainers } from '@renderer/app/stores/trainers'
import ConfirmDialog from '@renderer/ui/ConfirmDialog.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import SnapshotCard from './SnapshotCard.vue'
import ItemShelf from '@renderer/components/ItemShelf.vue'

const { trainer, backups } = defineProps<{
  trainer: Distinct<TrainerSummary>
  backups: readonly BackupSummary[]
}>()
const emit = defineEmits<{ close: [] }>()

const trainers = useTrainers()
/** A backup goes by its time. */
const moments = computed(() =>
  tellApart(
    backups.map((backup) => ({ name: formatTime(backup.playedAt), backup })),
    ({ backup }) => formatSeries([...progressFacts(backup), partyText(backup)]),
  ),
)
const chosen = shallowRef<(typeof moments.value)[number]>()

async function restore(backup: BackupSummary): Promise<void> {
  chosen.value = undefined
  await nextTick()
  emit('close')
  await trainers.restore(trainer, backup)
}
</script>

<template>
  <GameDialog
    :title="t('saves.backups', { name: trainer.shownName })"
    :description="trainer.details"
    :roomy="backups.length > 0"
    :wide="backups.length > 3"
    @close="emit('close')"
  >
    <p v-if="trainer.hasNamesake" class="note typed">{{ trainer.details }}</p>
    <ItemShelf
      v-slot="{ item }"
      :items="moments"
      :hint="t('saves.backupsHint')"
      :when-empty="t('saves.noBackups')"
      :host="trainer.look"
    >
      <SnapshotCard
        :snapshot="item.backup"
        :heading="item.shownName"
        :remarks="
          item.backup.reason === 'routine' ? [] : [t(`saves.reasons.${item.backup.reason}`)]
        "
      >
        <GameButton
          size="small"
          tone="leaf"
          :icon="History"
          :label="t('saves.restoreFrom', { time: item.label })"
          @click="chosen = item"
        >
          {{ t('saves.restore') }}
        </GameButton>
      </SnapshotCard>
    </ItemShelf>
  </GameDialog>
  <ConfirmDialog
    v-if="chosen"
    :title="t('saves.restoreQuestion', { time: chosen.shownName })"
    :description="chosen.details"
    :confirm-label="t('saves.restore')"
    tone="sun"
    @confirm="restore(chosen.backup)"
    @close="chosen = undefined"
  >
    <SnapshotCard :snapshot="chosen.backup" :heading="trainer.shownName" />
    <p>{{ t('saves.restoreWarning') }}</p>
  </ConfirmDialog>
</template>
