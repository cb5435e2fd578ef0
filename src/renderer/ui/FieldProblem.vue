<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue'

defineProps<{ text?: string }>()
</script>

<template>
  <p class="problem" role="alert">
    <template v-if="text"><TriangleAlert aria-hidden="true" /> {{ text }}</template>
  </p>
</template>

<style scoped>
.problem {
  display: flex;
  gap: 0.3rem;
  font-size: 0.85rem;
}

.problem:has(svg) {
  margin-top: var(--gap-small);
}
</style>
