<script setup lang="ts">
import type { Duel } from '@game/duel/duel'
import { StepBack, StepForward, RotateCcw } from '@lucide/vue'
import { computed, ref } from 'vue'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import DuelBoard from './DuelBoard.vue'

const { duel } = defineProps<{ duel: Duel; title: string }>()

/** The computer's next move comes with each answer. */
const stride = duel.computer ? 2 : 1
const opening = stride - 1
const played = ref(opening)
/** A board's duel only grows, so going back takes a new board. */
const rewinds = ref(0)
const soFar = computed(() => ({ ...duel, moves: duel.moves.slice(0, played.value) }))

function advance(): Promise<void> {
  played.value += stride
  return Promise.resolve()
}

function rewind(to: number): void {
  played.value = to
  rewinds.value++
}
</script>

<!-- Plays a finished duel back, a press at a time. It takes DuelBoard's other props too. -->
<template>
  <DuelBoard
    :key="rewinds"
    :duel="soFar"
    :play="advance"
    :title="title"
    :recorded="duel.moves[played] ?? null"
    :introduction="t('duel.replay.introduction')"
  >
    <template #tools><slot name="tools" /></template>
    <template #aside="{ view, choose }">
      <div class="row controls">
        <GameButton
          :icon="StepBack"
          :waiting="played === opening"
          @click="rewind(view.turn - stride)"
        >
          {{ t('duel.replay.back') }}
        </GameButton>
        <p v-if="view.turn === duel.moves.length" class="pill" tabindex="0" data-autofocus>
          {{ t('duel.replay.conceded') }}
        </p>
        <GameButton
          v-else
          tone="sun"
          :icon="StepForward"
          :effect="null"
          data-autofocus
          @click="choose(duel.moves[view.turn] ?? 'strike')"
        >
          {{ t('duel.replay.next') }}
        </GameButton>
      </div>
    </template>
    <template #ending="{ view }">
      <GameButton :icon="RotateCcw" @click="rewind(opening)">{{
        t('duel.replay.again')
      }}</GameButton>
      <slot name="ending" :view="view" />
    </template>
    <slot />
  </DuelBoard>
</template>

<style scoped>
.controls {
  justify-content: center;
}
</style>
