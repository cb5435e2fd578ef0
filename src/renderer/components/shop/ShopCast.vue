<script setup lang="ts">
import { computed } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import type { Art } from '@renderer/art/bitmap-cache'
import { artOf } from '@renderer/art/gallery'
import { counterSvg } from '@renderer/art/props/counter'
import { keeperSvg, type KeeperMood } from '@renderer/art/props/keeper'
import { useBlink } from '@renderer/ui/motion/ambient'
import { STAGE_ASPECT } from '../stage/backdrop-art'
import StageActor from '../stage/StageActor.vue'
import { useSettings } from '@renderer/app/stores/settings'

const keeperArt = artOf('keeper', keeperSvg)
const counterArt = artOf('counter', counterSvg, STAGE_ASPECT)

const { mood } = defineProps<{
  mood: KeeperMood
  /** The player's capsules, lined up on the counter. */
  goods: readonly Art[]
}>()

const settings = useSettings()
const blinking = useBlink()
const face = computed(() => (mood === 'idle' && blinking.value ? 'blink' : mood))
</script>

<template>
  <StageActor :x="480" :y="690" :width="440">
    <ArtImage class="keeper" :art="keeperArt(face)" />
  </StageActor>
  <ArtImage class="counter" :art="counterArt(settings.daylight)" />
  <StageActor v-for="(art, place) in goods" :key="place" :x="205 + place * 61" :y="704" :width="76">
    <ArtImage class="good" :art="art" :style="{ animationDelay: `${place * 35}ms` }" />
  </StageActor>
</template>

<style scoped>
.keeper {
  transform-origin: bottom;
  animation: ambient-breathe 3.6s ease-in-out infinite var(--ambient-state);
}

.counter {
  position: absolute;
  z-index: 700;
  inset: 0;
}

.good {
  animation: set-down calc(320ms * var(--tempo)) var(--bounce) backwards;
}

@keyframes set-down {
  from {
    opacity: 0;
    transform: translateY(-110%);
  }
}
</style>
