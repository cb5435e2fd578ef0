<script setup lang="ts">
import type { Deed, OfferView } from '@game/gauntlet/view-types'
import {
  Apple,
  Bath,
  BicepsFlexed,
  FlaskRound,
  Footprints,
  Heart,
  Music,
  Nut,
  Sandwich,
  Sparkles,
  Swords,
} from '@lucide/vue'
import { computed, type Component } from 'vue'
import { refusalText } from '@shared/translator'
import { actionTerm } from '@renderer/components/duel/terms'
import TwistIcon from '@renderer/components/duel/TwistIcon.vue'
import MemberCard from '../kit/MemberCard.vue'
import { charmsOf, deedText, lessonOf, recruitOf, resultLines } from './options'

/** For the deeds that bring no monster, charm or trick to show. */
const ICONS: Partial<Record<Deed, Component>> = {
  rest: Heart,
  shelter: Heart,
  'buy-life': Heart,
  train: BicepsFlexed,
  'buy-tonic': FlaskRound,
  fish: Nut,
  sell: Nut,
  bottle: Nut,
  gather: Nut,
  picnic: Sandwich,
  bathe: Bath,
  sharpen: Swords,
  polish: Sparkles,
  feast: Apple,
  touch: Music,
}

const { offer } = defineProps<{ offer: OfferView; tall?: boolean }>()

const recruit = computed(() => recruitOf(offer))
const icon = computed(() => {
  const lesson = lessonOf(offer)
  return lesson ? actionTerm(lesson, { power: 0 }).icon : (ICONS[offer.deed] ?? Footprints)
})
</script>

<template>
  <button class="card-button tile" :class="[offer.deed, { refused: offer.refusal }]">
    <template v-if="offer.deed !== 'recruit'">
      <span class="deed">
        <span v-for="id in charmsOf(offer)" :key="id" class="medallion"
          ><TwistIcon :id="id"
        /></span>
        <component
          :is="icon"
          v-if="!recruit && charmsOf(offer).length === 0"
          class="icon"
          aria-hidden="true"
        />
        <strong>{{ deedText(offer) }}</strong>
      </span>
      <template v-if="offer.deed !== 'leave'">
        <span v-for="line in resultLines(offer)" :key="line" class="typed">{{ line }}</span>
      </template>
    </template>
    <MemberCard v-if="recruit" :card="recruit" :form="tall ? 'tall' : undefined" />
    <span v-if="offer.refusal" class="problem">
      {{ refusalText({ code: `gauntlet-${offer.refusal}` }) }}
    </span>
  </button>
</template>

<style scoped>
.tile {
  display: flex;
  flex-direction: column;
  gap: 0.15rem;
  padding: var(--gap-small);
  border: var(--line) solid var(--edge);
  background: var(--paper-raised);
  box-shadow:
    0 0.18rem var(--outline),
    var(--halo, 0 0 transparent);
  font-size: var(--text-small);
  line-height: 1.2;
  text-align: start;
}

.recruit,
.leave {
  justify-content: center;
}

.refused {
  background: var(--paper-sunk);
}

.tile[aria-pressed='true'] {
  --text-problem: #8c1029;

  background: var(--sun);
  color: var(--ink);
}

.deed {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 var(--gap-small);
}

strong {
  flex: 1;
  font: 600 1rem/1.1 var(--font-display);
}

.medallion {
  flex: none;
  width: calc(2.4 * var(--unscaled));
}

.icon {
  width: 1.9rem;
  height: 1.9rem;
  padding: 0.28rem;
  border: 0.12rem solid var(--outline);
  border-radius: 50%;
  background: var(--leaf);
  color: var(--ink);
}
</style>
