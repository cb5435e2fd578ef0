<script setup lang="ts">
import { Flag } from '@lucide/vue'
import { computed, ref } from 'vue'
import { t } from '@shared/translator'
import ConfirmDialog from '@renderer/ui/ConfirmDialog.vue'
import GameButton from '@renderer/ui/GameButton.vue'
import { playAdventure, useAdventure } from '../play'

const game = useAdventure()
const asking = ref(false)
const stop = computed(() => {
  const { stops } = game.value.expedition
  return {
    part: Math.min(stops.filter(({ ending }) => ending).length + 1, stops.length),
    all: stops.length,
  }
})
</script>

<template>
  <div class="pill">{{ t('expedition.stop', stop) }}</div>
  <div class="pill">{{ t('expedition.score', game.expedition) }}</div>
  <GameButton :icon="Flag" :label="t('expedition.end')" @click="asking = true" />
  <ConfirmDialog
    v-if="asking"
    :title="t('expedition.endQuestion')"
    :close-label="t('expedition.goOn')"
    :confirm-label="t('expedition.end')"
    @confirm="playAdventure({ type: 'end-expedition' })"
    @close="asking = false"
  >
    <p>{{ t('expedition.endWarning') }}</p>
  </ConfirmDialog>
</template>
