<script setup lang="ts">
import { bestOf } from '@game/arcade/best-runs'
import { DIFFICULTIES, GAME_IDS, type GameId } from '@game/arcade/rules'
import { Trophy } from '@lucide/vue'
import { useRouter } from 'vue-router'
import { sound } from '@renderer/audio/sound'
import { t } from '@shared/translator'
import { useGame } from '@renderer/app/stores/game'
import GameScreen from '@renderer/components/GameScreen.vue'
import ArcadeCabinet from './ArcadeCabinet.vue'
import { CABINETS } from './cabinets'

const router = useRouter()
const store = useGame()

/** The best result on the hardest level that has one. */
function boastOf(game: GameId): string {
  const best = [true, false]
    .flatMap((slow) =>
      DIFFICULTIES.map((difficulty) =>
        bestOf(store.trainer?.bestRuns ?? [], { game, difficulty, slow }),
      ),
    )
    .findLast((found) => found !== undefined)
  if (!best) return t('arcade.noBest')
  const summary = CABINETS[game].summaryOf(best)
  if (best.slow) return t('arcade.slowBest', { summary })
  return t('arcade.bestOn', { difficulty: t(`arcade.difficulties.${best.difficulty}`), summary })
}

function open(game: GameId): void {
  sound.play('select')
  void router.push(`/arcade/${game}`)
}
</script>

<template>
  <GameScreen scene="arcade" music="arcade" back="/" :title="t('arcade.title')">
    <template v-if="store.trainer?.game.rules === 'adventure'" #tools>
      <p class="pill">{{ t('arcade.pays') }}</p>
    </template>
    <ul :aria-label="t('arcade.games')">
      <li v-for="game in GAME_IDS" :key="game">
        <button
          class="card-button"
          type="button"
          :aria-describedby="`${game}-best`"
          data-autofocus
          @click="open(game)"
        >
          <ArcadeCabinet :game="game" />
        </button>
        <p :id="`${game}-best`" class="pill"><Trophy aria-hidden="true" />{{ boastOf(game) }}</p>
      </li>
    </ul>
  </GameScreen>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(3, min(14.6rem, 23cqw));
  justify-content: center;
  gap: var(--gap) 2.6cqw;
  margin: auto 0 0;
}

li {
  display: grid;
  align-content: start;
  justify-items: center;
  gap: var(--gap);
}

button {
  border-radius: var(--radius-large);
}

button:hover,
button:focus {
  translate: 0 -0.4rem;
}

li .pill {
  padding-block: 0.2rem;
  border-radius: 1.2rem;
  font-size: 0.85rem;
}

@container style(--large-text: true) {
  ul {
    grid-template-columns: repeat(3, 1fr);
  }

  button {
    width: 19cqw;
  }
}
</style>
