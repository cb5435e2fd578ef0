<script setup lang="ts">
import { DAYS_KEPT_DELETED, type Snapshot } from '@shared/views'
import { formatTime, t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import SnapshotCard from './SnapshotCard.vue'

defineProps<{ here: Snapshot; incoming: Snapshot }>()
const emit = defineEmits<{ close: []; choose: [replace: boolean] }>()
</script>

<template>
  <GameDialog
    :title="t('saves.namesake', { name: here.name })"
    :close-label="t('common.cancel')"
    cautious
    @close="emit('close')"
  >
    <SnapshotCard :snapshot="here" :heading="t('saves.here')" :remark="formatTime(here.playedAt)" />
    <SnapshotCard
      :snapshot="incoming"
      :heading="t('saves.incoming')"
      :remark="formatTime(incoming.playedAt)"
    />
    <p class="note">{{ t('saves.namesakeHint', { days: DAYS_KEPT_DELETED }) }}</p>
    <template #actions>
      <GameButton tone="coral" destructive @click="emit('choose', true)">{{
        t('saves.replace')
      }}</GameButton>
      <GameButton tone="leaf" @click="emit('choose', false)">{{ t('saves.keepBoth') }}</GameButton>
    </template>
  </GameDialog>
</template>
