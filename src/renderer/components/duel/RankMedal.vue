<script setup lang="ts">
import { formatNumber } from '@shared/translator'

defineProps<{ rank: number }>()
</script>

<template>
  <span class="medal" aria-hidden="true">{{ formatNumber(rank) }}</span>
</template>

<style scoped>
.medal {
  position: absolute;
  top: -0.2rem;
  left: -0.2rem;
  display: grid;
  place-items: center;
  width: 1.45rem;
  height: 1.45rem;
  border: 0.12rem solid var(--outline);
  border-radius: var(--round);
  background: var(--sun);
  box-shadow: inset 0 -0.15rem #33284a24;
  color: var(--ink);
  font: 700 0.85rem/1 var(--font-display);
}
</style>
