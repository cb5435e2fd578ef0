<script setup lang="ts">
import { FileUp } from '@lucide/vue'
import { t } from '@shared/translator'
import type { TrainerSummary } from '@shared/views'
import { playedText } from '@renderer/app/descriptions'
import { useTrainers } from '@renderer/app/stores/trainers'
import ItemShelf from '@renderer/components/ItemShelf.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import SnapshotCard from './SnapshotCard.vue'

const emit = defineEmits<{ close: []; choose: [trainer: TrainerSummary] }>()

const trainers = useTrainers()
</script>

<template>
  <GameDialog
    :title="t('saves.exportWhom')"
    :close-label="t('common.cancel')"
    :wide="trainers.distinct.length > 3"
    roomy
    @close="emit('close')"
  >
    <ItemShelf v-slot="{ item }" :items="trainers.distinct" :hint="t('saves.exportHint')">
      <SnapshotCard :snapshot="item" :heading="item.shownName" :remarks="[playedText(item)]">
        <GameButton
          size="small"
          tone="sky"
          :icon="FileUp"
          :label="t('saves.exportNamed', { name: item.label })"
          @click="emit('choose', item)"
        >
          {{ t('saves.export') }}
        </GameButton>
      </SnapshotCard>
    </ItemShelf>
  </GameDialog>
</template>
