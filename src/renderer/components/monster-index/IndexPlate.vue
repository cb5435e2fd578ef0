<script setup lang="ts">
import type { Monster } from '@game/roster/monster'
import type { Form, Mood } from '@renderer/art/creatures/portrait'
import PortraitFrame from '../monster/PortraitFrame.vue'

defineProps<{ monster: Monster; name: string; form?: Form; mood?: Mood }>()
</script>

<template>
  <PortraitFrame class="plate" :monster="monster" :form="form" :mood="mood" live outlined />
  <h2 class="typed">{{ name }}</h2>
</template>

<style scoped>
.plate {
  --figure: calc(13 * var(--unscaled));

  flex: 0 1 auto;
  min-height: 8rem;
  overflow: clip;
}

h2 {
  font-size: var(--text-heading);
}

@container style(--large-text: true) {
  .plate {
    flex: none;
    min-height: 0;
  }
}
</style>
