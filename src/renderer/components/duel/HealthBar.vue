<script setup lang="ts">
import type { Fighter } from '@game/duel/position'
import { computed } from 'vue'

const LOW = 0.25
const HALF = 0.5

const { fighter, after } = defineProps<{
  fighter: Fighter
  /** Its health after the move that is being weighed. */
  after: number
}>()

const kept = computed(() => Math.min(fighter.health, after) / fighter.maxHealth)
const reach = computed(() => Math.max(fighter.health, after) / fighter.maxHealth)
const colour = computed(() => {
  const share = fighter.health / fighter.maxHealth
  return share <= LOW ? 'var(--coral)' : share <= HALF ? 'var(--sun)' : 'var(--leaf)'
})
</script>

<template>
  <span class="track">
    <span
      class="change"
      :class="{ gain: after > fighter.health }"
      :style="{ translate: `${(reach - 1) * 100}%` }"
    />
    <span class="kept" :style="{ translate: `${(kept - 1) * 100}%`, background: colour }" />
  </span>
</template>

<style scoped>
.track {
  position: relative;
  display: block;
  height: 1em;
  overflow: hidden;
  border: 0.12rem solid var(--outline);
  border-radius: var(--round);
  background: var(--paper-sunk);
}

.change,
.kept {
  position: absolute;
  inset: 0;
  box-shadow: 0.1rem 0 var(--outline);
}

/* After a hit it trails behind, and shows what was lost. */
.change {
  --stripe: #d9364f;

  background: repeating-linear-gradient(-50deg, var(--stripe) 0 0.25em, #ffffff 0 0.42em);
  transition: translate calc(320ms * var(--tempo)) calc(160ms * var(--tempo)) ease-out;
}

.gain {
  --stripe: #2f9e55;
}

.kept {
  box-shadow:
    inset 0 0.2em #ffffff66,
    0.1rem 0 var(--outline);
  transition: translate calc(140ms * var(--tempo)) ease-out;
}
</style>
