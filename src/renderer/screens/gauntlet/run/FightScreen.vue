<script setup lang="ts">
import type { Duel } from '@game/duel/duel'
import type { RunView } from '@game/gauntlet/view-types'
import { ArrowRight, Flag } from '@lucide/vue'
import { computed, ref } from 'vue'
import { t } from '@shared/translator'
import DuelBoard from '@renderer/components/duel/DuelBoard.vue'
import ConfirmDialog from '@renderer/ui/ConfirmDialog.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import { useGauntlet } from '../gauntlet'
import { meetingOf, player } from '../people'
import { stopName } from '../words'

const { run } = defineProps<{ run: RunView; duel: Duel }>()

const gauntlet = useGauntlet()
const isConceding = ref(false)
const meeting = computed(() => meetingOf(run))
const isGuardian = computed(() => meeting.value.stop?.kind === 'guardian')
const outcome = computed(() => (run.phase.type === 'duel' ? run.phase.outcome : null))

const onward = computed(() => {
  if (run.ending) return 'result'
  if (outcome.value === 0) return 'prize'
  return isGuardian.value ? 'retry' : 'onward'
})

function concede(): void {
  isConceding.value = false
  void gauntlet.play({ type: 'concede' })
}
</script>

<template>
  <DuelBoard
    :duel="duel"
    :play="(move) => gauntlet.play({ type: 'move', move })"
    :title="meeting.stop ? stopName(meeting.stop) : t('gauntlet.title')"
    :music="isGuardian ? `${run.region}-guardian` : undefined"
    :duellists="[player(), meeting.duellist]"
    back="/gauntlet"
  >
    <template #tools>
      <GameButton
        v-if="outcome === null"
        :icon="Flag"
        :label="t('gauntlet.duel.concede')"
        @click="isConceding = true"
      />
    </template>
    <template #ending>
      <p v-if="outcome !== 0" class="problem">
        {{ t('gauntlet.duel.livesLeft', { count: run.lives }) }}
      </p>
      <p v-if="onward === 'retry'">{{ t('gauntlet.duel.retryHint') }}</p>
      <GameButton tone="sun" :icon="ArrowRight" @click="gauntlet.play({ type: 'continue' })">
        {{ t(`gauntlet.duel.${onward}`) }}
      </GameButton>
    </template>
    <ConfirmDialog
      v-if="isConceding"
      :title="t('gauntlet.duel.concedeTitle')"
      :confirm-label="t('gauntlet.duel.concede')"
      :close-label="t('gauntlet.duel.fightOn')"
      @confirm="concede"
      @close="isConceding = false"
    >
      <p>{{ t('gauntlet.duel.concedeText', { count: run.lives }) }}</p>
    </ConfirmDialog>
  </DuelBoard>
</template>
