<script setup lang="ts">
import { shownName } from '@game/duel/cards'
import type { Intent } from '@game/duel/forecast'
import { ACTIONS } from '@game/duel/moves'
import { activeOf, type Position } from '@game/duel/position'
import { computed } from 'vue'
import { t } from '@shared/translator'
import { intentText, meaningText, moveName } from './narration'
import { actionTerm } from './terms'
import TermTip from './TermTip.vue'

const { position, intent } = defineProps<{ position: Position; intent: Intent }>()

const card = computed(() => activeOf(position.sides[intent.seat]).card)
const rule = computed(() => ACTIONS[intent.action])
const figure = computed(() => {
  const { heals, thorns } = rule.value
  return intent.hit?.amount ?? (thorns === null ? heals : card.value.power + thorns)
})
</script>

<template>
  <TermTip
    class="intent"
    :class="[`seat-${intent.seat}`, { signature: rule.costs > 0 }]"
    :label="intentText(position, intent)"
    :meaning="meaningText(position, intent)"
  >
    <span class="medal">
      <component :is="actionTerm(intent.action, card).icon" />
      <template v-if="figure">{{ figure }}</template>
    </span>
    <span class="words">
      <span class="caption typed">{{
        t('duel.board.showsCaption', { name: shownName(card) })
      }}</span>
      <span class="typed">{{ moveName(intent) }}</span>
    </span>
  </TermTip>
</template>

<style scoped>
.intent {
  position: relative;
  display: flex;
  align-items: center;
  gap: 0.6em;
  max-width: 100%;
  padding: 0.35em 0.9em 0.35em 0.35em;
  border: var(--line) solid var(--outline);
  border-radius: 1.1em;
  background: var(--paper);
  font: 600 1.3rem / 1.1 var(--font-display);
  animation: fade-in calc(200ms * var(--tempo));
}

/* The tail points at the monster that shows. */
.intent::after {
  content: '';
  position: absolute;
  top: calc(100% - 0.3em);
  left: calc(50% + var(--towards) * 22% - 0.4em);
  width: 0.8em;
  height: 0.8em;
  border: solid var(--outline);
  border-width: 0 var(--line) var(--line) 0;
  background: inherit;
  rotate: 45deg;
}

.medal {
  display: flex;
  align-items: center;
  gap: 0.15em;
  padding: 0.2em 0.35em;
  border: var(--line) solid var(--outline);
  border-radius: 0.5em;
  background: var(--team);
  color: var(--ink);
  font-size: 1.5em;
  animation: pop-in calc(320ms * var(--tempo)) var(--bounce);
}

.signature .medal {
  background: var(--sun);
}

.words {
  display: grid;
  min-width: 0;
}

.caption {
  color: var(--text-soft);
  font-size: var(--text-small);
}

@container style(--large-text: true) {
  .intent {
    padding-block: 0.15em;
    font-size: calc(0.4rem + var(--unscaled));
  }

  .medal {
    font-size: 1.15em;
  }

  .caption {
    display: none;
  }
}
</style>
