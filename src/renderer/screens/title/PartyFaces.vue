<script setup lang="ts">
import type { Monster } from '@game/roster/monster'
import ArtImage from '@renderer/art/ArtImage.vue'
import { portraitArt } from '@renderer/art/gallery'

defineProps<{ party: readonly Monster[] }>()
</script>

<template>
  <div class="faces">
    <ArtImage
      v-for="(monster, place) in party"
      :key="place"
      :art="portraitArt(monster)"
      :label="monster.name"
    />
  </div>
</template>

<style scoped>
.faces {
  display: grid;
  grid-auto-columns: minmax(0, calc(0.8rem + 1.5 * var(--unscaled)));
  grid-auto-flow: column;
}
</style>
