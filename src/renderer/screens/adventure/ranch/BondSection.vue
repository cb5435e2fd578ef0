<script setup lang="ts">
import { growthOf } from '@game/adventure/ranch/bond'
import type { OwnedMonster } from '@game/adventure/state'
import { ArrowBigUp, Heart, Medal } from '@lucide/vue'
import { computed } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { portraitArt } from '@renderer/art/gallery'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import BondHearts from '../kit/BondHearts.vue'
import { useAdventure, useWorld } from '../play'
import { outOf } from '../words'

const { owned } = defineProps<{ owned: OwnedMonster }>()
const emit = defineEmits<{ evolve: [into: string] }>()

const game = useAdventure()
const world = useWorld()
const growth = computed(() => growthOf(owned, world))
const ways = computed(() => game.value.evolutions.filter(({ id }) => id === owned.id))

/** What more bond brings, the nearest first. */
const ahead = computed(() => {
  const { bond, most, topRank, nextRankAt, evolvesAt } = growth.value
  const step = (key: 'toRank' | 'toEvolve' | 'toFull', icon: typeof Heart, at: number | null) =>
    at !== null && at > bond
      ? [{ at, icon, text: t(`bond.${key}`, { count: at - bond, rank: topRank + 1 }) }]
      : []
  const gains = [...step('toRank', Medal, nextRankAt), ...step('toEvolve', ArrowBigUp, evolvesAt)]
  return gains.length > 0 ? gains.sort((a, b) => a.at - b.at) : step('toFull', Heart, most)
})
</script>

<template>
  <section class="well stack">
    <div class="row spread">
      <h3>{{ t('bond.heading') }}</h3>
      <strong aria-hidden="true">{{ outOf(growth.bond, growth.most) }}</strong>
    </div>
    <BondHearts class="bond" :bond="growth.bond" />
    <template v-if="ahead.length > 0">
      <ul class="facts">
        <li v-for="{ icon, text } in ahead" :key="text">
          <component :is="icon" aria-hidden="true" />{{ text }}
        </li>
      </ul>
      <p v-if="ways.length === 0" class="note">{{ t('bond.grows') }}</p>
    </template>
    <p v-else>{{ t('bond.full') }}</p>
    <div v-if="ways.length > 0" class="row">
      <GameButton
        v-for="{ into, isNew } in ways"
        :key="into"
        size="small"
        tone="lilac"
        :icon="ArrowBigUp"
        :effect="null"
        destructive
        @click="emit('evolve', into)"
      >
        <span class="way">
          {{ t('ranch.evolve', { name: into }) }}
          <ArtImage :art="portraitArt(world.named(into), isNew ? 'silhouette' : 'normal')" />
        </span>
      </GameButton>
    </div>
  </section>
</template>

<style scoped>
.bond {
  font-size: calc(0.6rem + 1.1 * var(--unscaled));
}

strong {
  font: 600 1rem var(--font-display);
}

.way {
  display: grid;
  grid-template-columns: auto 2rem;
  align-items: center;
  gap: 0.3rem;
}

.way .art {
  border-radius: var(--round);
  background: var(--cream);
}
</style>
