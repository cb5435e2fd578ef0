<script setup lang="ts">
import ArtImage from '@renderer/art/ArtImage.vue'
import { artOf } from '@renderer/art/gallery'
import { useSettings } from '@renderer/app/stores/settings'
import { checkerboardSvg } from './art'

const checkerboardArt = artOf('checkerboard', checkerboardSvg, 1.6)
const settings = useSettings()
</script>

<template>
  <ArtImage class="checkerboard" :art="checkerboardArt(settings.daylight)" />
</template>

<style scoped>
.checkerboard {
  position: absolute;
  top: 50%;
  left: 50%;
  width: max(100vw, 160vh);
  translate: -50% -50%;
}
</style>
