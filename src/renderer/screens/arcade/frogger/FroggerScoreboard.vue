<script setup lang="ts">
import { STEPS_PER_SECOND } from '@game/arcade/frogger/board'
import { LOW_SECONDS } from '@game/arcade/frogger/crossing'
import { STEPS_PER_FROG } from '@game/arcade/frogger/phases'
import { Timer } from '@lucide/vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { artOf } from '@renderer/art/gallery'
import { place, svgDocument } from '@renderer/art/scenery/kit/svg'
import { t } from '@shared/translator'
import { computed } from 'vue'
import type { RunInPlay } from '../use-run'
import { SEATED_FROG } from './art/frog'

const LIFE = artOf('frog', () => svgDocument(100, 100, place(50, 52, SEATED_FROG.art)))()
const SECONDS_A_FROG = STEPS_PER_FROG / STEPS_PER_SECOND

const { run } = defineProps<{ run: RunInPlay }>()

const seconds = computed(() => run.standing.figures.secondsLeft ?? 0)
</script>

<template>
  <p class="pill score">
    {{ t('arcade.frogger.score', { score: run.standing.score }) }}
  </p>
  <p class="pill">{{ t('arcade.frogger.level', run.standing.figures) }}</p>
  <p class="pill">
    {{ t('arcade.frogger.lives', run.standing.figures) }}
    <span class="lives"
      ><ArtImage v-for="life in run.standing.figures.lives" :key="life" :art="LIFE"
    /></span>
  </p>
  <p class="pill">
    <Timer aria-hidden="true" />
    <span class="for-readers">{{ t('arcade.frogger.seconds') }}</span>
    <span class="seconds">{{ seconds }}</span>
    <span class="track" aria-hidden="true">
      <span
        :class="{ low: seconds <= LOW_SECONDS }"
        :style="{ width: `${(100 * seconds) / SECONDS_A_FROG}%` }"
      />
    </span>
  </p>
</template>

<style scoped>
.score {
  min-width: 8.6rem;
}

.lives {
  display: grid;
  grid-template-columns: repeat(3, 1.7rem);
}

.seconds {
  width: 1.3rem;
}

.track {
  width: 7rem;
  height: 0.9rem;
  overflow: hidden;
  border: 0.12rem solid var(--outline);
  border-radius: var(--round);
  background: var(--paper-sunk);
}

.track span {
  display: block;
  height: 100%;
  background: var(--leaf);
}

.track .low {
  background: var(--coral);
}

@container style(--large-text: true) {
  .lives,
  .track {
    display: none;
  }
}
</style>
