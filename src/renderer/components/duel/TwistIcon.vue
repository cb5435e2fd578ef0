<script setup lang="ts">
import type { TwistId } from '@game/duel/twists/twists'
import ArtImage from '@renderer/art/ArtImage.vue'
import { twistArt } from '@renderer/art/gallery'

defineProps<{ id: TwistId }>()
</script>

<template>
  <ArtImage :art="twistArt(id)" />
</template>
