<script setup lang="ts">
import type { Form } from '@renderer/art/creatures/portrait'
import type { Likeness } from '@renderer/art/gallery'
import PortraitFrame from './PortraitFrame.vue'

defineProps<{ monster: Likeness; name?: string; form?: Form; live?: boolean }>()
</script>

<!-- The face of a card. Put it in a button or a list item. -->
<template>
  <span class="card">
    <PortraitFrame class="picture" :monster="monster" :form="form" :live="live" />
    <span class="name" dir="auto" :title="name ?? monster.name">{{ name ?? monster.name }}</span>
    <slot />
  </span>
</template>

<style scoped>
.card {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 0.15rem;
  height: 100%;
  padding: 0.3rem 0.3rem 0.35rem;
  border: var(--line) solid var(--outline);
  border-radius: var(--radius);
  background: var(--paper-raised);
  box-shadow: 0 0.2rem var(--shadow);
}

.picture {
  align-self: stretch;
}

.name {
  max-width: 100%;
  overflow: hidden;
  font: 600 var(--name-size, 0.9rem) / 1.3 var(--font-display);
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
