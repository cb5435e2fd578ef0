<script setup lang="ts">
import { bestOf } from '@game/arcade/best-runs'
import { GAMES } from '@game/arcade/games'
import { DIFFICULTIES, type Difficulty } from '@game/arcade/rules'
import type { BestRun, RunChoice } from '@game/arcade/schema'
import { Clapperboard } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import GameSwitch from '@renderer/ui/GameSwitch.vue'
import ArcadeCabinet from './ArcadeCabinet.vue'
import CabinetFrame from './CabinetFrame.vue'
import { CABINETS } from './cabinets'
import ControlList from './ControlList.vue'
import { useGame } from '@renderer/app/stores/game'

const LOOKS = {
  easy: { tone: 'leaf', command: 'choice1' },
  medium: { tone: 'sun', command: 'choice2' },
  hard: { tone: 'coral', command: 'choice3' },
} as const

const choice = defineModel<RunChoice>({ required: true })
const emit = defineEmits<{ play: []; watch: [best: BestRun] }>()

const { game } = choice.value
const store = useGame()
const levels = computed(() =>
  DIFFICULTIES.map((difficulty) => ({
    difficulty,
    name: t(`arcade.difficulties.${difficulty}`),
    best: bestOf(store.trainer?.bestRuns ?? [], { ...choice.value, difficulty }),
  })),
)

function bestText(best: BestRun | undefined): string {
  if (!best) return t('arcade.noBest')
  return t(best.slow ? 'arcade.slowBest' : 'arcade.best', {
    summary: CABINETS[game].summaryOf(best),
  })
}

const change = (part: Partial<RunChoice>): void =>
  void (choice.value = { ...choice.value, ...part })

function play(difficulty: Difficulty): void {
  change({ difficulty })
  emit('play')
}
</script>

<template>
  <CabinetFrame :game="game" back="/arcade">
    <div class="panes">
      <ArcadeCabinet class="machine" :game="game" aria-hidden="true" />
      <div class="panel stack scrolls">
        <p>{{ t(`arcade.${game}.blurb`) }}</p>
        <ControlList :game="game" :two-players="choice.twoPlayers" />
        <h2>{{ t('arcade.difficulty') }}</h2>
        <ul class="levels">
          <li v-for="{ difficulty, name, best } in levels" :key="difficulty">
            <GameButton
              size="large"
              v-bind="LOOKS[difficulty]"
              :aria-describedby="`${difficulty}-about`"
              :data-autofocus="difficulty === choice.difficulty || undefined"
              @click="play(difficulty)"
            >
              {{ name }}
            </GameButton>
            <p :id="`${difficulty}-about`">
              <strong>{{ t(`arcade.${game}.levels.${difficulty}`) }}</strong>
              <span class="note">{{ bestText(best) }}</span>
            </p>
            <GameButton
              v-if="best"
              tone="sky"
              :icon="Clapperboard"
              :label="t('arcade.watchBest', { difficulty: name })"
              @click="emit('watch', best)"
            />
          </li>
        </ul>
        <div v-if="GAMES[game].isRealTime" class="row">
          <GameSwitch
            :label="t('arcade.slow')"
            :model-value="choice.slow"
            @update:model-value="change({ slow: $event })"
          />
          <GameSwitch
            v-if="GAMES[game].hasSecondPlayer"
            :label="t('arcade.twoPlayers')"
            :model-value="choice.twoPlayers"
            @update:model-value="change({ twoPlayers: $event })"
          />
        </div>
      </div>
    </div>
  </CabinetFrame>
</template>

<style scoped>
.panes {
  --panes: min(18rem, 46cqw / pow(var(--text-scale), 1.2)) minmax(0, 31rem);

  justify-content: center;
  align-items: center;
  gap: calc(2 * var(--unscaled));
}

.panel {
  max-height: 100%;
}

.levels {
  display: grid;
  grid-template-columns: max-content 1fr auto;
  gap: var(--gap);
}

li {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
  align-items: center;
}

li > :first-child {
  min-width: calc(9.5 * var(--unscaled));
}

li p {
  display: grid;
}
</style>
