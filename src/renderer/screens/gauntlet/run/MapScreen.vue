<script setup lang="ts">
import type { RunView } from '@game/gauntlet/view-types'
import { Footprints } from '@lucide/vue'
import { t } from '@shared/translator'
import GameButton from '@renderer/ui/GameButton.vue'
import { useGauntlet } from '../gauntlet'
import RunKit from '../kit/RunKit.vue'
import TrailGuide from '../kit/TrailGuide.vue'
import RunFrame from './RunFrame.vue'

defineProps<{ run: RunView }>()

const gauntlet = useGauntlet()
</script>

<template>
  <RunFrame :run="run" :title="t('gauntlet.map.title')">
    <TrailGuide :run="run">
      <template #action="{ spot: { stop }, isPressed }">
        <GameButton
          v-if="stop.status === 'open' && isPressed"
          tone="sun"
          size="small"
          :icon="Footprints"
          effect="travel"
          @click="gauntlet.play({ type: 'go', lane: stop.lane })"
        >
          {{ t('gauntlet.map.go') }}
        </GameButton>
        <p v-else-if="stop.status === 'open'" class="note">{{ t('gauntlet.map.press') }}</p>
        <p v-else class="note">{{ t(`gauntlet.map.statuses.${stop.status}`) }}</p>
      </template>
      <RunKit class="panel scrolls own" :run="run" />
    </TrailGuide>
  </RunFrame>
</template>

<style scoped>
.panel.own {
  --face: 3.1;
  --medallion: calc(1.8 * var(--unscaled));

  width: 20rem;
  padding: var(--gap-small) var(--gap-small) var(--gap);
}

@container style(--large-text: true) {
  .panel.own {
    display: none;
  }
}
</style>
