<script setup lang="ts">
import type { Monster } from '@game/roster/monster'
import type { Look } from '@game/trainer/look'
import { computed } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { FLAME, trainerArt } from '@renderer/art/gallery'
import StageActor from '@renderer/components/stage/StageActor.vue'
import StageMonster from '@renderer/components/stage/StageMonster.vue'

/** Round the fire, nearest first. Those on its right face left. */
const SEATS = [
  { x: 925, y: 915, width: 250, mirrored: true },
  { x: 1290, y: 900, width: 250 },
  { x: 1440, y: 760, width: 215 },
  { x: 905, y: 690, width: 195, mirrored: true },
  { x: 1265, y: 675, width: 195 },
  { x: 690, y: 935, width: 235, mirrored: true },
]

const { party } = defineProps<{ look: Look; party: readonly Monster[] }>()

const seated = computed(() =>
  SEATS.flatMap((seat, place) => {
    const monster = party[place]
    return monster ? [{ ...seat, monster }] : []
  }),
)
</script>

<template>
  <StageActor :x="1080" :y="755" :width="130">
    <ArtImage class="flame" :art="FLAME" />
  </StageActor>
  <StageActor :x="700" :y="745" :width="330" shadow>
    <ArtImage :art="trainerArt('stand', look)" />
  </StageActor>
  <StageMonster v-for="(actor, place) in seated" :key="place" v-bind="actor" />
</template>

<style scoped>
.flame {
  transform-origin: 50% 95%;
  animation: ambient-flicker 1.1s ease-in-out infinite var(--ambient-state);
}

@keyframes ambient-flicker {
  30% {
    transform: scale(0.95, 1.08) skewX(3deg);
  }
  65% {
    transform: scale(1.04, 0.94) skewX(-3deg);
  }
}
</style>
