<script setup lang="ts">
defineProps<{
  /** False while the monster is still hidden in the grass. */
  revealed: boolean
}>()
</script>

<template>
  <div class="layout" :class="{ revealed }">
    <section class="panel card monster"><slot name="monster" /></section>
    <section class="panel card odds"><slot name="odds" /></section>
    <section class="panel row bar">
      <div class="narration"><slot name="narration" /></div>
      <slot />
    </section>
  </div>
</template>

<style scoped>
.layout {
  display: grid;
  flex: 1;
  grid-template: 'monster . odds' 1fr 'bar bar bar' auto / 18rem 1fr 19rem;
  align-items: start;
  gap: var(--gap);
}

.card {
  position: relative;
  display: grid;
  gap: var(--gap-small);
  padding: var(--gap) 1rem 1.1rem;
  visibility: hidden;
}

.revealed .card {
  visibility: visible;
  animation: pop-in calc(260ms * var(--tempo)) var(--bounce);
}

.monster {
  grid-area: monster;
}

.monster :deep(h2) {
  font-size: 1.9rem;
}

.odds {
  grid-area: odds;
}

.bar {
  grid-area: bar;
  min-height: 5.8rem;
  padding-block: var(--gap-small) var(--gap);
}

.narration {
  flex: 1 1 16rem;
  font: 500 var(--text-large) / 1.25 var(--font-display);
}

@container window (width < 56rem) {
  .layout {
    grid-template: 'monster odds' 1fr 'bar bar' auto / minmax(0, 2fr) minmax(0, 3fr);
  }

  /* So that the name and the odds stay in sight above the choices. */
  .narration {
    flex-basis: 100%;
    font-size: 1rem;
  }

  .bar :deep(button.button) {
    font-size: 0.9rem;
  }
}
</style>
