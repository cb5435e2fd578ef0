<script setup lang="ts">
import UndoReleaseButton from '@renderer/components/UndoReleaseButton.vue'
import { playAdventure, useAdventure } from '../play'
import { nameOf } from '../words'

const game = useAdventure()
</script>

<template>
  <UndoReleaseButton
    v-if="game.justReleased.length > 0"
    :names="game.justReleased.map(nameOf)"
    :undo="() => playAdventure({ type: 'undo-release' })"
  />
</template>
