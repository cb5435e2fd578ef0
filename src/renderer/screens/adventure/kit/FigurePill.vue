<script setup lang="ts">
import ArtImage from '@renderer/art/ArtImage.vue'
import type { Art } from '@renderer/art/bitmap-cache'
import { formatNumber } from '@shared/translator'

defineProps<{ art: Art; label: string; value: number }>()
</script>

<template>
  <div class="pill" :title="label">
    <ArtImage :art="art" :label="label" />
    <span :key="value" class="value">{{ formatNumber(value) }}</span>
  </div>
</template>

<style scoped>
.pill {
  gap: 0.25rem;
  padding-left: var(--gap-small);
}

.art {
  width: 1.5rem;
}

.value {
  animation: hop 300ms ease-out;
}
</style>
