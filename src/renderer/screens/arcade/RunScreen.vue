<script setup lang="ts">
import type { BestRun } from '@game/arcade/schema'
import { FastForward, Pause } from '@lucide/vue'
import { useCycleList, useTimeout, whenever } from '@vueuse/core'
import { computed, ref } from 'vue'
import { refusalText, t } from '@shared/translator'
import { useCommands } from '@renderer/input/commands'
import { topLayer } from '@renderer/input/layers'
import { useLeaveGuard } from '@renderer/app/leave-guard'
import { useDesktop } from '@renderer/app/stores/desktop'
import ConfirmDialog from '@renderer/ui/ConfirmDialog.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import CabinetFrame from './CabinetFrame.vue'
import { CABINETS } from './cabinets'
import PauseDialog from './PauseDialog.vue'
import ResultDialog from './ResultDialog.vue'
import { useResult } from './use-result'
import { useRun, type Plan } from './use-run'

const REPLAY_SPEEDS = [1, 2, 4, 8]
/** The last move stays in view this long before the result covers it. */
const LINGER_MS = 900

const { plan } = defineProps<{ plan: Plan }>()
const emit = defineEmits<{ again: []; watch: [best: BestRun]; leave: [] }>()

const { Board, Scoreboard, livery } = CABINETS[plan.game]
const isReplay = plan.log !== undefined
const desktop = useDesktop()
const { state: speed, next: nextSpeed } = useCycleList(REPLAY_SPEEDS)
const { run, count, pause, resume, stop, log } = useRun(plan, speed)
const { result, refusal, send } = useResult(plan.seed, log)
const isAskingToGiveUp = ref(false)
const hasGivenUp = ref(false)
const { isLeaving, answer } = useLeaveGuard(
  () => !isReplay && run.phase !== 'loading' && !hasGivenUp.value && !result.value,
)
const question = computed(() =>
  isLeaving.value ? 'quit' : isAskingToGiveUp.value ? 'giveUp' : undefined,
)
const linger = useTimeout(LINGER_MS, {
  controls: true,
  immediate: false,
  callback: () => isReplay && emit('leave'),
})
/** Settings and help stay on top, so these dialogs wait for them to close. */
const isClear = computed(() => !desktop.overlay && (hasGivenUp.value || !linger.isPending.value))
/** Another dialog that caused the pause is read first. */
const showsPause = computed<boolean>(
  (isShown) => run.phase === 'paused' && (isShown || isLeaving.value || !topLayer.value),
)

function carryOn(): void {
  isAskingToGiveUp.value = false
  answer(false)
  resume()
}

function giveUp(): void {
  if (isReplay) return emit('leave')
  if (isLeaving.value) return answer(true)
  hasGivenUp.value = true
  stop()
}

function goBack(): void {
  if (isReplay || run.phase === 'loading') return emit('leave')
  isAskingToGiveUp.value = true
  pause()
}

/** Passes the press on to a button of the header that has focus. */
function changeSpeed(): boolean {
  if (document.activeElement?.matches('header button')) return false
  nextSpeed()
  return true
}

useCommands({ pause, back: goBack, ...(isReplay && { confirm: changeSpeed }) })
whenever(isLeaving, () => (refusal.value ? void send() : pause()))
whenever(
  () => run.phase === 'over',
  () => {
    linger.start()
    if (!isReplay) void send()
  },
)
</script>

<template>
  <CabinetFrame :game="plan.game" untitled>
    <template #lead
      ><div class="scoreboard"><component :is="Scoreboard" :run="run" /></div
    ></template>
    <template #tools>
      <GameButton v-if="isReplay" tone="lilac" :icon="FastForward" @click="nextSpeed()">
        {{ t('arcade.replaySpeed', { speed }) }}
      </GameButton>
      <GameButton :icon="Pause" :label="t('arcade.pause')" :effect="null" @click="pause" />
    </template>

    <div class="table" :style="{ '--trim': livery.trim }">
      <component :is="Board" :run="run" />
      <p v-if="run.phase === 'countdown'" :key="count" class="count" aria-hidden="true">
        {{ count }}
      </p>
    </div>

    <template v-if="isClear">
      <PauseDialog
        v-if="showsPause"
        :key="question"
        :plan="plan"
        :question="question"
        @resume="carryOn"
        @give-up="giveUp"
      />
      <ResultDialog
        v-else-if="result"
        :plan="plan"
        :result="result"
        @again="emit('again')"
        @watch="emit('watch', $event)"
        @close="emit('leave')"
      />
      <ConfirmDialog
        v-else-if="refusal"
        :title="t('arcade.notSaved')"
        :close-label="t('arcade.tryAgain')"
        :confirm-label="t(isLeaving ? 'arcade.quitUnsaved' : 'arcade.leaveUnsaved')"
        @close="send"
        @confirm="isLeaving ? answer(true) : emit('leave')"
      >
        <p class="problem typed" role="alert">{{ refusalText(refusal) }}</p>
      </ConfirmDialog>
    </template>
  </CabinetFrame>
</template>

<style scoped>
.scoreboard {
  display: contents;
}

.table {
  position: relative;
  display: grid;
  flex: 1;
  place-items: center;
  min-height: 0;
  container: table / size;
}

.count {
  position: absolute;
  display: grid;
  place-items: center;
  width: 24cqh;
  height: 24cqh;
  border: 0.25rem solid var(--ink);
  border-radius: 50%;
  background: var(--sun);
  box-shadow:
    inset 0 -0.5rem #33284a24,
    0 0.4rem var(--shadow);
  color: var(--ink);
  font: 700 16cqh/1 var(--font-display);
  animation: pop-in 220ms var(--bounce);
}

@container style(--large-text: true) {
  /* Enlarged text: the header keeps to one line, or there would be little room left to play. */
  .scoreboard :deep(.pill) {
    min-width: 0;
    padding-inline: 0.4rem;
    font-size: 0.8rem;
  }
}
</style>
