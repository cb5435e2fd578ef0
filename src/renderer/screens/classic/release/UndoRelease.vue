<script setup lang="ts">
import UndoReleaseButton from '@renderer/components/UndoReleaseButton.vue'
import { playClassic, useClassic } from '../play'

const trainer = useClassic()

async function undo(): Promise<boolean> {
  await playClassic({ type: 'undo-release' })
  return !trainer.value.justReleased
}
</script>

<template>
  <UndoReleaseButton
    v-if="trainer.justReleased"
    :names="[trainer.justReleased.name]"
    :undo="undo"
  />
</template>
