<script setup lang="ts">
import type { AdventureView } from '@game/adventure/view'
import ArtImage from '@renderer/art/ArtImage.vue'
import { characterArt, HEART, portraitArt } from '@renderer/art/gallery'
import { t } from '@shared/translator'
import GameDialog from '@renderer/ui/GameDialog.vue'
import { playAdventure, useWorld } from '../play'
import { secretArt } from '../prop-art'

const { exchange } = defineProps<{ exchange: NonNullable<AdventureView['whatsNew']> }>()

const { habitats, finale } = useWorld()
const topics = {
  duels: portraitArt(habitats[0]?.guardian ?? finale, 'silhouette'),
  bond: HEART,
  habitats: secretArt('fields', false),
  people: characterArt('mentor', 'glad', 'face'),
}
const gains = exchange.bond === 0 ? 'coins' : exchange.coins === 0 ? 'bond' : 'both'
</script>

<template>
  <GameDialog
    :title="t('whatsNew.title')"
    :close-label="t('whatsNew.close')"
    roomy
    @close="playAdventure({ type: 'dismiss-whats-new' })"
  >
    <p class="kept">
      {{ t('whatsNew.kept') }}
      {{ exchange.essence > 0 ? t(`whatsNew.essence.${gains}`, exchange) : '' }}
    </p>
    <ul>
      <li v-for="(art, topic) in topics" :key="topic" class="well">
        <ArtImage :art="art" />
        <div>
          <h3>{{ t(`whatsNew.${topic}.heading`) }}</h3>
          <p>{{ t(`whatsNew.${topic}.text`) }}</p>
        </div>
      </li>
    </ul>
  </GameDialog>
</template>

<style scoped>
.kept {
  color: var(--text-good);
  font: 500 1rem var(--font-display);
}

ul {
  display: grid;
  gap: var(--gap-small);
}

li {
  display: grid;
  grid-template-columns: calc(1rem + 3 * var(--unscaled)) minmax(0, 1fr);
  align-items: center;
  gap: var(--gap);
  padding: var(--gap-small) var(--gap);
  font-size: 0.9rem;
}

.art {
  border-radius: var(--radius-small);
  background: var(--cream);
}

h3 {
  font-size: 1.05rem;
}
</style>
