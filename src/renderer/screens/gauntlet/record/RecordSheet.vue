<script setup lang="ts">
import { Map as MapIcon, Play, Share2 } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { formatList, formatNumber, t } from '@shared/translator'
import { useGame } from '@renderer/app/stores/game'
import ShareDialog from '@renderer/components/challenge/ShareDialog.vue'
import type { Shared } from '@renderer/components/challenge/shared'
import GameScreen from '@renderer/components/GameScreen.vue'
import PortraitFrame from '@renderer/components/monster/PortraitFrame.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import MapDialog from '../kit/MapDialog.vue'
import RunKit from '../kit/RunKit.vue'
import StopPicture from '../kit/StopPicture.vue'
import WaysideLayout from '../kit/WaysideLayout.vue'
import { useLookingBack, type RunRecord } from '../looking-back'
import { player } from '../people'
import { originMarks } from '../words'
import RunMarks from './RunMarks.vue'

const PARTS = ['wins', 'health', 'lives', 'acorns', 'tier'] as const

const { record } = defineProps<{
  record: RunRecord
  title: string
  back: string
  /** What the run has just brought about. */
  news?: readonly (string | false | null)[]
}>()

const game = useGame()
const lookingBack = useLookingBack()
const dialog = shallowRef<Shared | 'map'>()
const run = computed(() => record.run)
const isCleared = computed(() => run.value.ending === 'cleared')
const headline = computed(() => t(`gauntlet.record.endings.${run.value.ending ?? 'given-up'}`))
const marks = computed(() => originMarks({ ...record.summary, ...record, tier: run.value.tier }))
const duels = computed(() =>
  run.value.duels.map((fought, place) => ({
    ...fought,
    number: place + 1,
    foes: fought.duel.start.sides[1].team.map(({ card }) => card),
    verdict: t(`gauntlet.record.results.${fought.result}`),
  })),
)

function shareRun(): void {
  const { team, charms, score } = run.value
  dialog.value = {
    kind: 'run',
    code: record.code,
    card: () => ({
      headline: headline.value,
      marks: [t('gauntlet.record.points', { count: score.total }), ...marks.value],
      team,
      charms,
    }),
  }
}
</script>

<!-- A finished run: its score, its team, and each of its duels to watch. -->
<template>
  <GameScreen scene="trail" :music="isCleared ? 'ending' : 'trail'" :title="title" :back="back">
    <template #tools>
      <GameButton
        tone="leaf"
        :icon="MapIcon"
        :label="t('gauntlet.map.show')"
        @click="dialog = 'map'"
      />
    </template>
    <WaysideLayout>
      <template #side>
        <StopPicture
          :piece="isCleared ? 'triumph' : 'rest'"
          :who="record.summary && game.trainer && player()"
          :monster="isCleared ? undefined : run.team[0]"
          :glad="isCleared" />
        <RunKit class="panel" :run="run"
      /></template>
      <div
        class="row spread"
        tabindex="0"
        role="group"
        aria-labelledby="ending score"
        data-autofocus
      >
        <h2 id="ending">{{ headline }}</h2>
        <p id="score" class="pill">{{ t('gauntlet.record.points', { count: run.score.total }) }}</p>
      </div>
      <RunMarks :marks="[...marks, ...(news ?? [])]" />
      <dl>
        <div v-for="part in PARTS" :key="part" class="well">
          <dt class="note">{{ t(`gauntlet.record.parts.${part}`) }}</dt>
          <dd>{{ formatNumber(run.score[part]) }}</dd>
        </div>
      </dl>
      <h3>{{ t(`gauntlet.record.${duels.length > 0 ? 'duels' : 'noDuels'}`) }}</h3>
      <ol v-if="duels.length > 0">
        <li v-for="{ duel, number, foes, result, verdict } in duels" :key="number">
          <button
            class="card-button"
            :class="result"
            :aria-label="
              t('gauntlet.record.watch', {
                number,
                result: verdict,
                names: formatList(foes.map(({ name }) => name)),
              })
            "
            @click="lookingBack.watch(duel, t('gauntlet.record.duel', { number }))"
          >
            <span class="foes">
              <PortraitFrame v-for="(foe, place) in foes" :key="place" :monster="foe" />
            </span>
            <span class="verdict"><Play aria-hidden="true" />{{ verdict }}</span>
          </button>
        </li>
      </ol>
      <div class="row">
        <GameButton size="small" tone="sky" :icon="Share2" @click="shareRun">
          {{ t('codes.share.run') }}
        </GameButton>
        <GameButton
          size="small"
          tone="sky"
          :icon="Share2"
          @click="dialog = { kind: 'seed', code: record.seedCode }"
        >
          {{ t('codes.share.seed') }}
        </GameButton>
      </div>
      <div class="row end"><slot /></div>
    </WaysideLayout>
    <MapDialog v-if="dialog === 'map'" :run="run" @close="dialog = undefined" />
    <ShareDialog v-else-if="dialog" :shared="dialog" @close="dialog = undefined" />
  </GameScreen>
</template>

<style scoped>
[role='group'] {
  padding: calc(0.25 * var(--unscaled)) var(--gap-small);
  border-radius: var(--radius-large);
}

h2 {
  font-size: calc(var(--text-heading) * 1.3);
}

h3 {
  font-size: 1rem;
}

#score {
  background: var(--sun);
  color: var(--ink);
  font-size: var(--text-heading);
}

dl,
ol {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(6.6rem, 1fr));
  gap: var(--gap-small);
}

dl {
  grid-template-columns: repeat(auto-fit, minmax(6rem, 1fr));
  text-align: center;
}

.well {
  padding: var(--gap-small);
}

dd {
  font: 600 var(--text-large) / 1 var(--font-display);
}

.card-button {
  padding: 0.2rem;
  border: var(--line) solid var(--outline);
  background: var(--coral);
  color: var(--ink);
}

.won {
  background: var(--leaf);
}

.foes {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 0.1rem;
}

.verdict {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: 0.2rem;
  font: 600 0.85rem var(--font-display);
}
</style>
