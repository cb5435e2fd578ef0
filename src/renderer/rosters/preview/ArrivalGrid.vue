<script setup lang="ts">
import type { Roster } from '@game/roster/monster'
import ArtImage from '../../art/ArtImage.vue'
import { portraitArt } from '../../art/gallery'
import { sound } from '../../audio/sound'
import { formatNumber, t } from '../../i18n'
import MonsterCard from '../../ui/MonsterCard.vue'
import RarityStars from '../../ui/RarityStars.vue'
import VirtualGrid from '../../ui/VirtualGrid.vue'
import { countText } from '../rosters'

defineProps<{
  monsters: Roster
  /** Shown while there are none. */
  advice: string
}>()

const STRANGERS = ['Grass', 'Dragon', 'Water'].map((type) => ({ name: type, type, strength: 400 }))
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
      :cell-height="9.9"
    >
      <button class="card-button" data-repeatable @click="sound.cry(item)">
        <MonsterCard class="arrival" :monster="item">
          <span class="note facts">
            {{
              t('rosters.preview.facts', { type: item.type, strength: formatNumber(item.strength) })
            }}
          </span>
          <RarityStars :rarity="item.rarity" />
        </MonsterCard>
      </button>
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

.arrival {
  --figure: 5.2rem;

  gap: 0.05rem;
}

.facts {
  max-width: 100%;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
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
