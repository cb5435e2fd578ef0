<script setup lang="ts">
import { Check } from '@lucide/vue'
import ArtImage from '@renderer/art/ArtImage.vue'
import { artOf, portraitArt } from '@renderer/art/gallery'
import { t } from '@shared/translator'
import { computed } from 'vue'
import { tileBackSvg } from './art'
import type { Face } from './faces'

const BACK = artOf('tile back', tileBackSvg)()

const { face, status } = defineProps<{
  number: number
  face: Face
  status: 'down' | 'up' | 'wrong' | 'matched'
}>()

const description = computed(() => {
  const { name } = face.monster
  if (status === 'down') return t('arcade.match-mania.faceDown')
  return status === 'matched' ? t('arcade.match-mania.matched', { name }) : name
})
</script>

<!-- The name never changes. What the tile shows is its description. -->
<template>
  <button
    class="tile"
    :class="status"
    type="button"
    :aria-label="t('arcade.match-mania.tile', { number })"
    :aria-description="description"
  >
    <span class="card" aria-hidden="true">
      <ArtImage class="side" :art="BACK" />
      <span class="side face" :style="{ '--colour': face.colour }">
        <ArtImage
          :art="portraitArt(face.monster, 'normal', status === 'matched' ? 'happy' : 'idle')"
        />
        <Check v-if="status === 'matched'" class="tick" />
      </span>
    </span>
  </button>
</template>

<style scoped>
.tile {
  --size: calc(0.91 * var(--cell));

  width: var(--size);
  height: var(--size);
  border-radius: 14%;
  outline-offset: 0;
  perspective: calc(4 * var(--size));
}

.down:hover .card {
  translate: 0 -3%;
}

.card {
  position: relative;
  display: block;
  height: 100%;
  transform: rotateY(180deg);
  transform-style: preserve-3d;
  transition:
    transform calc(300ms * var(--tempo)) ease-out,
    translate 90ms;
}

.down .card {
  transform: none;
}

.matched .card {
  animation: hop calc(400ms * var(--tempo)) calc(260ms * var(--tempo));
  animation-composition: add;
}

.wrong .card {
  animation: shake-head 360ms 380ms;
}

.side {
  position: absolute;
  inset: 0;
  backface-visibility: hidden;
}

.face {
  inset: 0.5%;
  padding: 3%;
  border: calc(0.03 * var(--size)) solid var(--ink);
  border-radius: 14%;
  background: radial-gradient(closest-side, #ffffff8c 84%, transparent 85%), var(--colour);
  box-shadow: inset 0 calc(-0.04 * var(--size)) #33284a24;
  transform: rotateY(180deg);
}

.tick {
  position: absolute;
  top: 4%;
  right: 4%;
  width: 20%;
  height: 20%;
  padding: 2%;
  border: calc(0.018 * var(--size)) solid var(--ink);
  border-radius: 50%;
  background: var(--sun);
  color: var(--ink);
  stroke-width: 4;
}

@keyframes shake-head {
  25% {
    rotate: -4deg;
  }
  75% {
    rotate: 4deg;
  }
}
</style>
