<script setup lang="ts">
import type { Look } from '@game/trainer/look'
import ArtImage from '@renderer/art/ArtImage.vue'
import { HEART, trainerArt, type Likeness } from '@renderer/art/gallery'
import LivePortrait from '@renderer/art/LivePortrait.vue'
import { beatStyle } from '@renderer/ui/motion/playback'
import ParticleBurst from '@renderer/components/stage/ParticleBurst.vue'
import StageActor from '@renderer/components/stage/StageActor.vue'
import { FAREWELL_MS, type FarewellPhase } from './farewell'

defineProps<{ look: Look; monster?: Likeness; phase: FarewellPhase }>()
</script>

<template>
  <div class="smooth" :class="phase" :style="beatStyle(FAREWELL_MS[phase])">
    <StageActor :x="440" :y="720" :width="340" shadow>
      <ArtImage :art="trainerArt(phase === 'choosing' ? 'stand' : 'wave', look)" />
    </StageActor>
    <StageActor v-if="monster" class="monster" :x="800" :y="715" :width="330" shadow>
      <div class="body">
        <LivePortrait :monster="monster" :mood="phase === 'choosing' ? 'idle' : 'happy'" />
      </div>
    </StageActor>
    <ParticleBurst
      v-if="phase === 'thanking'"
      :art="HEART"
      :x="800"
      :y="560"
      :size="60"
      :reach="280"
    />
  </div>
</template>

<style scoped>
.monster {
  transform-origin: 50% 94%;
}

.thanking .body {
  animation: hop calc(var(--beat) / 2) ease-out 2;
}

.leaving .monster {
  opacity: 0;
  animation: walk-away var(--beat) linear;
}

.leaving .body {
  animation: hop calc(var(--beat) / 7) ease-out infinite;
}

/* The largest text leaves a band between the header and the party. */
@container window (height < 26rem) {
  .smooth {
    position: absolute;
    inset: 0;
    translate: 0 calc(-75 * var(--u));
    scale: 0.85;
  }
}

@keyframes walk-away {
  from,
  85% {
    opacity: 1;
  }
  30% {
    transform: translate(14%, -29%) scale(0.6);
  }
  65% {
    transform: translate(-13%, -48%) scale(0.3);
  }
  to {
    transform: translate(0, -70%) scale(0.1);
  }
}
</style>
