<script setup lang="ts">
import type { Roster } from '@game/roster/monster'
import { rankStrengths } from '@game/roster/strengths'
import { computed } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { portraitArt } from '@renderer/art/gallery'
import { t } from '@shared/translator'
import VirtualGrid from '@renderer/ui/VirtualGrid.vue'
import { countText } from '@renderer/app/stores/rosters'
import ArrivalCard from './ArrivalCard.vue'

const { monsters } = defineProps<{
  monsters: Roster
  /** Shown while there are none. */
  advice: string
}>()

const STRANGERS = ['Grass', 'Dragon', 'Water'].map((type) => ({ name: type, type, strength: 400 }))

const ranked = computed(() => rankStrengths(monsters))
const isReranked = computed(() => [...ranked.value].some(([typed, played]) => typed !== played))
</script>

<template>
  <template v-if="monsters.length > 0">
    <h2>{{ countText(monsters.length) }}</h2>
    <VirtualGrid
      v-slot="{ item }"
      class="grid"
      :items="monsters"
      :label="t('rosters.preview.monsters')"
      :cell-width="7"
      :cell-height="isReranked ? 12 : 9.9"
    >
      <ArrivalCard
        :monster="item"
        :in-adventure="isReranked ? ranked.get(item.strength) : undefined"
      />
    </VirtualGrid>
  </template>
  <div v-else class="stack waiting">
    <div class="strangers">
      <ArtImage
        v-for="stranger in STRANGERS"
        :key="stranger.name"
        :art="portraitArt(stranger, 'silhouette')"
      />
    </div>
    <h2>{{ advice }}</h2>
  </div>
</template>

<style scoped>
.grid {
  flex: 1;
}

.waiting {
  max-width: 25rem;
  margin: auto;
  text-align: center;
}

.strangers {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  border-radius: var(--radius);
  background: color-mix(in srgb, var(--lilac) 50%, var(--cream));
}
</style>
