<script setup lang="ts">
import { bestOf } from '@game/arcade/best-runs'
import type { GameId } from '@game/arcade/rules'
import type { BestRun } from '@game/arcade/schema'
import { Clapperboard, Coins, RotateCcw, Snail, Trophy } from '@lucide/vue'
import type { RunResult } from '@shared/contracts/arcade'
import { computed, onMounted } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { artOf } from '@renderer/art/gallery'
import { svgDocument, place } from '@renderer/art/scenery/kit/svg'
import { trophy } from '@renderer/art/scenery/parts/fairground'
import { sound } from '@renderer/audio/sound'
import { t } from '@shared/translator'
import { useMessages } from '@renderer/app/stores/messages'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import { POSTER, posterSvg } from './art/cabinet'
import { CABINETS } from './cabinets'
import { useGame } from '@renderer/app/stores/game'
import type { Plan } from './use-run'

const TROPHY = artOf('trophy', () => svgDocument(150, 150, place(75, 142, trophy())))()
const posterArt = artOf(
  'poster',
  (game: GameId) => posterSvg(CABINETS[game].livery),
  POSTER.width / POSTER.height,
)

const { plan, result } = defineProps<{ plan: Plan; result: RunResult }>()
const emit = defineEmits<{ again: []; watch: [best: BestRun]; close: [] }>()

const { ending, isBest, coins } = result
const cabinet = CABINETS[plan.game]
const figures = computed(() => cabinet.figuresOf(result))
const store = useGame()
const best = computed(() =>
  plan.twoPlayers ? undefined : bestOf(store.trainer?.bestRuns ?? [], plan),
)
const isDuel = plan.twoPlayers && (ending === 'won' || ending === 'lost')
const title = computed(() =>
  t(isDuel ? `arcade.twoPlayerEndings.${ending}` : `arcade.endings.${ending}`),
)
const badges = computed(() =>
  [
    isBest && { icon: Trophy, fill: 'var(--sun)', words: t('arcade.newBest') },
    coins > 0 && { icon: Coins, fill: 'var(--peach)', words: t('arcade.coins', { count: coins }) },
    plan.slow && { icon: Snail, fill: 'var(--sky)', words: t('arcade.slow') },
  ].filter((badge) => badge !== false),
)

onMounted(() => {
  sound.play(isBest ? 'new-best' : isDuel || ending === 'won' ? 'win' : 'lose')
  const spoken = [
    title.value,
    ...figures.value.map((figure) => t('arcade.figure', { ...figure })),
    ...badges.value.map(({ words }) => words),
  ]
  useMessages().announce(spoken.join('\n'))
})
</script>

<template>
  <GameDialog :title="title" :close-label="t('arcade.toMenu')" @close="emit('close')">
    <div class="outcome">
      <div class="picture">
        <ArtImage class="poster" :art="posterArt(plan.game)" />
        <ArtImage v-if="isBest || isDuel || ending === 'won'" class="trophy" :art="TROPHY" />
      </div>
      <dl>
        <div v-for="{ label, value } in figures" :key="label">
          <dt>{{ label }}</dt>
          <dd>{{ value }}</dd>
        </div>
      </dl>
    </div>
    <ul class="row">
      <li class="badge">{{ t(`arcade.difficulties.${plan.difficulty}`) }}</li>
      <li
        v-for="{ icon, fill, words } in badges"
        :key="words"
        class="badge"
        :style="{ background: fill }"
      >
        <component :is="icon" aria-hidden="true" />{{ words }}
      </li>
    </ul>
    <p v-if="ending === 'limit'">{{ t('arcade.limit') }}</p>
    <div v-if="best" class="well row spread">
      <p>{{ t('arcade.best', { summary: cabinet.summaryOf(best) }) }}</p>
      <GameButton size="small" tone="sky" :icon="Clapperboard" @click="emit('watch', best)">
        {{ t('arcade.watch') }}
      </GameButton>
    </div>
    <template #actions>
      <GameButton tone="leaf" :icon="RotateCcw" data-autofocus @click="emit('again')">
        {{ t('arcade.playAgain') }}
      </GameButton>
    </template>
  </GameDialog>
</template>

<style scoped>
.outcome {
  display: grid;
  grid-template-columns: 11rem 1fr;
  align-items: center;
  gap: 2rem;
}

.picture {
  position: relative;
  rotate: -2deg;
}

.poster {
  border: var(--line) solid var(--outline);
  border-radius: var(--radius);
}

.trophy {
  position: absolute;
  right: -1.6rem;
  bottom: -0.6rem;
  width: 5rem;
  animation: pop-in calc(500ms * var(--tempo)) var(--bounce);
}

dl div {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: var(--gap-small);
}

dl div:first-child {
  display: block;
  margin-bottom: var(--gap-small);
}

dt {
  color: var(--text-soft);
}

dd {
  font: 600 var(--text-large) var(--font-display);
}

dl div:first-child dd {
  font-size: 2.6rem;
  line-height: 1;
}

.badge {
  display: flex;
  align-items: center;
  gap: 0.3rem;
  padding: 0.2rem 0.7rem;
  border: 0.12rem solid var(--outline);
  border-radius: var(--round);
  background: var(--lilac);
  color: var(--ink);
  font: 600 0.9rem var(--font-display);
}

@container style(--large-text: true) {
  .outcome {
    display: block;
  }

  .picture {
    display: none;
  }

  dl {
    display: flex;
    justify-content: space-between;
    gap: var(--gap);
  }

  dl div {
    display: block;
  }

  dl div:first-child dd {
    font-size: 1.6rem;
  }
}
</style>
