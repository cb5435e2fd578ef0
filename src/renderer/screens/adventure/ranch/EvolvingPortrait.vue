<script setup lang="ts">
import type { Monster } from '@game/roster/monster'
import type { Form } from '@renderer/art/creatures/portrait'
import { SPARKLE } from '@renderer/art/gallery'
import { beatStyle } from '@renderer/ui/motion/playback'
import ParticleBurst from '@renderer/components/stage/ParticleBurst.vue'
import PortraitFrame from '@renderer/components/monster/PortraitFrame.vue'
import { GATHERING_MS, type EvolutionPhase } from './evolution'

defineProps<{ monster: Monster; form: Form; phase?: EvolutionPhase }>()
</script>

<!-- As wide and as tall as `--side`. -->
<template>
  <div class="plate" :class="phase" :style="beatStyle(GATHERING_MS)">
    <PortraitFrame
      :monster="monster"
      :form="phase === 'gathering' ? 'silhouette' : form"
      :mood="phase === 'evolved' ? 'happy' : 'idle'"
      live
      outlined
    />
    <ParticleBurst
      v-if="phase === 'evolved'"
      :art="SPARKLE"
      :x="500"
      :y="550"
      :size="130"
      :count="14"
      :reach="520"
    />
  </div>
</template>

<style scoped>
.plate {
  /* A stage 1000 units square, for the burst. */
  --u: calc(var(--side) / 1000);

  position: relative;
  width: var(--side);
}

.frame {
  aspect-ratio: 1;
}

.gathering :deep(.art) {
  animation: gather var(--beat) ease-in forwards;
}

.evolved .frame {
  animation: hop calc(500ms * var(--tempo)) ease-out;
}

@keyframes gather {
  20%,
  55% {
    transform: scale(1.12, 0.88);
  }
  40%,
  70% {
    transform: scale(0.88, 1.1);
  }
  to {
    transform: translateY(-40%) scale(0.15);
  }
}
</style>
