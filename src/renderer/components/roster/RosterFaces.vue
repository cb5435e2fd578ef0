<script setup lang="ts">
import ArtImage from '@renderer/art/ArtImage.vue'
import { portraitArt, type Likeness } from '@renderer/art/gallery'

defineProps<{
  faces: readonly Likeness[]
  /** A screen reader says who they are. */
  named?: boolean
}>()
</script>

<!-- A group photograph on a strip of grass. -->
<template>
  <span class="group">
    <ArtImage
      v-for="(face, place) in faces"
      :key="place"
      class="face"
      :art="portraitArt(face)"
      :label="named ? face.name : undefined"
    />
  </span>
</template>

<style scoped>
.group {
  display: flex;
  align-items: end;
  justify-content: center;
  border-radius: var(--radius-small);
  background:
    radial-gradient(70% 38% at 50% 102%, var(--leaf) 98%, transparent),
    color-mix(in srgb, var(--sky) 55%, var(--cream));
}

.face {
  flex: none;
  width: 33%;
  margin: 0 -5.5% 1%;
}
</style>
