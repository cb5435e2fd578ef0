<script setup lang="ts">
defineProps<{ speaker?: string }>()
</script>

<template>
  <div class="panel bubble">
    <p v-if="speaker" class="speaker">{{ speaker }}</p>
    <div class="stack" role="status"><slot /></div>
  </div>
</template>

<style scoped>
.bubble {
  position: relative;
  padding: var(--gap) var(--gap-large) 1rem;
  box-shadow: 0 0.3rem var(--shadow);
  animation: pop-in calc(260ms * var(--tempo)) var(--bounce);
}

.bubble::after {
  content: '';
  position: absolute;
  top: calc(100% - 0.53rem);
  left: var(--tail, 50%);
  width: 1.2rem;
  height: 1.2rem;
  border: solid var(--outline);
  border-width: 0 var(--line) var(--line) 0;
  border-bottom-right-radius: 0.3rem;
  background: var(--paper);
  rotate: 45deg;
}

/* Over the tail, which reaches into a tight bubble. */
.bubble > * {
  position: relative;
  z-index: 1;
}

.speaker {
  color: var(--text-soft);
  font: 600 var(--text-small) var(--font-display);
}
</style>
