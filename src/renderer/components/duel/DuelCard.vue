<script setup lang="ts">
import type { Card } from '@game/duel/cards'
import type { Team } from '@game/duel/team'
import { ArrowBigDown, ArrowBigUp, ArrowUpDown } from '@lucide/vue'
import { computed } from 'vue'
import { formatList, formatNumber, t, typeName } from '@shared/translator'
import { typeColour } from '@renderer/art/type-colours'
import type { Form } from '@renderer/art/creatures/portrait'
import PortraitFrame from '../monster/PortraitFrame.vue'
import TypeBadge from '../monster/TypeBadge.vue'
import { matchupLines } from './card-words'
import { actionTerm, ruleTerm } from './terms'

const FIGURES = ['rank', 'health', 'power'] as const
const MOVES = ['signature', 'trick'] as const

const { card, opponents = [] } = defineProps<{
  card: Card
  /** Without them, the card names the types that it beats. */
  opponents?: Team
  /** For a place that already shows the monster, or with `brief` its matchups too. */
  form?: 'faceless' | 'brief'
  portrait?: Form
}>()

const matchups = computed(() => {
  if (opponents.length > 0) return matchupLines(card, opponents)
  const names = formatList(card.strongAgainst.map(typeName))
  return names ? { good: t('duelSetup.card.strong', { names }) } : {}
})
</script>

<template>
  <div
    class="duel-card"
    role="group"
    :aria-label="t('duelSetup.card.title', { name: card.name })"
    :style="{ '--type': typeColour(card.type) }"
  >
    <div v-if="!form" class="face">
      <PortraitFrame :monster="card" :form="portrait" outlined />
      <div class="who">
        <strong class="typed">{{ card.name }}</strong>
        <TypeBadge :type="card.type" />
      </div>
    </div>
    <dl class="figures">
      <div v-for="id in FIGURES" :key="id" :title="ruleTerm(id).meaning">
        <dt><component :is="ruleTerm(id).icon" aria-hidden="true" />{{ ruleTerm(id).name }}</dt>
        <dd>{{ formatNumber(card[id]) }}</dd>
      </div>
    </dl>
    <dl class="moves">
      <div v-for="id in MOVES" :key="id">
        <dt>
          <component :is="actionTerm(card[id], card).icon" aria-hidden="true" />
          {{ actionTerm(card[id], card).name }}
          <span class="note" :title="ruleTerm(id).meaning">{{ ruleTerm(id).name }}</span>
        </dt>
        <dd>{{ actionTerm(card[id], card).meaning }}</dd>
      </div>
    </dl>
    <div v-if="form !== 'brief'" class="matchups" :title="ruleTerm('matchup').meaning">
      <p v-if="matchups.good" class="good">
        <ArrowBigUp aria-hidden="true" /><span class="typed">{{ matchups.good }}</span>
      </p>
      <p v-if="matchups.both">
        <ArrowUpDown aria-hidden="true" /><span class="typed">{{ matchups.both }}</span>
      </p>
      <p v-if="matchups.bad" class="problem">
        <ArrowBigDown aria-hidden="true" /><span class="typed">{{ matchups.bad }}</span>
      </p>
      <p v-if="!Object.values(matchups).some(Boolean)" class="note">
        {{ t('duelSetup.card.even') }}
      </p>
    </div>
  </div>
</template>

<style scoped>
.duel-card {
  display: flex;
  flex-direction: column;
  gap: var(--gap-small);
  font-size: var(--text-small);
}

.face {
  display: grid;
  grid-template-columns: calc(3.7 * var(--unscaled)) minmax(0, 1fr);
  align-items: center;
  gap: var(--gap);
}

.who {
  display: grid;
  justify-items: start;
  gap: 0.2rem;
}

strong {
  font: 600 var(--text-large) / 1.15 var(--font-display);
}

.figures,
.moves {
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap-small);
}

dt,
.matchups p {
  display: flex;
  align-items: center;
  gap: 0.25rem;
}

.figures > div {
  display: flex;
  flex: auto;
  align-items: center;
  justify-content: center;
  gap: 0.3rem;
  padding: 0.1rem 0.35rem;
  border: 0.12rem solid var(--outline);
  border-radius: var(--round);
  background: color-mix(in srgb, var(--type) 42%, var(--cream));
  color: var(--ink);
  font-family: var(--font-display);
  font-weight: 500;
}

.figures dd {
  font-size: 1rem;
  font-weight: 700;
}

.moves > div {
  flex: 1 1 13rem;
  padding: 0.3rem 0.55rem;
  border-radius: var(--radius-small);
  background: var(--paper-sunk);
}

.moves dt {
  flex-wrap: wrap;
  font: 600 1rem/1.3 var(--font-display);
}

.moves .note {
  margin-left: auto;
  font-weight: 500;
}

.good {
  color: var(--text-good);
  font-weight: 800;
}
</style>
