<script setup lang="ts">
import { typeName } from '@shared/translator'
import { typeColour } from '@renderer/art/type-colours'
import { typeIcon } from './type-icons'

defineProps<{ type: string }>()
</script>

<template>
  <span class="badge" :style="{ background: typeColour(type) }">
    <component :is="typeIcon(type)" aria-hidden="true" />
    <span class="typed">{{ typeName(type) }}</span>
  </span>
</template>

<style scoped>
.badge {
  display: inline-flex;
  align-items: center;
  gap: 0.25em;
  padding: 0.1em 0.65em 0.1em 0.45em;
  border: 0.12rem solid var(--outline);
  border-radius: var(--radius);
  color: var(--ink);
  font: 600 var(--text-small) / 1.3 var(--font-display);
}
</style>
