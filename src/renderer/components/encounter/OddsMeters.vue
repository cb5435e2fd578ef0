<script setup lang="ts">
import type { Odds } from '@game/throw/throw'
import { formatChance, formatNumber, t } from '@shared/translator'
import GameMeter from '@renderer/ui/GameMeter.vue'

defineProps<{ odds: Odds }>()

const COLOURS = { caught: 'var(--leaf)', fled: 'var(--coral)', brokeFree: 'var(--sky)' }
</script>

<template>
  <div class="odds">
    <GameMeter
      v-for="(colour, result) in COLOURS"
      :key="result"
      :label="t(`odds.${result}`)"
      :share="odds[result] / odds.rolls"
      :value="formatChance(odds[result] / odds.rolls)"
      :detail="
        t('odds.exactly', { part: formatNumber(odds[result]), all: formatNumber(odds.rolls) })
      "
      :colour="colour"
    />
  </div>
</template>

<style scoped>
.odds {
  display: grid;
  flex: 1;
  gap: 0.35rem;
}

@container window (height < 26rem) {
  .odds {
    gap: 0;
  }

  .odds :deep(.track) {
    height: 0.55rem;
  }
}
</style>
