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
  grid-template-columns: calc(1.4rem + 1.4 * var(--unscaled)) minmax(0, 1fr) auto;
  align-items: center;
  gap: var(--gap-small);
  padding: 0.35rem 0.6rem 0.35rem 0.4rem;
}

.large {
  grid-template-columns: calc(1.4rem + 3.2 * var(--unscaled)) minmax(0, 1fr) auto;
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

@container style(--large-text: true) {
  li > .art {
    grid-row: span 2;
  }

  li {
    row-gap: 0.15rem;
  }

  .row {
    grid-column: 2 / -1;
    justify-content: start;
  }
}
</style>
