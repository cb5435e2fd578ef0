<script setup lang="ts">
import ArtImage from '@renderer/art/ArtImage.vue'
import type { Art } from '@renderer/art/bitmap-cache'

defineProps<{ art: Art; name: string; blurb?: string; large?: boolean }>()
</script>

<template>
  <li class="well" :class="{ large }">
    <ArtImage :art="art" />
    <div>
      <h3 class="typed">{{ name }}</h3>
      <p v-if="blurb" class="note">{{ blurb }}</p>
    </div>
    <div class="row end"><slot /></div>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: 2.8rem minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--gap-small);
  padding: 0.35rem 0.6rem 0.35rem 0.4rem;
}

.large {
  grid-template-columns: 4.6rem minmax(0, 1fr) auto;
}

h3 {
  font-size: 1rem;
}

.note {
  line-height: 1.15;
}

.row {
  gap: var(--gap-small);
}
</style>
