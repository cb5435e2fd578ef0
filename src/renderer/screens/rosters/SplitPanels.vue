<script setup lang="ts">
defineProps<{ mainLabel: string; sideLabel: string }>()
</script>

<!-- A long list, with a panel of controls beside it. With enlarged text, one above the other. -->
<template>
  <div class="split">
    <section class="panel stack main" :aria-label="mainLabel"><slot /></section>
    <section class="panel stack side" :aria-label="sideLabel"><slot name="side" /></section>
  </div>
</template>

<style scoped>
.split {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 27rem;
  gap: var(--gap);
  min-height: 0;
}

.side {
  overflow: hidden auto;
}

@container window (width < 56rem) {
  .split {
    flex: none;
    grid-template: 19rem auto / minmax(0, 1fr);
  }
}
</style>
