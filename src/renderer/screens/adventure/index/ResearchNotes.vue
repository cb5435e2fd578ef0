<script setup lang="ts">
import { researchOf } from '@game/adventure/progress/research'
import type { Species } from '@game/adventure/world/world'
import { Circle, CircleCheck } from '@lucide/vue'
import { computed } from 'vue'
import { t, typeName } from '@shared/translator'
import CharacterPortrait from '@renderer/components/people/CharacterPortrait.vue'
import CoinAmount from '../kit/CoinAmount.vue'
import { useAdventure, useWorld } from '../play'
import { fieldNotesOf } from './field-notes'

const { species } = defineProps<{ species: Species }>()

const game = useAdventure()
const world = useWorld()
const entries = computed(() => {
  const notes = fieldNotesOf(world).get(species.name) ?? []
  return researchOf(species, game.value.index).map((task, place) => {
    const note = task.done ? notes[place] : undefined
    return { ...task, note: note && t(note, { type: typeName(species.type) }) }
  })
})
</script>

<template>
  <section class="notebook">
    <h3>
      <CharacterPortrait class="face" who="mentor" expression="sly" framing="face" />
      {{ t('speciesIndex.notes') }}
    </h3>
    <ol>
      <li v-for="{ task, coins, note } in entries" :key="task" :class="{ done: note }">
        <component :is="note ? CircleCheck : Circle" aria-hidden="true" />
        <p v-if="note">
          <span class="for-readers">{{ t(`speciesIndex.done.${task}`) }}</span>{{ ' '
          }}<span class="typed">{{ note }}</span>
        </p>
        <template v-else>
          <p class="task">{{ t(`speciesIndex.tasks.${task}`) }}</p>
          <CoinAmount :coins="coins" />
        </template>
      </li>
    </ol>
  </section>
</template>

<style scoped>
.notebook {
  position: relative;
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
  padding: var(--gap-small) var(--gap) 0.1rem;
  border: 0.12rem solid var(--outline);
  border-radius: 0.3rem var(--radius-small) var(--radius-small) 0.3rem;
  background: var(--paper-raised);
  box-shadow: inset 0.3rem 0 var(--coral);
}

h3 {
  display: flex;
  align-items: center;
  gap: var(--gap-small);
  font-size: 1rem;
}

.face {
  flex: none;
  width: 1.9rem;
  overflow: clip;
  border: 0.1rem solid var(--outline);
  border-radius: var(--round);
  background: var(--leaf);
}

ol {
  display: grid;
  flex: 1;
}

li {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--gap-small);
  padding-block: 0.3rem;
  color: var(--text-soft);
  font-size: 0.85rem;
  line-height: 1.2;
}

li + li {
  border-top: 0.1rem dashed var(--paper-sunk);
}

.done {
  color: var(--text);
}

.done > svg {
  color: var(--text-good);
}

.task {
  font-family: var(--font-display);
}
</style>
