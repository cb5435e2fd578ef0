<script setup lang="ts">
import type { Card } from '@game/duel/cards'
import { matchupsOf, type Team } from '@game/duel/team'
import { ArrowBigDown, ArrowBigUp } from '@lucide/vue'
import { computed } from 'vue'

const { card, opponents } = defineProps<{ card: Card; opponents: Team }>()

const matchups = computed(() => matchupsOf(card, opponents))
</script>

<!-- An arrow up for each opponent that it beats, and one down for each that beats it. -->
<template>
  <span class="marks" aria-hidden="true">
    <ArrowBigUp v-for="name in matchups.strongAgainst" :key="name" class="good" />
    <ArrowBigDown v-for="name in matchups.weakAgainst" :key="name" class="bad" />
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

.bad {
  fill: var(--coral);
}
</style>
