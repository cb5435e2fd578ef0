<script setup lang="ts">
import { formatSeries, t } from '@shared/translator'
import { useGame } from '@renderer/app/stores/game'
import { useMessages } from '@renderer/app/stores/messages'
import { computed, watch } from 'vue'
import type { RunInPlay } from '../use-run'
import { TEAM_COLOURS } from './layout'

const { run } = defineProps<{ run: RunInPlay }>()

const game = useGame()
const sides = computed(() => [
  {
    name: t(run.plan.twoPlayers ? 'arcade.snakepong.secondPlayer' : 'arcade.snakepong.computer'),
    points: run.standing.figures.paddlePoints,
    colour: TEAM_COLOURS.paddle,
  },
  {
    name: game.trainer?.name,
    points: run.standing.figures.playerPoints,
    colour: TEAM_COLOURS.player,
  },
])

watch(
  () => formatSeries(sides.value.map((side) => t('arcade.snakepong.side', side))),
  useMessages().announce,
)
</script>

<template>
  <div class="sides">
    <p v-for="{ name, points, colour } in sides" :key="colour" class="pill">
      <span class="for-readers">{{ t('arcade.snakepong.side', { name, points }) }}</span>
      <bdi class="name" aria-hidden="true">{{ name }}</bdi>
      <strong :style="{ background: colour }" aria-hidden="true">{{ points }}</strong>
    </p>
  </div>
</template>

<style scoped>
.sides {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--gap);
  min-width: 0;
}

.pill {
  justify-self: end;
  max-width: 100%;
  padding-right: 0.15rem;
}

.pill + .pill {
  flex-direction: row-reverse;
  justify-self: start;
  padding-inline: 0.15rem var(--gap);
}

.name {
  overflow: hidden;
  line-height: 1.5;
  text-overflow: ellipsis;
  white-space: nowrap;
}

strong {
  display: grid;
  flex: none;
  place-items: center;
  width: 2.6rem;
  height: 1.8rem;
  border-radius: var(--round);
  color: var(--ink);
  font: 700 1.4rem/1 var(--font-display);
}

/* As wide as the buttons opposite, so that the score stands over the halfway line. */
@container style(--large-text: false) {
  .sides {
    margin-left: 9rem;
  }
}
</style>
