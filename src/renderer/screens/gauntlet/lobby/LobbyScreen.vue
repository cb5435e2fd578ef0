<script setup lang="ts">
import { hardshipsAt } from '@game/gauntlet/ids'
import { CalendarDays, CircleQuestionMark, Dices, History, PencilLine, Ticket } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import { t } from '@shared/translator'
import { useTrainers } from '@renderer/app/stores/trainers'
import { day } from '@renderer/app/use-new-day'
import TermTip from '@renderer/components/duel/TermTip.vue'
import GameScreen from '@renderer/components/GameScreen.vue'
import GauntletPrimer from '@renderer/components/challenge/GauntletPrimer.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import NameDialog from '@renderer/ui/NameDialog.vue'
import { useGauntlet } from '../gauntlet'
import ReplaceRunQuestion from '../kit/ReplaceRunQuestion.vue'
import StopPicture from '../kit/StopPicture.vue'
import WaysideLayout from '../kit/WaysideLayout.vue'
import { player } from '../people'
import RunMarks from '../record/RunMarks.vue'
import { dayText, hardshipTerm } from '../words'
import TierSteps from './TierSteps.vue'
import WaitingRun from './WaitingRun.vue'

const gauntlet = useGauntlet()
const trainers = useTrainers()
const router = useRouter()
const who = player()
const dialog = ref<'help' | 'seed'>()
const tier = ref(gauntlet.view?.openTier ?? 1)

const isClosed = computed(() => tier.value > (gauntlet.view?.openTier ?? 1))
const hardships = computed(() => hardshipsAt(tier.value).map(hardshipTerm))
const isUnderWay = computed(() => gauntlet.present?.run.ending === null)
const standing = computed(() => {
  if (isClosed.value) return t('gauntlet.lobby.closed', { tier: tier.value - 1 })
  const score = gauntlet.view?.tiers[tier.value - 1]?.best ?? null
  return score === null ? t('gauntlet.lobby.untried') : t('gauntlet.lobby.best', { score })
})

watch(day, gauntlet.refresh)

/** A trainer who was opened only for the Gauntlet is closed again, which leads to the title. */
const leave = () => void (trainers.errand ? trainers.close() : router.push('/'))
</script>

<template>
  <GameScreen scene="trail" music="trail" :title="t('gauntlet.title')" :back="leave">
    <template #tools>
      <GameButton
        :icon="CircleQuestionMark"
        :label="t('gauntlet.help.title')"
        @click="dialog = 'help'"
      />
    </template>
    <WaysideLayout v-if="gauntlet.view">
      <WaitingRun v-if="gauntlet.present" :run="gauntlet.present.run" />
      <p v-else-if="gauntlet.view.hasUnplayableRun" class="problem">
        {{ t('gauntlet.lobby.unplayable') }}
      </p>
      <p v-else class="pitch">{{ t('gauntlet.lobby.pitch') }}</p>
      <TierSteps v-model="tier" :view="gauntlet.view" />
      <div class="well hardships" aria-live="polite">
        <p>
          <strong>{{ t('gauntlet.lobby.adds', { tier, name: hardships.at(-1)?.name }) }}</strong>
          {{ hardships.at(-1)?.meaning }}
        </p>
        <p v-if="tier > 1" class="row note below">
          {{ t('gauntlet.lobby.keeps') }}
          <TermTip
            v-for="{ name, meaning } in hardships.slice(0, -1)"
            :key="name"
            :label="name"
            :meaning="meaning"
          >
            {{ name }}
          </TermTip>
        </p>
        <p class="note">{{ standing }}</p>
      </div>
      <div class="row end">
        <GameButton :icon="PencilLine" :waiting="isClosed" @click="dialog = 'seed'">
          {{ t('gauntlet.lobby.ownSeed.open') }}
        </GameButton>
        <GameButton
          :tone="isUnderWay ? 'plain' : 'sun'"
          size="large"
          :icon="Dices"
          :waiting="isClosed"
          data-autofocus
          @click="gauntlet.start({ of: 'chance', tier })"
        >
          {{ t('gauntlet.lobby.start') }}
        </GameButton>
      </div>
      <section class="well row daily" aria-labelledby="daily">
        <div class="words">
          <div class="row">
            <h2 id="daily">{{ t('gauntlet.lobby.daily.title') }}</h2>
            <RunMarks
              :marks="[
                gauntlet.view.daily.firstScore !== null &&
                  t('gauntlet.lobby.daily.first', { score: gauntlet.view.daily.firstScore }),
                gauntlet.view.daily.bestScore !== null &&
                  t('gauntlet.lobby.daily.best', { score: gauntlet.view.daily.bestScore }),
              ]"
            />
          </div>
          <p class="note">
            {{ t('gauntlet.lobby.daily.text', { tier, date: dayText(gauntlet.view.daily.date) }) }}
          </p>
        </div>
        <GameButton
          tone="lilac"
          :destructive="!gauntlet.view.daily.isTried"
          :icon="CalendarDays"
          :waiting="isClosed"
          @click="gauntlet.start({ of: 'daily', tier })"
        >
          {{ t(`gauntlet.lobby.daily.${gauntlet.view.daily.isTried ? 'again' : 'start'}`) }}
        </GameButton>
      </section>
      <template #side>
        <StopPicture piece="trailhead" :who="who" glad />
        <div class="row centred">
          <GameButton tone="peach" :icon="History" @click="router.push('/gauntlet/history')">
            {{ t('gauntlet.history.title') }}
          </GameButton>
          <GameButton tone="sky" :icon="Ticket" @click="router.push('/challenge')">
            {{ t('codes.enter') }}
          </GameButton>
        </div>
      </template>
    </WaysideLayout>
    <GameDialog
      v-if="dialog === 'help'"
      :title="t('gauntlet.help.title')"
      roomy
      @close="dialog = undefined"
    >
      <GauntletPrimer />
    </GameDialog>
    <NameDialog
      v-if="dialog === 'seed'"
      :title="t('gauntlet.lobby.ownSeed.open')"
      :label="t('gauntlet.lobby.ownSeed.label')"
      :confirm-label="t('gauntlet.lobby.ownSeed.start')"
      current=""
      :save="(text) => gauntlet.tryToStart({ of: 'words', text, tier })"
      @close="dialog = undefined"
    >
      <p>{{ t('gauntlet.lobby.ownSeed.text', { tier }) }}</p>
    </NameDialog>
    <ReplaceRunQuestion v-else />
  </GameScreen>
</template>

<style scoped>
.pitch {
  font: 500 1.1rem/1.25 var(--font-display);
}

.hardships {
  display: grid;
  align-content: space-between;
  gap: 0.15rem;
  min-height: 6.6rem;
}

.below {
  gap: 0.15rem 0.3rem;
}

.below > * {
  padding: 0 0.4em;
  border-radius: var(--radius-small);
  background: var(--paper-raised);
  color: var(--text);
}

.words {
  flex: 1 1 14rem;
}
</style>
