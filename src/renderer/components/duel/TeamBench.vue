<script setup lang="ts">
import type { Card } from '@game/duel/cards'
import { rankTotal, spareHealth, TEAM_CAP, type Team } from '@game/duel/team'
import { ArrowLeft, Heart, X } from '@lucide/vue'
import { computed, useId } from 'vue'
import { t } from '@shared/translator'
import { typeColour } from '@renderer/art/type-colours'
import GameButton from '@renderer/ui/GameButton.vue'
import MonsterCard from '../monster/MonsterCard.vue'
import { cardSummary } from './card-words'
import MatchupMarks from './MatchupMarks.vue'
import RankMedal from './RankMedal.vue'
import { paragraph } from './terms'

const { team } = defineProps<{
  name: string
  team: Team
  size: number
  opponents: Team
  editable: boolean
  /** The next pick joins this team. */
  picking: boolean
}>()
const emit = defineEmits<{
  show: [card: Card]
  greet: [card: Card]
  remove: [card: Card]
  advance: [place: number]
}>()

const headingId = useId()
const spentColours = computed(() =>
  team.flatMap(({ rank, type }) => Array<string>(rank).fill(typeColour(type))),
)
</script>

<template>
  <section class="panel bench" :class="{ picking }" :aria-labelledby="headingId">
    <div class="row spread head">
      <h2 :id="headingId">{{ name }}</h2>
      <div class="row"><slot /></div>
    </div>
    <ol>
      <li v-for="(card, place) in team" :key="card.name">
        <button
          class="card-button"
          @focus="emit('show', card)"
          @pointerenter="emit('show', card)"
          @click="emit('greet', card)"
        >
          <MonsterCard :monster="card" live>
            <RankMedal :rank="card.rank" />
            <MatchupMarks class="marks" :card="card" :opponents="opponents" />
          </MonsterCard>
          <span class="for-readers">{{
            paragraph(place === 0 && t('duelSetup.team.leads'), cardSummary(card, opponents))
          }}</span>
        </button>
        <GameButton
          v-if="editable"
          class="remove"
          size="small"
          tone="coral"
          effect="back"
          :icon="X"
          :label="t('duelSetup.team.remove', { name: card.name })"
          @click="emit('remove', card)"
        />
        <GameButton
          v-if="editable && place > 0"
          class="advance"
          size="small"
          tone="sky"
          :icon="ArrowLeft"
          :label="t('duelSetup.team.advance', { name: card.name })"
          @click="emit('advance', place)"
        />
      </li>
      <li v-for="gap in size - team.length" :key="gap" class="empty-place note">
        {{ t(gap + team.length === 1 ? 'duelSetup.team.emptyLead' : 'duelSetup.team.empty') }}
      </li>
    </ol>
    <div class="row spread cap" :title="t('duelSetup.team.capMeaning', { cap: TEAM_CAP })">
      <span class="pips" aria-hidden="true">
        <span v-for="(colour, at) in spentColours" :key="at" :style="{ background: colour }" />
        <Heart v-for="spare in spareHealth(team)" :key="`spare ${spare}`" />
      </span>
      <p class="note">
        {{
          t('duelSetup.team.cap', {
            total: rankTotal(team),
            cap: TEAM_CAP,
            count: team.length > 0 ? spareHealth(team) : 0,
          })
        }}
      </p>
    </div>
  </section>
</template>

<style scoped>
.bench {
  --figure: 5.2rem;

  display: flex;
  flex-direction: column;
  gap: var(--gap-small);
  padding: 0.55rem var(--gap) 0.7rem;
}

.picking {
  box-shadow:
    inset 0 -0.35rem var(--paper-sunk),
    0 0 0 0.3rem var(--sun),
    0 0.6rem var(--shadow);
}

.head {
  min-height: 2.2rem;
}

.head .row {
  gap: var(--gap-small);
}

ol {
  display: grid;
  grid-auto-columns: minmax(0, 7.4rem);
  grid-auto-flow: column;
  justify-content: center;
  gap: var(--gap);
}

li {
  position: relative;
  height: 7.3rem;
}

.card-button {
  animation: pop-in calc(180ms * var(--tempo)) var(--bounce);
}

.empty-place {
  display: grid;
  place-items: center;
  padding: var(--gap-small);
  text-align: center;
}

li .marks {
  position: absolute;
  top: 4.3rem;
  right: 0.45rem;
}

li .remove,
li .advance {
  position: absolute;
  min-height: 1.7rem;
}

.remove {
  top: -0.3rem;
  right: -0.3rem;
}

.advance {
  top: 3rem;
  left: -1.25rem;
}

.cap {
  gap: 0 var(--gap-small);
}

.pips {
  display: flex;
  align-items: center;
  gap: 0.1rem;
}

.pips > * {
  width: 0.85rem;
  height: 0.85rem;
}

.pips > span {
  border: 0.12rem solid var(--outline);
  border-radius: var(--round);
}

.pips > svg {
  fill: var(--coral);
  stroke: var(--outline);
}
</style>
