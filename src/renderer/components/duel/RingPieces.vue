<script setup lang="ts">
import type { Seat } from '@game/duel/position'
import ArtImage from '@renderer/art/ArtImage.vue'
import { SPRITES, type Piece } from './flourishes'

defineProps<{ seat: Seat; pieces: readonly Piece[] }>()

const styleOf = ({ sprite, from, to, delay = 0, lasts = 1, scale = [1, 1], spin = 0 }: Piece) => ({
  '--width': SPRITES[sprite][1],
  '--from': `translate(calc(${from[0]} * var(--u)), calc(${-from[1]} * var(--u))) rotate(0deg) scale(${scale[0]})`,
  '--to': `translate(calc(${to[0]} * var(--u)), calc(${-to[1]} * var(--u))) rotate(${spin}deg) scale(${scale[1]})`,
  '--delay': delay,
  '--lasts': lasts,
})
</script>

<template>
  <div class="pieces" :class="{ mirrored: seat === 1 }">
    <div v-for="(piece, index) in pieces" :key="index" class="piece" :style="styleOf(piece)">
      <ArtImage :art="SPRITES[piece.sprite][0]" />
    </div>
  </div>
</template>

<style scoped>
.pieces {
  position: absolute;
  z-index: 4;
}

.mirrored {
  scale: -1 1;
}

.piece {
  --size: calc(var(--width) * var(--u));

  position: absolute;
  top: calc(var(--size) / -2);
  left: calc(var(--size) / -2);
  width: var(--size);
  opacity: 0;
  animation:
    fly calc(var(--beat) * var(--lasts)) cubic-bezier(0.2, 0.6, 0.4, 1),
    glimpse calc(var(--beat) * var(--lasts)) linear;
  animation-delay: calc(var(--beat) * var(--delay));
}

@keyframes fly {
  from {
    transform: var(--from);
  }
  to {
    transform: var(--to);
  }
}

@keyframes glimpse {
  0%,
  78% {
    opacity: 1;
  }
}
</style>
