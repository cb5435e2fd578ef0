<script setup lang="ts">
import { Play, Plus } from '@lucide/vue'
import type { TrainerSummary } from '@shared/views'
import { playedText } from '@renderer/app/descriptions'
import type { Distinct } from '@renderer/app/namesakes'
import ArtImage from '@renderer/art/ArtImage.vue'
import { trainerArt } from '@renderer/art/gallery'
import { t } from '@shared/translator'
import LookButton from '@renderer/components/people/LookButton.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import PartyFaces from './PartyFaces.vue'
import TrainerRow from './TrainerRow.vue'
import { useTrainers } from '@renderer/app/stores/trainers'

defineProps<{ latest: Distinct<TrainerSummary>; arrived?: string }>()
const emit = defineEmits<{ new: [] }>()

const trainers = useTrainers()
</script>

<template>
  <div class="latest">
    <ArtImage :art="trainerArt('wave', latest.look)" />
    <div>
      <p class="note">{{ t('title.welcome') }}</p>
      <h2 class="typed">{{ latest.shownName }}</h2>
      <p v-if="latest.hasNamesake" class="note">{{ playedText(latest) }}</p>
      <PartyFaces :party="latest.party" />
    </div>
    <LookButton :trainer="latest" />
  </div>
  <GameButton
    tone="sun"
    size="large"
    :icon="Play"
    :aria-description="latest.label"
    :data-autofocus="!arrived || undefined"
    @click="trainers.open(latest)"
  >
    {{ t('title.continue') }}
  </GameButton>
  <div class="row spread">
    <h2>{{ t('title.trainers') }}</h2>
    <GameButton size="small" tone="leaf" :icon="Plus" @click="emit('new')">
      {{ t('title.newTrainer') }}
    </GameButton>
  </div>
  <ul class="scrolls list">
    <TrainerRow
      v-for="trainer in trainers.distinct"
      :key="trainer.id"
      :trainer="trainer"
      :has-arrived="trainer.id === arrived"
    />
  </ul>
</template>

<style scoped>
.latest {
  display: grid;
  grid-template-columns: calc(1.5rem + 4 * var(--unscaled)) minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--gap-small);
}

.latest h2 {
  font-size: var(--text-heading);
}

.list {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--gap-small);
  min-height: 3.8rem;
}
</style>
