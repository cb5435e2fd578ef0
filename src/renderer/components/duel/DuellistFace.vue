<script setup lang="ts">
import type { Expression } from '@game/adventure/story/people'
import type { Outcome, Seat } from '@game/duel/position'
import { computed } from 'vue'
import type { Character } from '@renderer/art/people/character'
import CharacterPortrait from '../people/CharacterPortrait.vue'
import type { Beat } from './beats'

const { seat, beat, outcome } = defineProps<{
  who: Character
  seat: Seat
  beat?: Beat
  outcome: Outcome | null
}>()

const expression = computed((): Expression => {
  if (outcome === 'draw') return 'surprised'
  if (outcome !== null) return outcome === seat ? 'glad' : 'worried'
  const fallen = beat?.events.find((event) => event.type === 'faint')
  if (fallen?.type !== 'faint') return 'calm'
  return fallen.seat === seat ? 'worried' : 'glad'
})
</script>

<template>
  <span class="duellist">
    <CharacterPortrait :who="who" :expression="expression" framing="face" />
  </span>
</template>

<style scoped>
.duellist {
  flex: none;
  width: calc(2.9 * var(--unscaled));
  margin: calc(-0.75 * var(--unscaled)) 0 calc(-0.55 * var(--unscaled)) calc(-1.2 * var(--unscaled));
  overflow: hidden;
  border: var(--line) solid var(--outline);
  border-radius: var(--round);
  background: var(--cream);
}

@container style(--large-text: true) {
  .duellist {
    display: none;
  }
}
</style>
