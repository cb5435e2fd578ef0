<script setup lang="ts">
import type { AdventureEvent } from '@game/adventure/events'
import type { AdventureAction } from '@game/adventure/state'
import type { ChallengeView } from '@game/adventure/view'
import type { Duel } from '@game/duel/duel'
import type { Move } from '@game/duel/moves'
import { Flag } from '@lucide/vue'
import { computed, onUnmounted, ref, shallowRef } from 'vue'
import { t } from '@shared/translator'
import DuelBoard from '@renderer/components/duel/DuelBoard.vue'
import TermTip from '@renderer/components/duel/TermTip.vue'
import ConfirmDialog from '@renderer/ui/ConfirmDialog.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import { playAdventure, useAdventure } from '../play'
import { formOf } from '../words'
import DuelEnding from './DuelEnding.vue'
import { billingOf } from './opponents'

const { challenge, duel } = defineProps<{ challenge: ChallengeView; duel: Duel }>()

const game = useAdventure()
const billing = computed(() => billingOf(challenge))
/** Each beginning needs a fresh board. */
const beginnings = ref(0)
const isGivingUp = ref(false)
const lastEvents = shallowRef<readonly AdventureEvent[]>([])
let onEndingShown = (): void => undefined

/** Resolves once the duel has the move. The news of a last move waits until its round has played. */
function play(move: Move): Promise<unknown> {
  return new Promise((resolve, reject) => {
    async function present(events: readonly AdventureEvent[], reveal: () => void): Promise<void> {
      lastEvents.value = events
      reveal()
      resolve(true)
      if (events.some(({ type }) => type === 'duel-ended'))
        await new Promise<void>((shown) => (onEndingShown = shown))
    }
    const action = { type: 'duel-move', move, turn: duel.moves.length } as const
    playAdventure(action, { present }).then(resolve, reject)
  })
}

function beginAgain(action: AdventureAction): void {
  void playAdventure(action, {
    present(_, reveal) {
      reveal()
      beginnings.value++
    },
  })
}

onUnmounted(() => onEndingShown())
</script>

<template>
  <DuelBoard
    :key="beginnings"
    :duel="duel"
    :play="play"
    :title="billing.title"
    :scene="billing.scene"
    :music="billing.music"
    :forms="[challenge.team.map(formOf), []]"
    :duellists="[{ look: game.look, outfit: game.outfit }, billing.who]"
    :introduction="challenge.practice ? t('duel.result.practiceNote') : undefined"
  >
    <template #tools>
      <GameButton
        v-if="challenge.outcome === null"
        :icon="Flag"
        :label="t('challenge.giveUp.open')"
        command="back"
        @click="isGivingUp = true"
      />
    </template>
    <template #aside>
      <TermTip
        v-if="challenge.practice"
        class="pill"
        :label="t('duel.result.practice')"
        :meaning="t('duel.result.practiceNote')"
      >
        {{ t('duel.result.practice') }}
      </TermTip>
    </template>
    <template #ending>
      <DuelEnding
        :challenge="challenge"
        :duel="duel"
        :events="lastEvents"
        @shown="onEndingShown()"
        @begin="beginAgain"
      />
    </template>
    <ConfirmDialog
      v-if="isGivingUp"
      :title="t('challenge.giveUp.question')"
      :close-label="t('challenge.giveUp.stay')"
      :confirm-label="t('challenge.giveUp.open')"
      @confirm="playAdventure({ type: 'leave-duel' })"
      @close="isGivingUp = false"
    >
      <p>{{ t('challenge.giveUp.meaning') }}</p>
    </ConfirmDialog>
  </DuelBoard>
</template>
