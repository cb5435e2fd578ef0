<script setup lang="ts">
import { DAYS_KEPT_DELETED, type Snapshot } from '@shared/views'
import { t } from '@shared/translator'
import { namesakesOf } from '@shared/same-name'
import { computed } from 'vue'
import { playedText } from '@renderer/app/descriptions'
import { useTrainers } from '@renderer/app/stores/trainers'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import SnapshotCard from './SnapshotCard.vue'

const { here } = defineProps<{ here: Snapshot; incoming: Snapshot }>()
const emit = defineEmits<{ close: []; choose: [replace: boolean] }>()

const trainers = useTrainers()
const count = computed(() => namesakesOf(here.name, trainers.list.trainers).length)
</script>

<template>
  <GameDialog
    :title="t('saves.namesake', { name: here.name })"
    :close-label="t('common.cancel')"
    roomy
    cautious
    @close="emit('close')"
  >
    <SnapshotCard :snapshot="here" :heading="t('saves.here')" :remarks="[playedText(here)]" />
    <SnapshotCard
      :snapshot="incoming"
      :heading="t('saves.incoming')"
      :remarks="[playedText(incoming)]"
    />
    <p v-if="count > 1">{{ t('saves.namesakes', { count }) }}</p>
    <p class="note">{{ t('saves.namesakeHint', { days: DAYS_KEPT_DELETED }) }}</p>
    <template #actions>
      <GameButton tone="coral" destructive @click="emit('choose', true)">{{
        t('saves.replace')
      }}</GameButton>
      <GameButton tone="leaf" @click="emit('choose', false)">{{ t('saves.keepBoth') }}</GameButton>
    </template>
  </GameDialog>
</template>
