<script setup lang="ts">
import { RARITIES, type Rarity } from '@game/roster/monster'
import { Star } from '@lucide/vue'
import { t } from '@shared/translator'

defineProps<{ rarity: Rarity }>()
</script>

<template>
  <span class="stars" role="img" :aria-label="t('monster.rarityOf', { rarity })">
    <Star v-for="step in RARITIES" :key="step" :class="step <= rarity ? 'earned' : 'empty'" />
  </span>
</template>

<style scoped>
.stars {
  display: inline-flex;
  font-size: 0.85em;
}

.earned {
  fill: var(--sun);
  stroke: var(--outline);
  stroke-width: 2.2;
}

/* Smaller as well as paler, so that the count doesn't rest on colour. */
.empty {
  scale: 0.55;
  stroke: var(--text-soft);
}
</style>
