<script setup lang="ts">
import { Play, Plus } from '@lucide/vue'
import type { TrainerSummary } from '@shared/views'
import ArtImage from '@renderer/art/ArtImage.vue'
import { portraitArt, trainerArt } from '@renderer/art/gallery'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import TrainerRow from './TrainerRow.vue'
import { useTrainers } from '@renderer/app/stores/trainers'

defineProps<{ latest: TrainerSummary }>()
const emit = defineEmits<{ new: [] }>()

const trainers = useTrainers()
</script>

<template>
  <div class="latest">
    <ArtImage :art="trainerArt('wave', latest.name)" />
    <div>
      <p class="note">{{ t('title.welcome') }}</p>
      <h2 class="typed">{{ latest.name }}</h2>
      <div class="party">
        <ArtImage
          v-for="(monster, place) in latest.party"
          :key="place"
          :art="portraitArt(monster)"
          :label="monster.name"
        />
      </div>
    </div>
  </div>
  <GameButton tone="sun" size="large" :icon="Play" data-autofocus @click="trainers.open(latest)">
    {{ t('title.continue') }}
  </GameButton>
  <div class="row spread">
    <h2>{{ t('title.trainers') }}</h2>
    <GameButton size="small" tone="leaf" :icon="Plus" @click="emit('new')">
      {{ t('title.newTrainer') }}
    </GameButton>
  </div>
  <ul class="scrolls list">
    <TrainerRow v-for="trainer in trainers.list.trainers" :key="trainer.id" :trainer="trainer" />
  </ul>
</template>

<style scoped>
.latest {
  display: grid;
  grid-template-columns: calc(1.5rem + 4 * var(--unscaled)) minmax(0, 1fr);
  align-items: center;
  gap: var(--gap-small);
}

.latest h2 {
  font-size: var(--text-heading);
}

.party {
  display: grid;
  grid-template-columns: repeat(6, minmax(0, calc(0.8rem + 1.5 * var(--unscaled))));
}

.list {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--gap-small);
  min-height: 3.8rem;
}
</style>
