<script setup lang="ts">
import { LESSON_IDS } from '@game/duel/lessons'
import type { Outcome } from '@game/duel/position'
import { ArrowRight, History, Repeat, RotateCcw } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { PresentDuel } from '@shared/contracts/duel'
import { t } from '@shared/translator'
import TurningPointDialog from '@renderer/components/duel/TurningPointDialog.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import { afterFrame } from '@renderer/ui/motion/after-frame'
import { useDuels } from '../duels'

const { present, outcome } = defineProps<{ present: PresentDuel; outcome: Outcome | null }>()

const duels = useDuels()
const isSearching = ref(false)
const isLookingBack = ref(false)
const nextLesson = computed(() =>
  present.lesson && outcome === 0 ? LESSON_IDS[LESSON_IDS.indexOf(present.lesson) + 1] : undefined,
)

/** The search holds the page for a moment, so the button says so first. */
async function lookBack(): Promise<void> {
  isSearching.value = true
  await afterFrame()
  isLookingBack.value = true
  isSearching.value = false
}
</script>

<template>
  <GameButton
    v-if="nextLesson"
    tone="sun"
    :icon="ArrowRight"
    @click="duels.startLesson(nextLesson)"
  >
    {{ t('duel.result.nextLesson') }}
  </GameButton>
  <GameButton
    v-if="present.duel.computer && !present.lesson && outcome !== 0"
    tone="sun"
    :icon="History"
    @click="lookBack"
  >
    {{ t(isSearching ? 'duel.turningPoint.searching' : 'duel.turningPoint.ask') }}
  </GameButton>
  <GameButton tone="leaf" :icon="present.lesson ? RotateCcw : Repeat" @click="duels.rematch()">
    {{ t(`duel.result.${present.lesson ? (outcome === 0 ? 'replay' : 'again') : 'rematch'}`) }}
  </GameButton>
  <GameButton effect="back" @click="duels.leave()">{{ t('duel.result.leave') }}</GameButton>
  <TurningPointDialog
    v-if="isLookingBack"
    :point="duels.turningPoint"
    @retry="duels.retryFromTurningPoint()"
    @close="isLookingBack = false"
  />
</template>
