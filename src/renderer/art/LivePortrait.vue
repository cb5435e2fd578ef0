<script setup lang="ts">
import { computed } from 'vue'
import { useBlink } from '@renderer/ui/motion/ambient'
import ArtImage from './ArtImage.vue'
import type { Form, Mood } from './creatures/portrait'
import { portraitArt, type Likeness } from './gallery'

const {
  monster,
  form,
  mood = 'idle',
} = defineProps<{ monster: Likeness; form?: Form; mood?: Mood }>()

const blinking = useBlink()
const art = computed(() =>
  portraitArt(monster, form, mood === 'idle' && blinking.value ? 'blink' : mood),
)
const breathDelay = `${-Math.random() * 3}s`
</script>

<template>
  <ArtImage class="breathing" :art="art" :style="{ animationDelay: breathDelay }" />
</template>

<style scoped>
.breathing {
  transform-origin: 50% 94%;
  animation: ambient-breathe 3s ease-in-out infinite var(--ambient-state);
}
</style>
