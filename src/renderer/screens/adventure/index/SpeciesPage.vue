<script setup lang="ts">
import { freshEncounter } from '@game/adventure/activities/encounter/encounter'
import { viewOdds } from '@game/adventure/activities/encounter/view'
import { MapPin } from '@lucide/vue'
import { computed } from 'vue'
import IndexPlate from '@renderer/components/monster-index/IndexPlate.vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { portraitArt } from '@renderer/art/gallery'
import { formatRoundChance, t } from '@shared/translator'
import MonsterDescription from '@renderer/components/monster/MonsterDescription.vue'
import MonsterFacts from '@renderer/components/monster/MonsterFacts.vue'
import TypeBadge from '@renderer/components/monster/TypeBadge.vue'
import MarkTag from '../kit/MarkTag.vue'
import OddsWorkings from '../kit/OddsWorkings.vue'
import { useAdventure, useWorld } from '../play'
import ResearchNotes from './ResearchNotes.vue'
import { useSpeciesStatus } from './species-status'

const MOST_RELATIVES_SHOWN = 8
const TONES = { unseen: 'sky', seen: 'sun', caught: 'leaf' } as const

const { name } = defineProps<{ name: string }>()

const game = useAdventure()
const world = useWorld()
const { statusOf, isKnown, formOf, labelOf } = useSpeciesStatus()
const species = computed(() => world.named(name))
const status = computed(() => statusOf(name))
const odds = computed(() => viewOdds(freshEncounter(species.value, world, game.value)))
const count = computed(
  () => [...game.value.party, ...game.value.ranch].filter((owned) => owned.name === name).length,
)
</script>

<template>
  <div class="top">
    <IndexPlate :monster="species" :name="labelOf(name)" :form="formOf(name)" />
    <MonsterFacts v-if="isKnown(name)" :monster="species" />
    <div v-else><TypeBadge :type="species.type" /></div>
    <div class="row status">
      <MarkTag :tone="TONES[status]">{{ t(`speciesIndex.status.${status}`) }}</MarkTag>
      <span v-if="status === 'caught'" class="note">{{ t('speciesIndex.owned', { count }) }}</span>
    </div>
    <p class="row home">
      <MapPin aria-hidden="true" />{{ t(`habitats.${species.habitat}.livesHere`) }}
    </p>
  </div>
  <MonsterDescription v-if="isKnown(name)" :text="species.description" />
  <ResearchNotes :species="species" />
  <div v-if="isKnown(name)" class="row spread chance">
    <p>
      <strong>{{
        t('adventure.encounter.chance', { chance: formatRoundChance(odds.throws[0].chance) })
      }}</strong>
      <span class="note">{{ t('speciesIndex.assumes') }}</span>
    </p>
    <OddsWorkings :odds="odds" :choice="odds.throws[0]" />
  </div>
  <div v-if="species.family.length > 1" class="well family">
    <h3>{{ t('speciesIndex.family') }}</h3>
    <div class="relatives">
      <ArtImage
        v-for="relative in species.family.slice(0, MOST_RELATIVES_SHOWN)"
        :key="relative"
        :art="portraitArt(world.named(relative), formOf(relative))"
        :label="labelOf(relative)"
        :title="labelOf(relative)"
      />
    </div>
  </div>
  <p v-else class="well note family">{{ t('speciesIndex.alone') }}</p>
</template>

<style scoped>
.top {
  display: grid;
  grid-template: repeat(4, auto) / calc(9.5 * var(--unscaled)) minmax(0, 1fr);
  align-items: center;
  gap: 0.1rem var(--gap);
}

.top > :deep(.plate) {
  --figure: 94%;

  grid-row: span 4;
  min-height: 0;
  aspect-ratio: 1;
}

.status {
  gap: 0 var(--gap-small);
}

.home {
  flex-wrap: nowrap;
  gap: 0.3rem;
  font-size: 0.9rem;
}

.chance {
  flex-wrap: nowrap;
}

.chance p {
  display: grid;
  line-height: 1.15;
}

.family {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--gap);
  margin-top: auto;
  padding: var(--gap-small) var(--gap);
}

h3 {
  font-size: 1rem;
}

.relatives {
  display: grid;
  flex: 1 1 8rem;
  grid-auto-columns: minmax(0, 3.2rem);
  grid-auto-flow: column;
  justify-content: center;
  border-radius: var(--radius-small);
  background: var(--cream);
}

@container style(--large-text: true) {
  .top {
    grid-template-columns: minmax(0, 1fr);
  }

  .top > :deep(.plate) {
    --figure: calc(11 * var(--unscaled));

    aspect-ratio: auto;
  }
}
</style>
