<script setup lang="ts">
import type { Term } from './terms'

defineProps<{ terms: readonly Term[] }>()
</script>

<template>
  <dl>
    <div v-for="{ name, icon, meaning } in terms" :key="name" class="well">
      <dt><component :is="icon" aria-hidden="true" />{{ name }}</dt>
      <dd>{{ meaning }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
  gap: var(--gap-small);
}

dt {
  display: flex;
  align-items: center;
  gap: var(--gap-small);
  font: 600 1.05rem var(--font-display);
}

dd {
  font-size: 0.85rem;
}
</style>
