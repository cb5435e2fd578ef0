<script setup lang="ts">
import type { Opponent } from '@game/adventure/activities/duel/opponent'
import type { HabitatView } from '@game/adventure/view'
import { Fence, Joystick, Map as MapIcon, Route, ScrollText, Signpost, Store } from '@lucide/vue'
import { computed } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { t } from '@shared/translator'
import PortraitFrame from '@renderer/components/monster/PortraitFrame.vue'
import type { Target } from '../map/types'
import { BERRY, COIN } from '../art'
import MarkTag from '../kit/MarkTag.vue'
import { playAdventure, useAdventure, useWorld } from '../play'
import { sightingForm } from '../words'
import NearbyEntry from './NearbyEntry.vue'
import { secretArt } from '../prop-art'
import { sightingLabels } from './sighting-labels'

const DOORS = {
  shop: Store,
  ranch: Fence,
  board: ScrollText,
  arcade: Joystick,
  expedition: MapIcon,
  gauntlet: Route,
}

const { habitat } = defineProps<{
  /** Undefined in the village. */
  habitat?: HabitatView
}>()
const emit = defineEmits<{ reach: [target: Target] }>()

const game = useAdventure()
const world = useWorld()
/** A guardian comes first. */
const sightings = computed(() =>
  game.value.sightings.toSorted((a, b) => Number(a.role === 'wild') - Number(b.role === 'wild')),
)
const labels = computed(() => sightingLabels(sightings.value, world))
const rematches = computed(() => {
  if (!habitat) return []
  const { finale } = game.value
  const keepers: [HabitatView['guardian'], Opponent][] = [
    [habitat.guardian, { kind: 'guardian', habitat: habitat.id, rematch: true }],
    [finale.habitat === habitat.id ? finale : null, { kind: 'finale', rematch: true }],
  ]
  return keepers.flatMap(([keeper, opponent]) =>
    keeper?.status === 'caught' && !keeper.awaitsDuel ? { name: keeper.name, opponent } : [],
  )
})
</script>

<template>
  <section class="panel nearby" :aria-label="t('adventure.world.nearby')">
    <ul class="scrolls">
      <NearbyEntry
        v-for="(sighting, place) in sightings"
        :key="sighting.id"
        @click="emit('reach', { kind: 'monster', id: sighting.id })"
      >
        <template #picture>
          <PortraitFrame :monster="world.named(sighting.name)" :form="sightingForm(sighting)" />
        </template>
        {{ labels[place] }}
        <template #tags>
          <MarkTag v-if="sighting.role !== 'wild'" tone="coral">{{
            t(`adventure.${sighting.role}`)
          }}</MarkTag>
          <MarkTag v-if="sighting.gleaming" tone="lilac">{{ t('adventure.gleaming') }}</MarkTag>
          <MarkTag v-if="sighting.status === 'seen'">{{ t('adventure.isNew') }}</MarkTag>
          <MarkTag v-else-if="sighting.forRequest" tone="leaf">{{
            t('adventure.world.forRequest')
          }}</MarkTag>
          <MarkTag v-else-if="sighting.forResearch" tone="sky">{{
            t('adventure.world.forResearch')
          }}</MarkTag>
        </template>
      </NearbyEntry>
      <slot name="people" />
      <NearbyEntry
        v-for="find in game.finds"
        :key="find.id"
        @click="emit('reach', { kind: 'find', id: find.id })"
      >
        <template #picture>
          <ArtImage class="small" :art="find.kind === 'berry' ? BERRY : COIN" />
        </template>
        {{ t(`adventure.world.pickUp.${find.kind}`, { count: find.amount }) }}
      </NearbyEntry>
      <NearbyEntry v-if="habitat" @click="emit('reach', { kind: 'secret' })">
        <template #picture>
          <ArtImage :art="secretArt(habitat.id, habitat.secret.status === 'found')" />
        </template>
        {{ t(`secrets.${habitat.secret.id}.name`) }}
        <template #tags>
          <MarkTag v-if="habitat.secret.status === 'shut'" tone="lilac">{{
            t('secrets.tag')
          }}</MarkTag>
          <MarkTag v-else-if="habitat.secret.status === 'ready'" tone="leaf">{{
            t('secrets.ready')
          }}</MarkTag>
        </template>
      </NearbyEntry>
      <template v-else>
        <NearbyEntry
          v-for="(icon, door) in DOORS"
          :key="door"
          @click="emit('reach', { kind: 'door', door })"
        >
          <template #picture><component :is="icon" aria-hidden="true" /></template>
          {{ t(`adventure.world.doors.${door}`) }}
        </NearbyEntry>
      </template>
      <NearbyEntry
        v-for="{ name, opponent } in rematches"
        :key="name"
        @click="playAdventure({ type: 'challenge', opponent })"
      >
        <template #picture><PortraitFrame :monster="world.named(name)" /></template>
        {{ t('adventure.world.rematch', { name }) }}
      </NearbyEntry>
      <NearbyEntry @click="emit('reach', { kind: 'gate' })">
        <template #picture><Signpost aria-hidden="true" /></template>
        {{ t('adventure.world.gate') }}
      </NearbyEntry>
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
</style>
