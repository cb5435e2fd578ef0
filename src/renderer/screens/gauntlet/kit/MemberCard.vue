<script setup lang="ts">
import type { Card } from '@game/duel/cards'
import { formatNumber } from '@shared/translator'
import { actionTerm, ruleTerm } from '@renderer/components/duel/terms'
import PortraitFrame from '@renderer/components/monster/PortraitFrame.vue'
import TypeBadge from '@renderer/components/monster/TypeBadge.vue'

const FIGURES = ['health', 'power'] as const
const MOVES = ['signature', 'trick'] as const

defineProps<{
  card: Card
  /** Either has its face above its facts, and `brief` has only its name and figures. */
  form?: 'tall' | 'brief'
}>()
</script>

<!-- All spans, so that it can be the face of a button. -->
<template>
  <span class="member" :class="form">
    <PortraitFrame :monster="card" outlined />
    <span class="facts">
      <strong class="typed">{{ card.name }}</strong>
      <TypeBadge v-if="form !== 'brief'" :type="card.type" />
      <span class="line">
        <span v-for="id in FIGURES" :key="id" class="fact" :title="ruleTerm(id).name">
          <component :is="ruleTerm(id).icon" :class="id" aria-hidden="true" />
          <span class="for-readers">{{ ruleTerm(id).name }}</span>
          {{ formatNumber(card[id]) }}
        </span>
      </span>
    </span>
    <span v-if="form !== 'brief'" class="line moves">
      <span v-for="id in MOVES" :key="id" class="fact" :title="actionTerm(card[id], card).meaning">
        <component :is="actionTerm(card[id], card).icon" aria-hidden="true" />
        {{ actionTerm(card[id], card).name }}
      </span>
    </span>
  </span>
</template>

<style scoped>
.member {
  position: relative;
  display: grid;
  grid-template-columns: calc(var(--face, 3.4) * var(--unscaled)) minmax(0, 1fr);
  align-items: center;
  gap: 0.1rem var(--gap-small);
  width: 100%;
  font-size: 0.75rem;
  text-align: start;
}

.member > .frame {
  grid-row: span 2;
}

.facts {
  display: flex;
  flex-wrap: wrap;
  gap: 0.1rem 0.3rem;
}

strong {
  width: 100%;
  font: 600 0.95rem/1.1 var(--font-display);
}

.line,
.fact {
  display: flex;
  align-items: center;
  gap: 0.12rem;
}

.line {
  flex-wrap: wrap;
  column-gap: 0.35rem;
  font-weight: 800;
}

.facts > .badge {
  padding-block: 0;
  font-size: 0.7rem;
}

.health {
  fill: var(--coral);
}

.brief,
.tall {
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  justify-items: center;
  gap: 0.15rem;
  text-align: center;
}

.brief > .frame {
  width: calc(var(--face, 3.4) * var(--unscaled));
}

.brief strong {
  font-size: var(--text-small);
}

.tall > .frame {
  --figure: calc(var(--face, 3.4) * var(--unscaled));

  width: 100%;
}

.brief .facts,
.tall .facts,
.tall .moves {
  justify-content: center;
}
</style>
