<script setup lang="ts">
import ArtImage from '@renderer/art/ArtImage.vue'
import { WIDTH_STEP } from '@renderer/art/bitmap-cache'
import type { Scene } from '@renderer/art/scenery/backdrop'
import { useSettings } from '@renderer/app/stores/settings'
import { backdropArt } from './backdrop-art'

defineProps<{ scene: Scene }>()

const settings = useSettings()
</script>

<!-- 1600 x 1000 units, scaled to cover the window. `--u` is one unit. -->
<template>
  <div class="stage" :style="{ '--step': `${WIDTH_STEP}px` }" aria-hidden="true">
    <ArtImage class="backdrop" opaque :art="backdropArt(scene, settings.daylight)" />
    <slot />
  </div>
</template>

<style scoped>
.stage {
  /* As wide as its bitmap and on whole pixels, so that at a display scale of 1 or 2 it is simply copied. */
  --u: calc(round(up, max(100vw, 160vh), var(--step)) / 1600);

  position: absolute;
  top: round((100vh - 1000 * var(--u)) * 2 / 3, 1px);
  left: round(50vw - 800 * var(--u), 1px);
  width: calc(1600 * var(--u));
  height: calc(1000 * var(--u));
  isolation: isolate;
}
</style>
