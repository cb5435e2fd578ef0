<script setup lang="ts">
import type { RunView } from '@game/gauntlet/view-types'
import { Check } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@shared/translator'
import { useSettings } from '@renderer/app/stores/settings'
import ArtImage from '@renderer/art/ArtImage.vue'
import type { Point } from '@renderer/art/scenery/kit/svg'
import { landmarkArt, trailMapArt } from '@renderer/art/trail/gallery'
import { MAP, wayPath } from '@renderer/art/trail/ways'
import { typeColour } from '@renderer/art/type-colours'
import CharacterPortrait from '@renderer/components/people/CharacterPortrait.vue'
import { player } from '../people'
import { placeText, stopName, stopText } from '../words'
import { layOut, START, type Link, type Spot } from './map-layout'

const { run, shown } = defineProps<{
  run: RunView
  /** The stop whose ways onward are picked out. */
  shown?: Spot
}>()
const emit = defineEmits<{ point: [spot?: Spot]; look: [spot: Spot]; press: [spot: Spot] }>()

const settings = useSettings()
const layout = computed(() => layOut(run))
const ways = computed(() => layout.value.links.map(({ way }) => way))
const here = computed(() => layout.value.spots.findLast(isOnPath)?.at ?? START)

const isOnPath = ({ leg, stop }: Spot): boolean => run.path[leg] === stop.lane
const isShown = (spot?: Spot): boolean =>
  spot !== undefined && spot.leg === shown?.leg && spot.stop.lane === shown.stop.lane
const isLeft = ({ from }: Link): boolean => !from || isOnPath(from)

const pathsOf = (isWanted: (link: Link) => boolean): string =>
  layout.value.links
    .filter(isWanted)
    .map(({ way }) => wayPath(way))
    .join('')

const styleAt = ([x, y]: Point) => ({
  left: `${(100 * x) / MAP.width}%`,
  top: `${(100 * y) / MAP.height}%`,
})

const labelOf = ({ leg, stop }: Spot): string =>
  t('gauntlet.map.label', {
    kind: stopName(stop),
    place: placeText(leg, stop),
    status: t(`gauntlet.map.statuses.${stop.status}`),
  })
</script>

<template>
  <div class="map" role="group" :aria-label="t('gauntlet.map.title')">
    <ArtImage class="land" :art="trailMapArt(ways, settings.daylight)" />
    <svg :viewBox="`0 0 ${MAP.width} ${MAP.height}`" aria-hidden="true">
      <path class="walked" :d="pathsOf((link) => isLeft(link) && isOnPath(link.to))" />
      <path class="open" :d="pathsOf((link) => isLeft(link) && link.to.stop.status === 'open')" />
      <path class="onward" :d="pathsOf(({ from }) => isShown(from))" />
    </svg>
    <button
      v-for="spot in layout.spots"
      :key="`${spot.leg} ${spot.stop.lane}`"
      class="stop"
      :class="[spot.stop.status, spot.stop.kind, { shown: isShown(spot) }]"
      :style="styleAt(spot.at)"
      :aria-label="labelOf(spot)"
      :aria-description="stopText(run.legs, spot.leg, spot.stop)"
      :data-autofocus="isShown(spot) || undefined"
      @focus="emit('look', spot)"
      @pointermove="emit('point', spot)"
      @pointerleave="emit('point')"
      @click="emit('press', spot)"
    >
      <ArtImage :art="landmarkArt(spot.stop.kind)" />
      <Check v-if="spot.stop.status === 'visited'" class="tick" aria-hidden="true" />
      <span v-else-if="'opponent' in spot.stop" class="types">
        <span
          v-for="({ type }, place) in spot.stop.opponent.team"
          :key="place"
          :style="{ background: typeColour(type) }"
        />
      </span>
    </button>
    <div class="walker" :style="styleAt(here)" aria-hidden="true">
      <CharacterPortrait :who="player()" expression="calm" framing="full" />
    </div>
  </div>
</template>

<style scoped>
.map {
  position: relative;
  flex: none;
  border: var(--line) solid var(--outline);
  border-radius: var(--radius-large);
  box-shadow:
    0 0 0 calc(0.22 * var(--unscaled)) var(--cream),
    0 0 0 calc(0.22 * var(--unscaled) + var(--line)) var(--outline);
  pointer-events: auto;
  container-type: inline-size;
}

.land {
  border-radius: calc(var(--radius-large) - var(--line));
}

.map > svg {
  position: absolute;
  inset: 0;
  fill: none;
  stroke-linecap: round;
  stroke-width: 8;
}

.walked {
  stroke: #d6453d;
}

path.open {
  stroke: #d6453d;
  stroke-dasharray: 1 14;
}

.onward {
  stroke: #1646d6;
  stroke-dasharray: 1 14;
}

.stop {
  position: absolute;
  width: 5.5cqw;
  border-radius: 50%;
  box-shadow: var(--halo, none);
  translate: -50% -78%;
  transition: scale 90ms;
}

.guardian {
  width: 9cqw;
}

.stop.open {
  background: var(--sun);
  box-shadow:
    0 0 0 0.25cqw var(--ink),
    var(--halo, 0 0 transparent);
}

.stop.shown {
  z-index: 1;
  scale: 1.12;
}

.stop.shown:not(.open) {
  background: #fff8e7b3;
}

.missed:not(.shown) > * {
  opacity: 0.38;
}

.types {
  position: absolute;
  top: 96%;
  left: 50%;
  display: flex;
  translate: -50%;
}

.types > span {
  width: 1.35cqw;
  height: 1.35cqw;
  margin-inline: -0.06cqw;
  border: 0.2cqw solid var(--ink);
  border-radius: 50%;
}

.tick {
  position: absolute;
  right: 0;
  bottom: -6%;
  width: 2cqw;
  height: 2cqw;
  padding: 0.15cqw;
  border: 0.2cqw solid var(--ink);
  border-radius: 50%;
  background: var(--leaf);
  color: var(--ink);
  stroke-width: 4;
}

.walker {
  position: absolute;
  z-index: 2;
  width: 6.6cqw;
  pointer-events: none;
  translate: -50% -84%;
}
</style>
