<script setup lang="ts">
defineSlots<{
  /** In the panel. */
  default(): unknown
  /** To its left, on the road. With large text it follows the panel's own content. */
  side(): unknown
}>()
</script>

<template>
  <div class="panes">
    <section class="panel stack scrolls sheet"><slot /></section>
    <div class="side"><slot name="side" /></div>
  </div>
</template>

<style scoped>
.panes {
  --panes: minmax(0, 1fr) 39rem;

  gap: var(--gap);
}

.sheet {
  align-self: var(--sheet-at, center);
  max-height: 100%;
}

.sheet > :deep(*) {
  flex: none;
}

.side {
  display: flex;
  flex-direction: column;
  justify-content: end;
  gap: var(--gap);
  order: -1;
}

.side > :deep(.panel) {
  padding: var(--gap);
}

@container style(--large-text: true) {
  .panes {
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    justify-content: center;
  }

  .sheet {
    align-self: stretch;
    max-height: none;
    overflow: visible;
  }

  .side {
    order: 0;
  }
}
</style>
