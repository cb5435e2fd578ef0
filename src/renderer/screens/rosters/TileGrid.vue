<template>
  <div class="scrolls tiles"><slot /></div>
</template>

<style scoped>
.tiles {
  display: grid;
  flex: auto;
  grid-auto-rows: max-content;
  grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
  gap: var(--gap-small);
}

/* A dialog of tiles is only as tall as they need. */
:global(dialog .wide:has(.tiles)) {
  height: auto;
}
</style>
