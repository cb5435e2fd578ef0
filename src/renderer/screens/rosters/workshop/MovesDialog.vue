<script setup lang="ts">
import type { Card } from '@game/duel/cards'
import { SIGNATURES, TRICKS } from '@game/duel/moves'
import { Check } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@shared/translator'
import { sound } from '@renderer/audio/sound'
import { actionName, actionTerm, ruleTerm } from '@renderer/components/duel/terms'
import GameDialog from '@renderer/ui/GameDialog.vue'
import { usualCardOf, type Sketch } from './sketch'
import { useWorkshop } from './workshop'

const { sketch } = defineProps<{ sketch: Sketch }>()
const emit = defineEmits<{ close: [] }>()

const workshop = useWorkshop()
const usual = usualCardOf(sketch, workshop.sketches)

function listOf<Kind extends 'signature' | 'trick'>(kind: Kind, moves: readonly Card[Kind][]) {
  const automatic = {
    ...ruleTerm(kind),
    move: undefined,
    name: t('designer.moves.automatic', { move: actionName(usual[kind]) }),
    meaning: t(`designer.moves.${kind}`),
  }
  const options = [automatic, ...moves.map((move) => ({ move, ...actionTerm(move, usual) }))]
  return { kind, legend: ruleTerm(kind).name, options }
}

const lists = computed(() => [listOf('signature', SIGNATURES), listOf('trick', TRICKS)])

function choose(change: Partial<Sketch>): void {
  sound.play('toggle')
  workshop.change(change)
}
</script>

<template>
  <GameDialog
    class="moves"
    :title="t('designer.moves.title', { name: sketch.name || t('rosters.workshop.nameless') })"
    :close-label="t('designer.done')"
    wide
    @close="emit('close')"
  >
    <div class="scrolls lists">
      <fieldset v-for="{ kind, legend, options } in lists" :key="kind">
        <legend class="field-label">{{ legend }}</legend>
        <label v-for="{ move, name, icon, meaning } in options" :key="name" class="choice">
          <input
            type="radio"
            :name="kind"
            :checked="move === sketch[kind]"
            :aria-label="name"
            :aria-description="meaning"
            :data-autofocus="move === sketch[kind] || undefined"
            @change="choose({ [kind]: move })"
          />
          <component :is="icon" aria-hidden="true" />
          <span class="words"
            ><strong>{{ name }}</strong
            >{{ meaning }}</span
          >
          <Check v-if="move === sketch[kind]" aria-hidden="true" />
        </label>
      </fieldset>
    </div>
  </GameDialog>
</template>

<style scoped>
.moves :deep(.sheet) {
  width: min(62rem, 100%);
  height: auto;
}

.lists {
  display: grid;
  flex: auto;
  grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
  gap: var(--gap);
}

.choice {
  display: flex;
  align-items: center;
  gap: var(--gap);
  margin-bottom: 0.3rem;
  padding: 0.15rem 0.6rem;
  border: 0.12rem solid var(--edge);
  border-radius: var(--radius-small);
  background: var(--paper-raised);
}

.choice:has(:checked) {
  border-color: var(--outline);
  background: var(--sun);
  color: var(--ink);
}

.words {
  display: grid;
  flex: 1;
  font-size: var(--text-small);
}

strong {
  font: 600 0.95rem/1.2 var(--font-display);
}
</style>
