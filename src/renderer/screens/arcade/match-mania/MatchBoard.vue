<script setup lang="ts">
import {
  GRIDS,
  isFaceUp,
  type MatchManiaEvent,
  type MatchManiaInput,
  type MatchManiaState,
} from '@game/arcade/match-mania/match-mania'
import { sound } from '@renderer/audio/sound'
import { t } from '@shared/translator'
import { useGame } from '@renderer/app/stores/game'
import { useMessages } from '@renderer/app/stores/messages'
import { onMounted } from 'vue'
import type { RunInPlay } from '../use-run'
import { dealFaces } from './faces'
import MatchTile from './MatchTile.vue'

const { run } = defineProps<{ run: RunInPlay<MatchManiaState, MatchManiaInput, MatchManiaEvent> }>()

const messages = useMessages()
const grid = GRIDS[run.plan.difficulty]
const { symbols } = run.state
const dealt = dealFaces(useGame().roster.monsters, symbols.length / 2, run.plan.seed)
const faces = symbols.flatMap((symbol) => dealt[symbol] ?? [])

function statusOf(tile: number): 'down' | 'up' | 'wrong' | 'matched' {
  const { matched, turned } = run.state
  if (matched.includes(tile)) return 'matched'
  if (!turned.includes(tile)) return 'down'
  return turned.length === 1 ? 'up' : 'wrong'
}

function turnUp(tile: number): void {
  if (run.isLive && !isFaceUp(run.state, tile)) run.press(`${tile}`)
}

onMounted(run.begin)
run.onEvent(({ type, tile }) => {
  sound.play('tile-flip')
  if (type !== 'first') sound.play(`tile-${type}`)
  messages.announce(
    t(`arcade.match-mania.${type}`, { number: tile + 1, name: faces[tile]?.monster.name }),
  )
})
</script>

<template>
  <div
    class="board"
    role="group"
    data-repeatable
    :aria-label="t('arcade.match-mania.field', grid)"
    :style="{ '--rows': grid.rows, '--columns': grid.columns }"
  >
    <MatchTile
      v-for="(face, tile) in faces"
      :key="tile"
      :number="tile + 1"
      :face="face"
      :status="statusOf(tile)"
      :data-autofocus="tile === 0 || undefined"
      @click="turnUp(tile)"
    />
  </div>
</template>

<style scoped>
.board {
  --rim: 3cqh;
  --cell: min(
    (100cqw - 2 * var(--rim)) / var(--columns),
    (100cqh - 2 * var(--rim)) / var(--rows),
    39cqh
  );

  display: grid;
  grid-auto-rows: var(--cell);
  grid-template-columns: repeat(var(--columns), var(--cell));
  place-items: center;
  padding: calc(var(--rim) - var(--line));
  border: var(--line) solid var(--outline);
  border-radius: calc(2 * var(--rim));
  background: var(--paper-sunk);
  box-shadow:
    inset 0 0 0 calc(0.55 * var(--rim)) var(--wood),
    inset 0 0 0 calc(0.55 * var(--rim) + 0.12rem) var(--outline),
    0 0.4rem var(--shadow);
}
</style>
