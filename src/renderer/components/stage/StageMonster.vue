<script setup lang="ts">
import { refAutoReset } from '@vueuse/core'
import type { Form } from '@renderer/art/creatures/portrait'
import type { Likeness } from '@renderer/art/gallery'
import LivePortrait from '@renderer/art/LivePortrait.vue'
import { sound } from '@renderer/audio/sound'
import StageActor from './StageActor.vue'

const { monster } = defineProps<{
  monster: Likeness
  form?: Form
  x: number
  y: number
  width: number
  mirrored?: boolean
}>()

const petted = refAutoReset(false, 900)

function pet(): void {
  petted.value = true
  sound.cry(monster)
}
</script>

<template>
  <StageActor :x="x" :y="y" :width="width" shadow>
    <div class="body" :class="{ petted, mirrored }" @click="pet">
      <LivePortrait :monster="monster" :form="form" :mood="petted ? 'happy' : 'idle'" />
    </div>
  </StageActor>
</template>

<style scoped>
.body {
  cursor: pointer;
}

.mirrored {
  scale: -1 1;
}

.petted {
  animation: hop 400ms ease-out 2;
}
</style>
