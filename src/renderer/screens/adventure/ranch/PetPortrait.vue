<script setup lang="ts">
import type { Monster } from '@game/roster/monster'
import { Hand } from '@lucide/vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import type { Form } from '@renderer/art/creatures/portrait'
import { HEART, SPARKLE } from '@renderer/art/gallery'
import { t } from '@shared/translator'
import { beatStyle } from '@renderer/ui/motion/playback'
import ParticleBurst from '@renderer/components/stage/ParticleBurst.vue'
import PortraitFrame from '@renderer/components/monster/PortraitFrame.vue'
import { GATHERING_MS, type EvolutionPhase } from './evolution'
import { usePetting } from './petting'

/** How far a held pointer moves for each stroke, as a share of the picture's width. */
const STROKE_LENGTH = 0.45

const { monster } = defineProps<{
  monster: Monster
  name: string
  form: Form
  phase?: EvolutionPhase
}>()
const emit = defineEmits<{ cuddled: [] }>()

const { strokes, hearts, pose, stroke } = usePetting(
  () => monster,
  () => emit('cuddled'),
)
let dragged = 0

function acrossOf({ currentTarget, clientX }: MouseEvent): number {
  const { left, width } = (currentTarget as HTMLElement).getBoundingClientRect()
  return (clientX - left) / width
}

function drag(event: PointerEvent): void {
  if (event.buttons !== 1) return
  const { clientWidth } = event.currentTarget as HTMLElement
  dragged += Math.hypot(event.movementX, event.movementY) / clientWidth
  if (dragged < STROKE_LENGTH) return
  dragged = 0
  stroke(acrossOf(event))
}
</script>

<!-- As wide and as tall as `--side`. The monster is petted here, and evolves here. -->
<template>
  <button
    class="plate"
    :class="[phase, strokes > 0 && pose]"
    :style="beatStyle(GATHERING_MS)"
    :aria-label="t('bond.petLabel', { name })"
    data-autofocus
    data-repeatable
    @click="(event) => stroke(event.detail > 0 ? acrossOf(event) : undefined)"
    @pointermove="drag"
  >
    <PortraitFrame
      :monster="monster"
      :form="phase === 'gathering' ? 'silhouette' : form"
      :mood="phase === 'evolved' || strokes > 0 ? 'happy' : 'idle'"
      live
      outlined
    />
    <span class="hand"><Hand aria-hidden="true" />{{ t('bond.pet') }}</span>
    <ArtImage
      v-for="{ id, across } in hearts"
      :key="id"
      class="heart"
      :art="HEART"
      :style="{ '--across': across, '--turn': `${(id % 5) * 9 - 18}deg`, '--high': id % 3 }"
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
  </button>
</template>

<style scoped>
.plate {
  /* A stage 1000 units square, for the burst. */
  --u: calc(var(--side) / 1000);

  position: relative;
  flex: none;
  width: var(--side);
  border-radius: var(--radius);
  box-shadow: var(--halo, none);
  cursor: grab;
}

.plate:active {
  cursor: grabbing;
}

.frame {
  aspect-ratio: 1;
  overflow-x: clip;
}

.frame :deep(.art) {
  transition:
    rotate calc(260ms * var(--tempo)) var(--bounce),
    scale calc(260ms * var(--tempo)) var(--bounce);
}

/* It leans into the hand. */
.left .frame :deep(.art) {
  rotate: -6deg;
  scale: 1.03 0.94;
}

.right .frame :deep(.art) {
  rotate: 6deg;
  scale: 1.03 0.94;
}

.bliss .frame :deep(.art) {
  animation: hop calc(380ms * var(--tempo)) ease-out 2;
}

.hand {
  position: absolute;
  right: 0.3rem;
  bottom: -0.35rem;
  display: flex;
  align-items: center;
  gap: 0.2rem;
  padding: 0.1rem 0.55rem;
  border: var(--line) solid var(--outline);
  border-radius: var(--round);
  background: var(--coral);
  color: var(--ink);
  font: 600 0.85rem var(--font-display);
}

/* With reduced motion a heart simply stands where it would have faded. */
.heart {
  position: absolute;
  top: calc(3% + var(--high) * 7%);
  left: calc(var(--across) * 84%);
  width: 16%;
  rotate: var(--turn);
  pointer-events: none;
  animation: rise calc(1100ms * var(--tempo)) ease-out forwards;
}

.gathering .frame :deep(.art) {
  animation: gather var(--beat) ease-in forwards;
}

.evolved .frame {
  animation: hop calc(500ms * var(--tempo)) ease-out;
}

@keyframes rise {
  from {
    translate: 0 180%;
    scale: 0.2;
  }
  30% {
    scale: 1.15;
  }
  75% {
    opacity: 1;
  }
  to {
    opacity: 0;
  }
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
