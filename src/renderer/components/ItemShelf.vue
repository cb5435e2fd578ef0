<script setup lang="ts" generic="Item">
import { DEFAULT_LOOK, type Look } from '@game/trainer/look'
import ArtImage from '@renderer/art/ArtImage.vue'
import { trainerArt } from '@renderer/art/gallery'

defineProps<{ items: readonly Item[]; hint: string; whenEmpty?: string; host?: Look }>()
defineSlots<{ default(props: { item: Item }): unknown }>()
</script>

<template>
  <p>{{ hint }}</p>
  <ul v-if="items.length" class="scrolls shelf">
    <li v-for="(item, place) in items" :key="place"><slot :item="item" /></li>
  </ul>
  <div v-else class="well empty">
    <ArtImage :art="trainerArt('wave', host ?? DEFAULT_LOOK)" />
    <p>{{ whenEmpty }}</p>
  </div>
</template>

<style scoped>
.shelf {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  gap: var(--gap-small);
}

.empty {
  display: grid;
  flex: 1;
  grid-template-columns: 5rem auto;
  place-content: center;
  align-items: center;
  gap: var(--gap);
  font-weight: 700;
}
</style>
