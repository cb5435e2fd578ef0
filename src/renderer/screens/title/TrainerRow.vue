<script setup lang="ts">
import { History, Pencil, Trash2 } from '@lucide/vue'
import { DAYS_KEPT_DELETED, type BackupSummary, type TrainerSummary } from '@shared/views'
import { defineAsyncComponent, ref, shallowRef, useId } from 'vue'
import { playedText } from '@renderer/app/descriptions'
import type { Distinct } from '@renderer/app/namesakes'
import ArtImage from '@renderer/art/ArtImage.vue'
import { trainerArt } from '@renderer/art/gallery'
import { formatDate, formatTime, t } from '@shared/translator'
import ConfirmDialog from '@renderer/ui/ConfirmDialog.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import NameDialog from '@renderer/ui/NameDialog.vue'
import { useTrainers } from '@renderer/app/stores/trainers'
import PartyFaces from './PartyFaces.vue'
import SnapshotCard from './saves/SnapshotCard.vue'

const BackupsDialog = defineAsyncComponent(() => import('./saves/BackupsDialog.vue'))

const { trainer } = defineProps<{ trainer: Distinct<TrainerSummary>; hasArrived: boolean }>()

const trainers = useTrainers()
const summaryId = useId()
const asking = ref<'rename' | 'delete'>()
const backups = shallowRef<readonly BackupSummary[]>()

async function showBackups(): Promise<void> {
  backups.value = await trainers.backupsOf(trainer)
}

async function remove(): Promise<void> {
  asking.value = undefined
  await trainers.remove(trainer)
}
</script>

<template>
  <li>
    <div class="who">
      <button
        class="card-button"
        :aria-label="t('title.playAs', { name: trainer.label })"
        :aria-describedby="trainer.hasNamesake ? undefined : summaryId"
        :data-autofocus="hasArrived || undefined"
        @click="trainers.open(trainer)"
      />
      <ArtImage :art="trainerArt('stand', trainer.look)" />
      <div class="words">
        <strong class="typed">{{ trainer.shownName }}</strong>
        <span :id="summaryId" class="note">
          {{
            t('title.summary', {
              rules: t(`title.${trainer.rules}`),
              date: (trainer.hasNamesake ? formatTime : formatDate)(trainer.playedAt),
            })
          }}
        </span>
        <PartyFaces v-if="trainer.hasNamesake" class="party" :party="trainer.party" />
      </div>
    </div>
    <GameButton
      size="small"
      :icon="Pencil"
      :label="t('title.rename', { name: trainer.label })"
      @click="asking = 'rename'"
    />
    <GameButton
      size="small"
      :icon="History"
      :label="t('saves.backups', { name: trainer.label })"
      @click="showBackups"
    />
    <GameButton
      size="small"
      :icon="Trash2"
      :label="t('title.delete', { name: trainer.label })"
      @click="asking = 'delete'"
    />

    <BackupsDialog
      v-if="backups"
      :trainer="trainer"
      :backups="backups"
      @close="backups = undefined"
    />
    <NameDialog
      v-if="asking === 'rename'"
      :title="t('title.rename', { name: trainer.shownName })"
      :description="trainer.details"
      :label="t('title.name')"
      :confirm-label="t('title.saveName')"
      :current="trainer.name"
      :save="(name) => trainers.rename(trainer, name)"
      :warn="(name) => trainers.nameWarning(name, trainer.id)"
      @close="asking = undefined"
    >
      <SnapshotCard
        v-if="trainer.hasNamesake"
        :snapshot="trainer"
        :heading="trainer.shownName"
        :remarks="[playedText(trainer)]"
      />
    </NameDialog>
    <ConfirmDialog
      v-if="asking === 'delete'"
      :title="t('title.deleteQuestion', { name: trainer.shownName })"
      :description="trainer.details"
      :confirm-label="t('title.confirmDelete')"
      @confirm="remove"
      @close="asking = undefined"
    >
      <SnapshotCard
        :snapshot="trainer"
        :heading="trainer.shownName"
        :remarks="[playedText(trainer)]"
      />
      <p>{{ t('title.deleteWarning') }}</p>
      <p class="note">{{ t('saves.deleteHint', { days: DAYS_KEPT_DELETED }) }}</p>
    </ConfirmDialog>
  </li>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  gap: 0.3rem;
}

.who {
  position: relative;
  display: grid;
  flex: 1;
  grid-template-columns: 2.2rem minmax(0, 1fr);
  align-items: center;
  gap: 0.1rem;
  min-width: 0;
  padding: 0.3rem 0.2rem;
  border-radius: var(--radius);
  background: var(--paper-sunk);
  line-height: 1.15;
  transition: translate 90ms;
}

.who:hover,
.who:focus-within {
  translate: 0 -0.15rem;
}

/* It lies over the card, so that the date is its description and not part of its name. */
.who > button {
  position: absolute;
  z-index: 1;
  inset: 0;
  translate: none;
}

.words > :not(.party) {
  display: block;
}

.party {
  grid-auto-columns: minmax(0, 1.7rem);
}
</style>
