<script setup lang="ts">
import type { Monster } from '@game/roster/monster'
import { t } from '@shared/translator'
import RarityStars from './RarityStars.vue'
import TypeBadge from './TypeBadge.vue'

defineProps<{ monster: Monster }>()
</script>

<template>
  <span class="facts">
    <TypeBadge :type="monster.type" />
    <RarityStars :rarity="monster.rarity" />
    <span class="note">{{ t('monster.strength', { value: monster.strength }) }}</span>
  </span>
</template>

<style scoped>
.facts {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: inherit;
  gap: 0.2rem var(--gap-small);
}
</style>
