<!-- One thing to walk up to: its picture, its words, and any tags. -->
<template>
  <li>
    <button class="card-button">
      <span class="picture"><slot name="picture" /></span>
      <span class="words"><slot /></span>
      <span class="tags"><slot name="tags" /></span>
    </button>
  </li>
</template>

<style scoped>
button {
  display: grid;
  grid-template-columns: 2.2rem minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.4rem;
  min-height: 1.9rem;
  padding: 0.15rem 0.3rem 0.15rem 0.15rem;
  border-radius: var(--radius-small);
  background: var(--paper-sunk);
  font: 500 0.85rem/1.15 var(--font-display);
  text-align: start;
}

.picture {
  display: grid;
}

.picture > :deep(:is(svg, .small)) {
  justify-self: center;
  width: 1.3rem;
}

.words {
  overflow-wrap: anywhere;
}

.tags {
  display: grid;
  justify-items: end;
}

@container style(--largest-text: true) {
  button {
    grid-template-columns: 1.9rem minmax(0, 1fr);
    row-gap: 0;
  }

  button:has(.tags > *) > .picture {
    grid-row: span 2;
  }

  .tags {
    display: flex;
    flex-wrap: wrap;
  }

  .tags:not(:has(*)) {
    display: none;
  }
}
</style>
