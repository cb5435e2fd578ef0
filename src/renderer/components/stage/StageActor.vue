<script setup lang="ts">
defineProps<{
  /** The middle of the actor's bottom edge, in stage units. */
  x: number
  y: number
  width: number
  shadow?: boolean
}>()
</script>

<template>
  <div class="actor" :class="{ shadow }" :style="{ '--x': x, '--y': y, '--width': width }">
    <slot />
  </div>
</template>

<style scoped>
.actor {
  position: absolute;
  z-index: var(--y);
  bottom: calc((1000 - var(--y)) * var(--u));
  left: calc((var(--x) - var(--width) / 2) * var(--u));
  width: calc(var(--width) * var(--u));
}

.shadow::before {
  content: '';
  position: absolute;
  z-index: -1;
  inset: auto 20% 1%;
  height: 11%;
  border-radius: 50%;
  background: var(--ground-shadow);
}
</style>
