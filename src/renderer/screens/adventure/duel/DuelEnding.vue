<script setup lang="ts">
import type { AdventureEvent } from '@game/adventure/events'
import { DIFFICULTIES } from '@game/adventure/ids'
import type { AdventureAction } from '@game/adventure/state'
import type { ChallengeView } from '@game/adventure/view'
import type { Duel } from '@game/duel/duel'
import { findTurningPoint } from '@game/duel/turning-point'
import { ArrowRight, Feather, RotateCcw, Target, Users } from '@lucide/vue'
import { computed, onMounted, ref } from 'vue'
import { t } from '@shared/translator'
import TurningPointButton from '@renderer/components/duel/TurningPointButton.vue'
import ConfirmDialog from '@renderer/ui/ConfirmDialog.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import GainList from '../kit/GainList.vue'
import { playAdventure, useAdventure } from '../play'
import { billingOf, isForCatch } from './opponents'

const LOSSES_BEFORE_OFFER = 2

const { challenge } = defineProps<{
  challenge: ChallengeView
  duel: Duel
  /** Of the last move. A restart forgets them, though not what they gave. */
  events: readonly AdventureEvent[]
}>()
const emit = defineEmits<{ shown: []; begin: [action: AdventureAction] }>()

const game = useAdventure()
const isOfferingGentler = ref(false)
const isWon = computed(() => challenge.outcome === 0 && !challenge.practice)
const catches = isForCatch(challenge, game.value)
const gentler = computed(() =>
  challenge.outcome !== 0 && challenge.losses >= LOSSES_BEFORE_OFFER
    ? DIFFICULTIES[DIFFICULTIES.indexOf(game.value.difficulty) - 1]
    : undefined,
)

async function retryGentler(): Promise<void> {
  const difficulty = gentler.value
  if (difficulty && (await playAdventure({ type: 'set-difficulty', difficulty })))
    emit('begin', { type: 'retry-duel' })
}

const leave = () => playAdventure({ type: 'leave-duel' })

onMounted(() => emit('shown'))
</script>

<template>
  <template v-if="isWon">
    <GainList class="gains" :events="events" />
    <GameButton tone="sun" size="large" :icon="catches ? Target : ArrowRight" @click="leave">
      {{
        catches ? t('challenge.catchIt', { name: billingOf(challenge).name }) : t('challenge.goOn')
      }}
    </GameButton>
  </template>
  <template v-else>
    <GameButton tone="sun" :icon="RotateCcw" @click="emit('begin', { type: 'retry-duel' })">
      {{ t(challenge.practice ? 'challenge.forReal' : 'duel.result.again') }}
    </GameButton>
    <TurningPointButton
      v-if="challenge.outcome !== 0"
      tone="lilac"
      :find="() => findTurningPoint(duel)"
      @retry="(point) => emit('begin', { type: 'practise-duel', turn: point.duel.moves.length })"
    />
    <GameButton tone="leaf" :icon="Users" @click="playAdventure({ type: 'change-team' })">
      {{ t('challenge.changeTeam') }}
    </GameButton>
    <GameButton v-if="gentler" tone="sky" :icon="Feather" @click="isOfferingGentler = true">
      {{ t('challenge.gentler.open') }}
    </GameButton>
    <GameButton effect="back" @click="leave">{{ t('duel.result.leave') }}</GameButton>
    <ConfirmDialog
      v-if="isOfferingGentler"
      :title="t('challenge.gentler.question')"
      :close-label="t('challenge.gentler.no')"
      :confirm-label="t('challenge.gentler.yes')"
      tone="sky"
      @confirm="retryGentler"
      @close="isOfferingGentler = false"
    >
      <p>{{ t('challenge.gentler.meaning') }}</p>
    </ConfirmDialog>
  </template>
</template>

<style scoped>
.gains {
  flex: 1 1 10rem;
}
</style>
