<script setup lang="ts">
import type { HabitatId } from '@game/adventure/ids'
import { useIntervalFn } from '@vueuse/core'
import { computed, ref } from 'vue'
import LivePortrait from '@renderer/art/LivePortrait.vue'
import { sound } from '@renderer/audio/sound'
import StageActor from '@renderer/components/stage/StageActor.vue'
import { t } from '@shared/translator'
import { useAdventure, useWorld } from '../play'

/** Where each habitat is in the picture of the valley. */
const HILLS: Readonly<Record<HabitatId, { x: number; y: number; width: number }>> = {
  fields: { x: 560, y: 452, width: 210 },
  lake: { x: 370, y: 630, width: 230 },
  caves: { x: 196, y: 334, width: 190 },
  ridge: { x: 1400, y: 342, width: 190 },
  marsh: { x: 1270, y: 622, width: 220 },
  summit: { x: 1070, y: 290, width: 170 },
}
/** One call has nearly died away when the next begins. */
const CALL_MILLISECONDS = 1500

const world = useWorld()
const voices = useAdventure().value.story.voices.flatMap((habitat) => {
  const guardian = world.habitats.find(({ id }) => id === habitat)?.guardian
  return guardian ? [{ habitat, guardian }] : []
})
const called = ref(0)
const answering = computed(() => voices.slice(0, called.value))

const { pause } = useIntervalFn(
  () => {
    const next = voices[called.value++]
    if (next) sound.play(`${next.habitat}-call`)
    else pause()
  },
  CALL_MILLISECONDS,
  { immediateCallback: voices.length > 0 },
)
</script>

<!-- The guardians answer one another, in the order in which this player brought them back. -->
<template>
  <div class="smooth">
    <StageActor
      v-for="({ habitat, guardian }, order) in answering"
      :key="habitat"
      v-bind="HILLS[habitat]"
      :class="habitat"
    >
      <i v-for="ring in 3" :key="ring" class="ring" :style="{ '--ring': ring }" />
      <div class="guardian" :class="{ mirrored: HILLS[habitat].x < 800 }">
        <LivePortrait :monster="guardian" :mood="order === called - 1 ? 'happy' : 'idle'" />
      </div>
      <p class="word">{{ t('story.goodnight') }}</p>
    </StageActor>
  </div>
</template>

<style scoped>
.guardian,
.word {
  transform-origin: bottom;
  animation: pop-in 600ms var(--bounce);
}

.mirrored {
  scale: -1 1;
}

.ring {
  position: absolute;
  inset: 10%;
  border: calc(3 * var(--u)) solid var(--cream);
  border-radius: 50%;
  opacity: 0;
  animation: call 1800ms calc(var(--ring) * 220ms) ease-out;
}

.word {
  position: absolute;
  top: 96%;
  left: 50%;
  padding: 0.1em 0.6em 0.15em;
  border: calc(3 * var(--u)) solid var(--ink);
  border-radius: var(--round);
  background: var(--cream);
  color: var(--ink);
  font: 600 calc(22 * var(--u)) var(--font-display);
  translate: -50%;
  white-space: nowrap;
}

@container style(--large-text: true) {
  /* Clear of the taller page below, and of the larger buttons above. */
  .lake,
  .marsh {
    translate: calc(-30 * var(--u)) calc(-150 * var(--u));
  }

  .summit {
    translate: calc(-40 * var(--u)) calc(40 * var(--u));
  }
}

@keyframes call {
  from {
    opacity: 0.9;
  }

  to {
    transform: scale(3.4);
  }
}
</style>
