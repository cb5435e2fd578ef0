<script setup lang="ts">
import { shownName, type Card } from '@game/duel/cards'
import { rankTotal, type Team } from '@game/duel/team'
import type { TwistId } from '@game/duel/twists/twists'
import { ArrowLeft, Heart, X } from '@lucide/vue'
import { computed, nextTick, useId, useTemplateRef } from 'vue'
import { t } from '@shared/translator'
import { typeColour } from '@renderer/art/type-colours'
import type { Form } from '@renderer/art/creatures/portrait'
import GameButton from '@renderer/ui/GameButton.vue'
import MonsterCard from '../monster/MonsterCard.vue'
import { cardSummary } from './card-words'
import MatchupMarks from './MatchupMarks.vue'
import RankMedal from './RankMedal.vue'
import RankStepper from './RankStepper.vue'
import { paragraph } from './terms'
import TwistCard from './TwistCard.vue'
import TwistRow from './TwistRow.vue'

const { team, ranksOf } = defineProps<{
  name: string
  team: Team
  size: number
  opponents: Team
  editable: boolean
  /** The next pick joins this team. */
  picking: boolean
  cap: number
  /** Health that each member gains. */
  spare: number
  twists: readonly TwistId[]
  ranksOf?: (card: Card) => readonly Card[]
  formOf?: (card: Card) => Form
}>()
const emit = defineEmits<{
  show: [card: Card]
  press: [card: Card]
  advance: [place: number]
  rank: [place: number, card: Card]
}>()

const headingId = useId()
const spentColours = computed(() =>
  team.flatMap(({ rank, type }) => Array<string>(rank).fill(typeColour(type))),
)
const giant = computed(() => team.find(({ isGiant }) => isGiant))
const ranks = computed(() => team.map((card) => ranksOf?.(card) ?? []))
const line = useTemplateRef('line')

/** Moving an element drops its focus, which should follow the monster. */
async function advance(place: number): Promise<void> {
  emit('advance', place)
  await nextTick()
  line.value?.children[place - 1]?.querySelector('button')?.focus()
}
</script>

<template>
  <section class="panel bench" :class="{ picking }" :aria-labelledby="headingId">
    <div class="row spread head">
      <h2 :id="headingId">{{ name }}</h2>
      <div class="row"><slot /></div>
    </div>
    <div class="members">
      <ol ref="line">
        <li v-for="(card, place) in team" :key="card.name">
          <GameButton
            v-if="editable && place > 0"
            class="advance"
            size="small"
            tone="sky"
            :icon="ArrowLeft"
            :label="t('duelSetup.team.advance', { name: shownName(card) })"
            @click="advance(place)"
          />
          <button
            class="card-button"
            @focus="emit('show', card)"
            @pointerenter="emit('show', card)"
            @click="emit('press', card)"
          >
            <MonsterCard :monster="card" :name="shownName(card)" :form="formOf?.(card)" live>
              <RankMedal :rank="card.rank" />
              <MatchupMarks class="marks" :card="card" :opponents="opponents" />
              <X v-if="editable" class="remove" aria-hidden="true" />
            </MonsterCard>
            <span class="for-readers">{{
              paragraph(
                place === 0 && t('duelSetup.team.leads'),
                cardSummary(card, opponents),
                editable && t('duelSetup.team.remove'),
              )
            }}</span>
          </button>
          <RankStepper
            v-if="ranks[place]?.[1]"
            :card="card"
            :ranks="ranks[place]"
            @choose="(chosen) => emit('rank', place, chosen)"
          />
        </li>
        <li v-for="gap in size - team.length" :key="gap" class="empty-place note">
          {{ t(gap + team.length === 1 ? 'duelSetup.team.emptyLead' : 'duelSetup.team.empty') }}
        </li>
      </ol>
      <TwistCard
        v-if="twists[0] && twists.length === 1"
        :id="twists[0]"
        class="well rule"
        tabindex="0"
        role="note"
      />
    </div>
    <TwistRow v-if="twists.length > 1" :twists="twists" />
    <p v-if="giant" class="note cap">
      {{ t('duelSetup.team.giant', { ...giant, health: giant.health + spare }) }}
    </p>
    <div v-else class="row spread cap" :title="t('duelSetup.team.capMeaning', { cap })">
      <span class="pips" aria-hidden="true">
        <span v-for="(colour, at) in spentColours" :key="at" :style="{ background: colour }" />
        <Heart v-for="point in spare" :key="`spare ${point}`" />
      </span>
      <p class="note">
        {{
          t(editable ? 'duelSetup.team.cap' : 'duelSetup.team.ranks', {
            total: rankTotal(team),
            cap,
            count: team.length > 0 ? spare : 0,
          })
        }}
      </p>
    </div>
  </section>
</template>

<style scoped>
.bench {
  --figure: calc(5.2 * var(--unscaled));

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
  min-height: calc(2.2 * var(--unscaled));
}

.head .row {
  gap: var(--gap-small);
}

.members {
  display: flex;
  flex-wrap: wrap;
  gap: var(--gap-small) var(--gap);
}

.rule {
  flex: 9 1 12rem;
  padding: var(--gap-small);
}

ol {
  flex: auto;
  display: grid;
  grid-auto-columns: minmax(0, 7.4rem);
  grid-auto-flow: column;
  justify-content: center;
  gap: var(--gap);
}

li {
  position: relative;
  min-height: calc(1.2rem + 6.1 * var(--unscaled));
}

li > .card-button {
  height: auto;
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
  bottom: 1.65rem;
  right: 0.45rem;
}

.remove {
  position: absolute;
  top: 0;
  right: 0;
  width: 1.45rem;
  height: 1.45rem;
  padding: 0.15rem;
  border: 0.12rem solid var(--outline);
  border-radius: var(--round);
  background: var(--coral);
  color: var(--ink);
}

li .advance {
  position: absolute;
  z-index: 1;
  top: 38%;
  left: calc(var(--gap) / -2 - 0.85rem);
  min-height: 1.7rem;
}

.cap {
  margin-top: auto;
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
