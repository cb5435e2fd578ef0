<script setup lang="ts">
import type { Card } from '@game/duel/cards'
import type { Team } from '@game/duel/team'
import { ArrowBigDown, ArrowBigUp, ArrowUpDown } from '@lucide/vue'
import { computed } from 'vue'
import { edgesOf } from './card-words'

const { card, opponents } = defineProps<{ card: Card; opponents: Team }>()

const edges = computed(() => edgesOf(card, opponents))
</script>

<!-- One mark at most for each opponent: up if it beats it, down if it is beaten, or both ways. -->
<template>
  <span class="marks" aria-hidden="true">
    <ArrowBigUp v-for="name in edges.strong" :key="name" class="good" />
    <ArrowUpDown v-for="name in edges.mutual" :key="name" class="both" />
    <ArrowBigDown v-for="name in edges.weak" :key="name" class="bad" />
  </span>
</template>

<style scoped>
.marks {
  display: flex;
  justify-content: center;
  color: var(--ink);
  font-size: 1rem;
}

.marks > * {
  margin: 0 -0.1rem;
  stroke-width: 2.2;
}

.good {
  fill: var(--leaf);
}

.both {
  border-radius: 50%;
  background: var(--sun);
}

.bad {
  fill: var(--coral);
}
</style>
