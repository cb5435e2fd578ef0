<script setup lang="ts">
import ArtImage from '../art/ArtImage.vue'
import type { Scene } from '../art/scenery/backdrop'
import { useSettings } from '../stores/settings'
import { backdropArt } from './backdrop-art'

defineProps<{ scene: Scene }>()

const settings = useSettings()
</script>

<!-- 1600 x 1000 units, scaled to cover the window. `--u` is one unit. -->
<template>
  <div class="stage" aria-hidden="true">
    <ArtImage class="backdrop" opaque :art="backdropArt(scene, settings.daylight)" />
    <slot />
  </div>
</template>

<style scoped>
.stage {
  /* As wide as its bitmap and on whole pixels, so that the backdrop is copied, never scaled. */
  --u: calc(round(up, max(100vw, 160vh), 16px) / 1600);

  position: absolute;
  top: round((100vh - 1000 * var(--u)) * 2 / 3, 1px);
  left: round(50vw - 800 * var(--u), 1px);
  width: calc(1600 * var(--u));
  height: calc(1000 * var(--u));
  isolation: isolate;
}

/* Plain sky and ground, for the moment before a backdrop that was not ready. */
.stage:has(> .backdrop:not([data-painted='at-once'])) {
  background: linear-gradient(var(--horizon) 30%, var(--window) 65%);
}
</style>
