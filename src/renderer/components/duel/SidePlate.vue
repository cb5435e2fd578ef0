<script setup lang="ts">
import { edgeOf, shownName } from '@game/duel/cards'
import { NUMBERS } from '@game/duel/moves'
import { activeOf, otherSeat, type Fighter, type Position, type Seat } from '@game/duel/position'
import type { TwistId } from '@game/duel/twists/twists'
import { ArrowRight, ChevronsDown, ChevronsUp, Sparkle } from '@lucide/vue'
import { computed } from 'vue'
import { t, typeName } from '@shared/translator'
import type { Form } from '@renderer/art/creatures/portrait'
import PortraitFrame from '../monster/PortraitFrame.vue'
import TypeBadge from '../monster/TypeBadge.vue'
import HealthBar from './HealthBar.vue'
import { cardText, healthText, matchupText, sideName, sparksText } from './narration'
import { statusesOf, statusMeaning } from './narration'
import { actionTerm, paragraph, ruleTerm, statusTerm } from './terms'
import TermTip from './TermTip.vue'
import TwistRow from './TwistRow.vue'

const { position, seat, preview } = defineProps<{
  position: Position
  seat: Seat
  /** Where the move that is being weighed leads. */
  preview?: Position
  acting?: readonly TwistId[]
  /** By slot. */
  forms?: readonly Form[]
}>()

const side = computed(() => position.sides[seat])
const later = computed(() => preview?.sides[seat] ?? side.value)
const active = computed(() => activeOf(side.value))
const waiting = computed(() => side.value.team.filter((fighter) => fighter !== active.value))
const edge = computed(() =>
  edgeOf(active.value.card, activeOf(position.sides[otherSeat(seat)]).card),
)
const moves = computed(() => {
  const { card, trickUsed } = active.value
  return [
    {
      kind: ruleTerm('signature'),
      term: actionTerm(card.signature, card, side.value.twists),
      isSpent: false,
    },
    { kind: ruleTerm('trick'), term: actionTerm(card.trick, card), isSpent: trickUsed },
  ]
})

const healthAfter = (fighter: Fighter): number =>
  (later.value.team[side.value.team.indexOf(fighter)] ?? fighter).health
</script>

<template>
  <section class="side" :class="`seat-${seat}`" :aria-label="sideName(position, seat)">
    <div class="panel plate">
      <div class="line heading">
        <slot />
        <h2>{{ shownName(active.card) }}</h2>
        <TermTip
          class="chip rank"
          :label="t('duel.board.rank', { rank: active.card.rank })"
          :meaning="paragraph(cardText(active), ruleTerm('rank').meaning)"
        >
          <component :is="ruleTerm('rank').icon" />{{ active.card.rank }}
        </TermTip>
        <TermTip
          class="type"
          :label="typeName(active.card.type)"
          :meaning="paragraph(matchupText(position, seat, active), ruleTerm('matchup').meaning)"
        >
          <TypeBadge :type="active.card.type" />
          <component :is="edge > 0 ? ChevronsUp : ChevronsDown" v-if="edge !== 0" />
        </TermTip>
      </div>
      <TermTip
        class="line health"
        :label="healthText(position, seat, active)"
        :meaning="ruleTerm('health').meaning"
      >
        <HealthBar :key="side.active" :fighter="active" :after="healthAfter(active)" />
        <span class="figures">
          {{ active.health }}
          <template v-if="healthAfter(active) !== active.health">
            <ArrowRight /><b :class="{ gain: healthAfter(active) > active.health }">{{
              healthAfter(active)
            }}</b>
          </template>
        </span>
      </TermTip>
      <div class="line kit">
        <TermTip
          class="sparks"
          :label="sparksText(position, seat)"
          :meaning="paragraph(sparksText(position, seat), ruleTerm('sparks').meaning)"
        >
          <Sparkle
            v-for="spark in NUMBERS.mostSparks"
            :key="spark"
            :class="{ held: spark <= side.sparks, kept: spark <= later.sparks }"
          />
        </TermTip>
        <TermTip
          v-for="{ kind, term, isSpent } in moves"
          :key="kind.name"
          class="chip"
          :class="{ spent: isSpent }"
          :label="t('duel.board.explained', { name: kind.name, meaning: term.name })"
          :meaning="
            paragraph(
              t('duel.board.explained', { ...term }),
              isSpent ? t('duel.refusals.trick-used') : kind.meaning,
            )
          "
        >
          <component :is="term.icon" /><span class="word">{{ term.name }}</span>
        </TermTip>
      </div>
    </div>
    <div class="line tags">
      <TermTip
        v-for="(fighter, place) in waiting"
        :key="place"
        class="tag waiting"
        :class="{ fainted: fighter.health === 0 }"
        :label="healthText(position, seat, fighter)"
        :meaning="
          paragraph(
            healthText(position, seat, fighter),
            cardText(fighter),
            matchupText(position, seat, fighter),
          )
        "
      >
        <PortraitFrame
          :monster="fighter.card"
          :form="fighter.health ? forms?.[side.team.indexOf(fighter)] : 'silhouette'"
        />
        <span class="figures">
          {{ fighter.health }}
          <template v-if="healthAfter(fighter) !== fighter.health">
            <ArrowRight /><b>{{ healthAfter(fighter) }}</b>
          </template>
        </span>
        <HealthBar :fighter="fighter" :after="healthAfter(fighter)" />
      </TermTip>
      <TermTip
        v-for="status in statusesOf(side)"
        :key="status"
        class="tag status"
        :label="statusTerm(status).name"
        :meaning="
          t('duel.board.explained', {
            name: statusTerm(status).name,
            meaning: statusMeaning(side, status),
          })
        "
      >
        <component :is="statusTerm(status).icon" />
        <span class="word">{{ statusTerm(status).name }}</span>
        <template v-if="status === 'burn'">{{ side.statuses.burn }}</template>
      </TermTip>
    </div>
    <TwistRow :twists="side.twists" :round="position.round" :acting="acting" />
  </section>
</template>

<style scoped>
.side {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.6rem;
  font: 600 0.85rem / 1.1 var(--font-display);
}

.plate {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.3rem;
  padding: 0 0.7rem 0.7rem;
  border-radius: var(--radius);
}

.line {
  display: flex;
  align-items: center;
  gap: 0.35rem;
}

.heading {
  margin-inline: -0.7rem;
  padding: 0.3rem 0.7rem;
  border-bottom: var(--line) solid var(--outline);
  border-radius: 0.7rem 0.7rem 0 0;
  background: var(--team);
  color: var(--ink);
}

h2 {
  flex: 1;
  min-width: 3em;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: pre;
}

.chip,
.type,
.sparks,
.figures,
.status {
  display: inline-flex;
  align-items: center;
  gap: 0.15em;
}

.term {
  border-radius: var(--radius-small);
}

.type {
  max-width: 55%;
}

.health .track {
  flex: 1;
  font-size: 1.1rem;
}

.health .figures {
  justify-content: end;
  min-width: 3.5em;
  font-size: 1.3rem;
}

.figures .lucide {
  font-size: 0.6em;
}

b {
  color: var(--text-problem);
  font-weight: inherit;
}

b.gain {
  color: var(--text-good);
}

.kit {
  flex-wrap: wrap;
}

.kit .chip {
  padding: 0.2em 0.45em;
  background: var(--paper-sunk);
}

.spent {
  color: var(--text-soft);
  text-decoration: line-through;
}

.spent .lucide {
  opacity: 0.4;
}

.sparks {
  gap: 0;
  margin-right: auto;
  font-size: 1rem;
}

/* A spark about to be spent is hollow, and one about to be earned is pale. */
.sparks .lucide {
  opacity: 0.25;
  stroke-width: 1.6;
}

.sparks .kept {
  opacity: 0.55;
  fill: var(--sun);
}

.sparks .held {
  opacity: 1;
}

.tags {
  flex-wrap: wrap;
}

.tags:empty {
  display: none;
}

.twists {
  flex-wrap: nowrap;
  margin-top: -0.25rem;
  font-size: 1.1em;
}

/* Many overlap like beads, and stay clear of the monsters below. */
.twists > :deep(:not(.captioned, :last-child)) {
  min-width: 0;
}

.seat-1 .twists {
  justify-content: end;
}

.seat-1 .tags {
  flex-direction: row-reverse;
}

.tag {
  padding: 0.2rem 0.45rem;
  border: 0.12rem solid var(--outline);
  background: var(--paper);
}

.status {
  gap: 0.3em;
  background: var(--lilac);
  color: var(--ink);
}

.waiting {
  display: grid;
  grid-template: auto auto / 2.2em 3.3em;
  align-items: center;
  gap: 0 0.3rem;
  padding-left: 0.2rem;
}

.waiting .frame {
  grid-row: span 2;
}

.waiting .track {
  font-size: 0.55rem;
}

.fainted {
  background: var(--paper-sunk);
  color: var(--text-soft);
}

@container window (width < 46rem) {
  .word,
  .type :deep(.typed) {
    display: none;
  }

  .type :deep(.badge) {
    padding: 0.1em;
  }
}

@container style(--largest-text: true) {
  .twists {
    --medallion: calc(1.6 * var(--unscaled));

    margin-top: 0;
    font-size: 1em;
  }

  .kit {
    flex-wrap: nowrap;
    gap: 0.15rem;
  }

  .kit .chip {
    padding-inline: 0.3em;
  }

  .side {
    gap: 0.3rem;
    font-size: 0.7rem;
  }

  .plate {
    gap: 0.1rem;
    padding: 0 0.4rem 0.4rem;
  }

  .heading {
    margin-inline: -0.4rem;
    gap: 0.2rem;
    padding: 0.1rem 0.4rem;
  }

  h2,
  .health .figures {
    font-size: 0.88rem;
  }

  .health .track,
  .sparks {
    font-size: 0.75rem;
  }

  .tag {
    padding: 0.1rem 0.2rem;
  }

  .waiting {
    grid-template: auto / 1.6em auto;
    gap: 0.15rem;
  }

  .rank .lucide,
  .word,
  .waiting .track,
  .type :deep(.typed) {
    display: none;
  }

  .type :deep(.badge) {
    padding: 0.1em;
    font-size: inherit;
  }
}
</style>
