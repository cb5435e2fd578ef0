<script setup lang="ts">
import { X } from '@lucide/vue'
import { t } from '@shared/translator'
import { useGame } from '@renderer/app/stores/game'
import { useTrainers } from '@renderer/app/stores/trainers'
import GameButton from '@renderer/ui/GameButton.vue'

const game = useGame()
const trainers = useTrainers()
</script>

<template>
  <div v-if="trainers.errand && !game.trainer" class="errand">
    <p role="alert">{{ t('gauntlet.whose') }}</p>
    <GameButton
      size="small"
      effect="back"
      :icon="X"
      :label="t('gauntlet.notNow')"
      @click="trainers.errand = undefined"
    />
  </div>
</template>

<style scoped>
.errand {
  display: flex;
  align-items: center;
  gap: var(--gap-small);
  padding: var(--gap-small) var(--gap-small) var(--gap-small) var(--gap);
  border: var(--line) solid var(--outline);
  border-radius: var(--radius);
  background: var(--leaf);
  color: var(--ink);
  font: 600 0.9rem/1.15 var(--font-display);
}
</style>
