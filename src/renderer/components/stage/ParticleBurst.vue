<script setup lang="ts">
import ArtImage from '@renderer/art/ArtImage.vue'
import type { Art } from '@renderer/art/bitmap-cache'
import StageActor from './StageActor.vue'

const { count = 10, reach = 220 } = defineProps<{
  art: Art
  x: number
  y: number
  size: number
  count?: number
  reach?: number
}>()

/** Every other piece flies less far, so that the burst has depth. */
function flightOf(piece: number): Record<string, string | number> {
  return { '--angle': `${(piece + 0.3) / count}turn`, '--reach': reach * (piece % 2 ? 1 : 0.62) }
}
</script>

<template>
  <StageActor v-for="piece in count" :key="piece" class="piece" :x="x" :y="y" :width="size">
    <ArtImage class="flying" :art="art" :style="flightOf(piece)" />
  </StageActor>
</template>

<style scoped>
.piece.piece {
  z-index: 1000;
  pointer-events: none;
}

.flying {
  opacity: 0;
  animation: burst calc(750ms * var(--tempo)) cubic-bezier(0.1, 0.7, 0.3, 1);
}

@keyframes burst {
  from {
    opacity: 1;
    transform: rotate(var(--angle)) scale(0.3);
  }
  75% {
    opacity: 1;
  }
  to {
    transform: rotate(var(--angle)) translateY(calc(var(--reach) * var(--u))) rotate(90deg);
  }
}
</style>
