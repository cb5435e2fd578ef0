<script setup lang="ts">
import type { Card } from '@game/duel/cards'
import { SIGNATURES, STATUSES, TRICKS } from '@game/duel/moves'
import { SEATS, type Position } from '@game/duel/position'
import { computed } from 'vue'
import { t } from '@shared/translator'
import { useKeyOf } from '@renderer/input/key-labels'
import GameDialog from '@renderer/ui/GameDialog.vue'
import TermList from './TermList.vue'
import { actionTerm, RULE_IDS, ruleTerm, statusTerm } from './terms'
import TwistCard from './TwistCard.vue'

const { card } = defineProps<{ card: Card; position: Position }>()

const keyOf = useKeyOf()
const groups = computed(() => [
  { title: t('duel.board.ideas'), terms: RULE_IDS.map(ruleTerm) },
  {
    title: t('duel.board.movesAt', { power: card.power }),
    terms: (['strike', 'guard', 'swap', ...SIGNATURES, ...TRICKS] as const).map((action) =>
      actionTerm(action, card),
    ),
  },
  { title: t('duel.board.statuses'), terms: STATUSES.map(statusTerm) },
])
</script>

<template>
  <GameDialog :title="t('duel.board.glossary')" wide>
    <div class="scrolls stack" tabindex="0" role="group" :aria-label="t('duel.board.glossary')">
      <template v-for="seat in SEATS.toReversed()" :key="seat">
        <template v-if="position.sides[seat].twists.length > 0">
          <h3>{{ t(seat === 0 ? 'twists.own' : 'twists.rival') }}</h3>
          <ul class="twists">
            <li v-for="id in position.sides[seat].twists" :key="id" class="well">
              <TwistCard :id="id" :round="position.round" />
            </li>
          </ul>
        </template>
      </template>
      <p>{{ t('duel.board.controls', { key: keyOf('choice0') }) }}</p>
      <template v-for="{ title, terms } in groups" :key="title">
        <h3>{{ title }}</h3>
        <TermList :terms="terms" />
      </template>
    </div>
  </GameDialog>
</template>

<style scoped>
.twists {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
  gap: var(--gap-small);
}
</style>
