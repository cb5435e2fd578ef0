<script setup lang="ts">
import ArtImage from '@renderer/art/ArtImage.vue'
import { formatNumber, t } from '@shared/translator'
import { COIN } from '../art'

defineProps<{ coins: number }>()
</script>

<template>
  <span class="amount">
    <ArtImage :art="COIN" :label="t('adventure.coinCount')" />{{ formatNumber(coins) }}
  </span>
</template>

<style scoped>
.amount {
  display: inline-flex;
  align-items: center;
  gap: 0.15em;
  font-family: var(--font-display);
  vertical-align: bottom;
}

.art {
  width: 1.2em;
}
</style>
