<script setup lang="ts">
import type { RunSummary } from '@game/gauntlet/view-types'
import { computed } from 'vue'
import { formatList, t } from '@shared/translator'
import { bridge } from '@renderer/app/bridge'
import { oneAtATime } from '@renderer/app/one-at-a-time'
import { useGame } from '@renderer/app/stores/game'
import { useMessages } from '@renderer/app/stores/messages'
import { twistName } from '@renderer/components/duel/twist-words'
import TwistIcon from '@renderer/components/duel/TwistIcon.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import PortraitFrame from '@renderer/components/monster/PortraitFrame.vue'
import { useGauntlet } from '../gauntlet'
import StopPicture from '../kit/StopPicture.vue'
import WaysideLayout from '../kit/WaysideLayout.vue'
import { useLookingBack } from '../looking-back'
import { player } from '../people'
import { dayText, originMarks } from '../words'
import RunMarks from './RunMarks.vue'

const { roster } = useGame()
const gauntlet = useGauntlet()
const lookingBack = useLookingBack()
const messages = useMessages()
const history = computed(() => gauntlet.view?.history ?? [])

const open = oneAtATime(async (summary: RunSummary) => {
  const reply = await bridge.replayGauntlet({ number: summary.number })
  if (messages.accept(reply))
    await lookingBack.open({ ...reply.value, summary, daily: summary.daily })
})
</script>

<template>
  <GameScreen scene="trail" music="trail" :title="t('gauntlet.history.title')" back="/gauntlet">
    <WaysideLayout>
      <p v-if="history.length === 0" class="empty">{{ t('gauntlet.history.empty') }}</p>
      <ol v-else class="stack">
        <li v-for="run in history" :key="run.number">
          <button
            class="card-button"
            :class="run.ending"
            :data-autofocus="
              run.number === (lookingBack.opened?.record.summary ?? history[0])?.number || undefined
            "
            @click="open(run)"
          >
            <span class="words">
              <strong>{{ t(`gauntlet.record.endings.${run.ending}`) }}</strong>
              <span class="note">
                {{
                  t('gauntlet.history.facts', {
                    points: t('gauntlet.record.points', { count: run.score }),
                    wins: t('gauntlet.record.wins', { count: run.wins }),
                    date: dayText(run.endedOn),
                  })
                }}
              </span>
              <RunMarks
                :marks="[...originMarks(run), !run.replays && t('gauntlet.history.noReplay')]"
              />
            </span>
            <span
              class="pictures"
              role="img"
              :aria-label="
                formatList([...run.team, ...run.charms.map(twistName)]) ||
                t('gauntlet.kit.noCharms')
              "
            >
              <span class="team">
                <PortraitFrame
                  v-for="(name, place) in run.team"
                  :key="place"
                  :monster="roster.named(name)"
                  outlined
                />
              </span>
              <span class="charms">
                <span v-for="id in run.charms" :key="id"><TwistIcon :id="id" /></span>
              </span>
            </span>
          </button>
        </li>
      </ol>
      <template #side><StopPicture piece="camp" :who="player()" /></template>
    </WaysideLayout>
  </GameScreen>
</template>

<style scoped>
.empty {
  font: 500 var(--text-large) var(--font-display);
  text-align: center;
}

.card-button {
  display: flex;
  align-items: center;
  gap: var(--gap);
  padding: var(--gap-small) var(--gap);
  border: var(--line) solid var(--edge);
  background: var(--paper-raised);
  text-align: start;
}

.cleared strong {
  color: var(--text-good);
}

.words,
.pictures {
  display: grid;
  gap: 0.15rem;
}

.words {
  flex: 1;
}

strong {
  font: 600 var(--text-large) / 1.1 var(--font-display);
}

.team,
.charms {
  display: grid;
  grid-template-columns: repeat(4, 1fr);
  gap: 0.15rem;
  width: calc(14 * var(--unscaled));
}

.charms {
  grid-template-columns: repeat(9, 1fr);
}
</style>
