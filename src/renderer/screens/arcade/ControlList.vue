<script setup lang="ts">
import type { GameId } from '@game/arcade/rules'
import { computed } from 'vue'
import { t } from '@shared/translator'
import { useKeyOf } from '@renderer/input/key-labels'
import type { Control } from './cabinet'
import { CABINETS } from './cabinets'

const SHARED: readonly Control[] = [
  { label: 'arcade.pause', commands: ['pause'] },
  { label: 'arcade.giveUp', commands: ['back'] },
]

const { game, twoPlayers, ownOnly } = defineProps<{
  game: GameId
  twoPlayers: boolean
  /** Leaves out the keys that every game has, which mean something else in a dialog. */
  ownOnly?: boolean
}>()

const keyOf = useKeyOf()
const controls = computed(() =>
  [...CABINETS[game].controls, ...(ownOnly ? [] : SHARED)].filter(
    ({ isForSecondPlayer }) => twoPlayers || !isForSecondPlayer,
  ),
)
</script>

<template>
  <ul class="well row" :aria-label="t('arcade.controls')">
    <li v-for="{ label, commands } in controls" :key="label">
      <kbd v-for="command in commands" :key="command" class="key-cap" :data-key="keyOf(command)" />
      <span>{{ t(label) }}</span>
    </li>
  </ul>
</template>

<style scoped>
ul {
  column-gap: var(--gap-large);
  font-size: 0.9rem;
}

li {
  display: flex;
  align-items: center;
  gap: 0.2rem;
}

kbd {
  background: var(--text);
  color: var(--paper);
}

span {
  margin-left: 0.2rem;
}
</style>
