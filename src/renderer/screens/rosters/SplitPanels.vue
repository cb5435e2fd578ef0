<script setup lang="ts">
defineProps<{ mainLabel: string; sideLabel: string }>()
</script>

<!-- A long list, with a panel of controls beside it. With enlarged text, one above the other. -->
<template>
  <div class="panes">
    <section class="panel stack main" :aria-label="mainLabel"><slot /></section>
    <section class="panel stack scrolls side" :aria-label="sideLabel"><slot name="side" /></section>
  </div>
</template>

<style scoped>
.panes {
  --panes: minmax(0, 1fr) min(27rem, 56%);

  gap: var(--gap);
}

@container style(--large-text: true) {
  .side > :deep(*) {
    flex: none;
  }
}
</style>
