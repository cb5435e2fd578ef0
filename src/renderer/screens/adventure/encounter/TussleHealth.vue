<script setup lang="ts">
import { activeOf, type Position, type Seat } from '@game/duel/position'
import { computed } from 'vue'
import { formatNumber } from '@shared/translator'
import HealthBar from '@renderer/components/duel/HealthBar.vue'
import { healthText } from '@renderer/components/duel/narration'

const { position, seat, preview } = defineProps<{
  position: Position
  seat: Seat
  /** Where the move that is being weighed leads. */
  preview?: Position
}>()

const fighter = computed(() => activeOf(position.sides[seat]))
</script>

<template>
  <div
    class="health"
    :class="`seat-${seat}`"
    role="img"
    :aria-label="healthText(position, seat, fighter)"
  >
    <HealthBar :fighter="fighter" :after="activeOf((preview ?? position).sides[seat]).health" />
    {{ formatNumber(fighter.health) }}
  </div>
</template>

<style scoped>
.health {
  display: grid;
  flex: 1 1 7rem;
  grid-template-columns: minmax(0, 1fr) 1.4em;
  align-items: center;
  gap: 0.3em;
  font: 600 1.1rem / 1 var(--font-display);
  text-align: end;
}

/* The same colour as its row on each move's button. */
.track.track {
  border-left: 0.45rem solid var(--team-deep);
}

@container window (height < 26rem) {
  .health {
    font-size: 0.8rem;
  }
}
</style>
