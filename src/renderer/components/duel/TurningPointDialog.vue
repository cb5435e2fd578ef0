<script setup lang="ts">
import { viewDuel } from '@game/duel/duel'
import type { Move } from '@game/duel/moves'
import { SEATS } from '@game/duel/position'
import type { TurningPoint } from '@game/duel/turning-point'
import { History, Lightbulb } from '@lucide/vue'
import { computed, ref } from 'vue'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import GameDialog from '@renderer/ui/GameDialog.vue'
import { moveName, promptText, resultText } from './narration'
import SidePlate from './SidePlate.vue'
import { paragraph } from './terms'

/** Null where no round could have been won from. */
const { point } = defineProps<{ point: TurningPoint | null }>()
const emit = defineEmits<{ retry: [] }>()

const isRevealed = ref(false)
const view = computed(() => point && viewDuel(point.duel))
const choiceOf = (move?: Move) => view.value?.choices.find((choice) => choice.move === move)
const played = computed(() => choiceOf(point?.played))
const better = computed(() => choiceOf(point?.line[0]))
</script>

<template>
  <GameDialog
    v-if="view && played && better"
    class="turning"
    :title="t('duel.turningPoint.title', { round: view.position.round })"
    roomy
  >
    <div class="sides">
      <SidePlate v-for="seat in SEATS" :key="seat" :position="view.position" :seat="seat" />
    </div>
    <p class="well typed" tabindex="0" data-autofocus>
      {{
        paragraph(
          promptText(view),
          t('duel.turningPoint.played', { move: moveName(played) }),
          resultText(view.position, played),
        )
      }}
    </p>
    <p class="typed" role="status">
      {{
        isRevealed
          ? t('duel.turningPoint.answer', { move: moveName(better) })
          : t('duel.turningPoint.better')
      }}
    </p>
    <template #actions>
      <GameButton :icon="Lightbulb" @click="isRevealed = true">
        {{ t('duel.turningPoint.reveal') }}
      </GameButton>
      <GameButton tone="sun" :icon="History" @click="emit('retry')">
        {{ t('duel.turningPoint.retry') }}
      </GameButton>
    </template>
  </GameDialog>
  <GameDialog v-else :title="t('duel.turningPoint.ask')">
    <p tabindex="0">{{ t('duel.turningPoint.none') }}</p>
  </GameDialog>
</template>

<style scoped>
.turning :deep(.sheet.sheet) {
  width: min(43rem, 100%);
}

.sides {
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-items: start;
  gap: var(--gap);
}
</style>
