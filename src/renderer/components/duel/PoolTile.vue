<script setup lang="ts">
import { shownName, type Card } from '@game/duel/cards'
import type { Team } from '@game/duel/team'
import type { Form } from '@renderer/art/creatures/portrait'
import PortraitFrame from '../monster/PortraitFrame.vue'
import { cardSummary } from './card-words'
import MatchupMarks from './MatchupMarks.vue'
import RankMedal from './RankMedal.vue'
import { actionTerm, paragraph } from './terms'

defineProps<{
  card: Card
  form?: Form
  opponents: Team
  picked: boolean
  /** Why it can't be picked. */
  obstacle?: string
}>()
</script>

<template>
  <button class="card-button tile" :class="{ barred: obstacle }" :aria-pressed="picked">
    <span class="picture">
      <PortraitFrame :monster="card" :form="form" />
      <RankMedal :rank="card.rank" />
      <MatchupMarks class="marks" :card="card" :opponents="opponents" />
    </span>
    <span class="words">
      <strong dir="auto">{{ shownName(card) }}</strong>
      <span v-for="action in [card.signature, card.trick]" :key="action" aria-hidden="true">
        <component :is="actionTerm(action, card).icon" />{{ actionTerm(action, card).name }}
      </span>
    </span>
    <span class="for-readers">{{ paragraph(cardSummary(card, opponents), obstacle) }}</span>
  </button>
</template>

<style scoped>
.tile {
  position: relative;
  display: grid;
  grid-template-columns: 3.3rem minmax(0, 1fr);
  align-items: center;
  gap: 0.25rem;
  padding: 0 0.1rem 0 0.25rem;
  border: 0.12rem solid var(--outline);
  background: var(--paper-raised);
  text-align: start;
}

[aria-pressed='true'] {
  background: var(--sun);
  color: var(--ink);
}

.barred {
  border-style: dashed;
  background: var(--paper-sunk);
  color: var(--text-soft);
}

.barred .frame {
  opacity: 0.55;
}

.picture {
  position: relative;
}

.picture .marks {
  position: absolute;
  right: 0;
  bottom: -0.3rem;
  font-size: 0.85rem;
}

.words > * {
  display: flex;
  align-items: center;
  gap: 0.2rem;
  font: 500 0.75rem/1.3 var(--font-display);
  white-space: nowrap;
}

.words > strong {
  display: block;
  overflow: hidden;
  font-size: 0.83rem;
  font-weight: 600;
  text-overflow: ellipsis;
}
</style>
