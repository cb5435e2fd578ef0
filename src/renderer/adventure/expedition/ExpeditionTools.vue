<script setup lang="ts">
import { Flag } from '@lucide/vue'
import { computed, ref } from 'vue'
import { t } from '../../i18n'
import GameButton from '../../ui/GameButton.vue'
import GameDialog from '../../ui/GameDialog.vue'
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
  <GameDialog
    v-if="asking"
    :title="t('expedition.endQuestion')"
    :close-label="t('expedition.goOn')"
    cautious
    @close="asking = false"
  >
    <p>{{ t('expedition.endWarning') }}</p>
    <template #actions>
      <GameButton tone="coral" @click="playAdventure({ type: 'end-expedition' })">{{
        t('expedition.end')
      }}</GameButton>
    </template>
  </GameDialog>
</template>
