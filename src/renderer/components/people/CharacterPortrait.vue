<script setup lang="ts">
import type { Expression } from '@game/adventure/story/people'
import { computed } from 'vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { characterArt } from '@renderer/art/gallery'
import type { Character, Framing } from '@renderer/art/people/character'
import { useBlink } from '@renderer/ui/motion/ambient'

const {
  who,
  expression = 'calm',
  framing = 'bust',
} = defineProps<{
  who: Character
  expression?: Expression
  framing?: Framing
  mirrored?: boolean
  /** Without one, the picture is hidden from screen readers. */
  label?: string
}>()

const blinking = useBlink()
const art = computed(() =>
  characterArt(who, expression === 'calm' && blinking.value ? 'blink' : expression, framing),
)
</script>

<template>
  <ArtImage :class="{ mirrored }" :art="art" :label="label" />
</template>

<style scoped>
.mirrored {
  scale: -1 1;
}
</style>
