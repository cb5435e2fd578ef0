<script setup lang="ts">
import { oddsOf, plainTerms } from '@game/throw/throw'
import { TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { formatChance, formatNumber, t } from '@shared/translator'
import PortraitFrame from '@renderer/components/monster/PortraitFrame.vue'
import RarityStars from '@renderer/components/monster/RarityStars.vue'
import TypeBadge from '@renderer/components/monster/TypeBadge.vue'
import { check, type Sketch } from './sketch'

const { sketch, topRoll } = defineProps<{
  sketch: Sketch
  topRoll: number
  chosen: boolean
  unfinished: boolean
}>()
const emit = defineEmits<{ press: [] }>()

const monster = computed(() => check(sketch).monster)
const odds = computed(() => oddsOf(plainTerms(monster.value, topRoll)))
</script>

<template>
  <button
    class="card-button"
    :aria-current="chosen"
    :data-sketch="sketch.id"
    data-repeatable
    @click="emit('press')"
  >
    <PortraitFrame :monster="monster" />
    <span class="name" dir="auto">{{ sketch.name || t('rosters.workshop.nameless') }}</span>
    <TypeBadge class="type" :type="sketch.type" />
    <span v-if="unfinished" class="unfinished">
      <TriangleAlert aria-hidden="true" /> {{ t('rosters.workshop.needsWork') }}
    </span>
    <template v-else>
      <span class="amount">{{ formatNumber(monster.strength) }}</span>
      <RarityStars :rarity="sketch.rarity" />
      <span class="chance">{{ formatChance(odds.caught / odds.rolls) }}</span>
    </template>
  </button>
</template>

<style scoped>
button {
  padding: 0 0.5rem 0 0.2rem;
  border: 0.12rem solid var(--outline);
  background: var(--paper-raised);
  font-size: 0.85rem;
}

[aria-current='true'] {
  --text-soft: var(--ink);

  background: color-mix(in srgb, var(--sun) 60%, var(--cream));
  color: var(--ink);
}

.name {
  font: 600 1rem/1.3 var(--font-display);
}

.name,
.amount,
.type :deep(.typed) {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.type {
  justify-self: start;
  max-width: 100%;
}

.amount,
.chance {
  text-align: right;
  white-space: nowrap;
}

.unfinished {
  display: flex;
  grid-column: span 3;
  justify-self: end;
  gap: 0.3rem;
  padding: 0.2rem 0.6rem;
  border-radius: var(--round);
  background: var(--coral);
  color: var(--ink);
}

@container style(--large-text: true) {
  button > :nth-child(n + 3):not(.unfinished) {
    display: none;
  }

  .unfinished {
    padding-inline: 0.3rem;
    font-size: 0;
    gap: 0;
  }

  .unfinished svg {
    font-size: 0.85rem;
  }
}
</style>
