<script setup lang="ts">
import type { SightingView } from '@game/adventure/view'
import { Fence, Joystick, Map as MapIcon, ScrollText, Signpost, Store } from '@lucide/vue'
import { computed } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { t } from '@shared/translator'
import PortraitFrame from '@renderer/components/monster/PortraitFrame.vue'
import type { Target } from '../map/types'
import { BERRY, COIN } from '../art'
import MarkTag from '../kit/MarkTag.vue'
import { useAdventure, useWorld } from '../play'
import { sightingForm } from '../words'
import { sightingLabels } from './sighting-labels'

const DOORS = {
  shop: Store,
  ranch: Fence,
  board: ScrollText,
  arcade: Joystick,
  expedition: MapIcon,
}

const { sightings } = defineProps<{ sightings: readonly SightingView[] }>()
const emit = defineEmits<{ reach: [target: Target] }>()

const game = useAdventure()
const world = useWorld()
const labels = computed(() => sightingLabels(sightings, world))
</script>

<template>
  <section class="panel nearby" :aria-label="t('adventure.world.nearby')">
    <ul class="scrolls">
      <li v-for="(sighting, place) in sightings" :key="sighting.id">
        <button class="card-button" @click="emit('reach', { kind: 'monster', id: sighting.id })">
          <PortraitFrame :monster="world.named(sighting.name)" :form="sightingForm(sighting)" />
          <span class="typed">{{ labels[place] }}</span>
          <span class="tags">
            <MarkTag v-if="sighting.role !== 'wild'" tone="coral">{{
              t(`adventure.${sighting.role}`)
            }}</MarkTag>
            <MarkTag v-if="sighting.gleaming" tone="lilac">{{ t('adventure.gleaming') }}</MarkTag>
            <MarkTag v-else-if="sighting.status === 'seen'">{{ t('adventure.isNew') }}</MarkTag>
          </span>
        </button>
      </li>
      <li v-for="find in game.finds" :key="find.id">
        <button class="card-button" @click="emit('reach', { kind: 'find', id: find.id })">
          <ArtImage class="small" :art="find.kind === 'berry' ? BERRY : COIN" />
          {{ t(`adventure.world.pickUp.${find.kind}`, { count: find.amount }) }}
        </button>
      </li>
      <template v-if="game.place === 'village'">
        <li v-for="(icon, door) in DOORS" :key="door">
          <button class="card-button" @click="emit('reach', { kind: 'door', door })">
            <component :is="icon" class="small" aria-hidden="true" />
            {{ t(`adventure.world.doors.${door}`) }}
          </button>
        </li>
      </template>
      <li>
        <button class="card-button" @click="emit('reach', { kind: 'gate' })">
          <Signpost class="small" aria-hidden="true" />{{ t('adventure.world.gate') }}
        </button>
      </li>
    </ul>
  </section>
</template>

<style scoped>
.nearby {
  display: grid;
  max-height: 100%;
  padding: 0.6rem 0.6rem 0.9rem;
  border-radius: var(--radius);
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  animation: pop-in calc(160ms * var(--tempo)) ease-out;
}

ul {
  display: grid;
  gap: 0.2rem;
}

button {
  display: grid;
  grid-template-columns: 2.2rem minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.4rem;
  min-height: 1.9rem;
  padding: 0.15rem 0.3rem 0.15rem 0.15rem;
  border-radius: var(--radius-small);
  background: var(--paper-sunk);
  font: 500 0.85rem/1.15 var(--font-display);
  text-align: start;
}

.small {
  justify-self: center;
  width: 1.3rem;
}

.tags {
  display: grid;
  justify-items: end;
}

@container style(--largest-text: true) {
  button {
    grid-template-columns: 1.9rem minmax(0, 1fr);
    row-gap: 0;
  }

  button:has(.tags > *) > :first-child {
    grid-row: span 2;
  }

  .tags {
    display: flex;
    flex-wrap: wrap;
  }

  .tags:not(:has(*)) {
    display: none;
  }
}
</style>
