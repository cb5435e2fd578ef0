<script setup lang="ts">
import type { Place } from '@game/adventure/ids'
import ArtImage from '@renderer/art/ArtImage.vue'
import { useSettings } from '@renderer/app/stores/settings'
import { backdropArt } from '@renderer/components/stage/backdrop-art'
import { settingOf } from '../scenery'

defineProps<{ place: Place }>()

const settings = useSettings()
</script>

<!-- A postcard of a place. What is put in it stands along its bottom edge. -->
<template>
  <span class="postcard">
    <ArtImage class="view" :art="backdropArt(settingOf(place), settings.daylight)" />
    <span class="front"><slot /></span>
  </span>
</template>

<style scoped>
.postcard {
  position: relative;
  display: block;
  overflow: clip;
  border: 0.12rem solid var(--outline);
  border-radius: var(--radius-small);
}

.front {
  position: absolute;
  inset: 0;
  display: flex;
  align-items: end;
  justify-content: center;
}
</style>
