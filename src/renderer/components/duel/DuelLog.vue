<script setup lang="ts">
import type { PlayedRound } from '@game/duel/duel'
import { t } from '@shared/translator'
import GameDialog from '@renderer/ui/GameDialog.vue'
import { eventsText } from './narration'

defineProps<{ rounds: readonly PlayedRound[] }>()
</script>

<template>
  <GameDialog :title="t('duel.board.log')" roomy>
    <p v-if="rounds.length === 0">{{ t('duel.board.emptyLog') }}</p>
    <ol v-else class="scrolls stack">
      <li
        v-for="{ before, events } in rounds.toReversed()"
        :key="before.round"
        class="well"
        tabindex="0"
      >
        <h3>{{ t('duel.board.round', { round: before.round }) }}</h3>
        <p class="typed">{{ eventsText(before, events) }}</p>
      </li>
    </ol>
  </GameDialog>
</template>
