<script setup lang="ts">
import { computed } from 'vue'

const { name } = defineProps<{
  name: string
  /** False while the monster is still hidden in the grass. */
  revealed: boolean
}>()

/** A name is set smaller rather than broken in the middle of a word. */
const longestWord = computed(() => Math.max(...name.split(' ').map((word) => word.length)))
</script>

<template>
  <div class="layout" :class="{ revealed, paired: $slots.arena }">
    <div class="monsters">
      <section class="panel card monster">
        <h2 class="typed" :style="{ '--letters': longestWord }">{{ name }}</h2>
        <slot name="monster" />
      </section>
      <div v-if="$slots.arena" class="arena"><slot name="arena" /></div>
      <section v-if="$slots.partner" class="panel card partner"><slot name="partner" /></section>
    </div>
    <section class="panel card odds"><slot name="odds" /></section>
    <section class="panel row bar">
      <div class="narration"><slot name="narration" /></div>
      <slot />
    </section>
  </div>
</template>

<style scoped>
.layout {
  isolation: isolate;
  display: grid;
  flex: 1 1 0;
  grid-template: 'monster . odds' minmax(0, 1fr) 'bar bar bar' auto / 18rem 1fr 19rem;
  align-items: start;
  gap: var(--gap);
  min-height: 0;
}

.monsters {
  display: contents;
}

.card {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: var(--gap-small);
  max-height: 100%;
  padding: var(--gap) 1rem 1.1rem;
  visibility: hidden;
}

.revealed .card {
  visibility: visible;
  animation: pop-in calc(260ms * var(--tempo)) var(--bounce);
}

.monster {
  --name-size: 1.9rem;

  grid-area: monster;
  container-type: inline-size;
}

h2 {
  font-size: clamp(0.8rem, 150cqw / var(--letters), var(--name-size));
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

/* With a partner, the monsters stand in an arena that no card reaches into. */
.paired {
  grid-template:
    'partner monster odds' minmax(4.6rem, auto)
    'arena arena odds' minmax(0, 1fr)
    'bar bar bar' auto
    / 17rem minmax(0, 1fr) 19rem;
  row-gap: 0.3rem;
  overflow: clip;
  overflow-clip-margin: 0.75rem;
}

.arena {
  position: relative;
  z-index: -1;
  grid-area: arena;
  align-self: stretch;
  margin-left: 3rem;
  container-type: size;
}

.partner {
  grid-area: partner;
}

.paired :is(.monster, .partner) {
  --name-size: 1.5rem;

  flex-flow: row wrap;
  align-items: center;
  justify-content: space-between;
  gap: 0.2rem var(--gap-small);
  max-height: none;
  padding: 0.45rem 0.9rem 0.75rem;
}

/* Large text: the monster has the left of the window to itself, and the choices the right. */
@container window (width < 56rem) or (height < 35rem) {
  .layout {
    grid-template: 'monster odds' 1fr 'monster bar' minmax(0, auto) / 36cqw minmax(0, 1fr);
    align-items: end;
    gap: 0.4rem;
    margin: calc(0.4rem - var(--gap)) calc(0.5rem - var(--gap-large))
      calc(0.65rem - var(--gap-large));
  }

  .paired {
    overflow-clip-margin: 0.45rem;
  }

  .arena {
    margin-left: 0;
  }

  .paired .monsters {
    display: grid;
    grid-area: monster;
    grid-template: 'monster' auto 'arena' minmax(0, 1fr) 'partner' auto / minmax(0, 1fr);
    align-self: stretch;
    gap: 0.2rem;
  }

  .paired :is(.monster, .partner) {
    --name-size: 1.1rem;

    gap: 0.05rem var(--gap-small);
    padding: 0.25rem 0.5rem 0.45rem;
  }

  .layout:not(.revealed) .odds {
    display: none;
  }

  .card,
  .bar {
    padding: 0.3rem 0.6rem 0.6rem;
    border-radius: var(--radius);
  }

  .monster {
    --name-size: 1.3rem;

    gap: 0.1rem;
  }

  .odds {
    flex-direction: row;
    align-items: center;
    justify-content: space-between;
    gap: var(--gap);
    max-height: none;
  }

  .bar {
    gap: var(--gap-small);
    min-height: 0;
    max-height: 100%;
    overflow: hidden auto;
  }

  .narration {
    position: sticky;
    z-index: 1;
    top: -0.3rem;
    flex-basis: 100%;
    background: var(--paper);
    min-height: 2.3em;
    font-size: 1rem;
    line-height: 1.15;
  }

  /* A tussle's telling is too long to stay over its moves. */
  .narration:has(+ .tussle) {
    position: static;
  }

  .bar :deep(button.button) {
    font-size: 1rem;
    scroll-margin: 2.8rem 0 2rem;
  }
}

@container window (height < 26rem) {
  .monster :deep(.facts) {
    gap: 0 0.2rem;
    font-size: 0.75rem;
  }

  .bar {
    padding-bottom: 0.35rem;
  }

  .narration {
    font-size: 0.9rem;
  }

  .bar :deep(button.button) {
    gap: 0.3rem;
    min-height: 2rem;
    padding: 0.1rem 0.35rem;
    font-size: 0.85rem;
    line-height: 1;
  }

  .bar :deep(.button:not(.move) .lucide) {
    display: none;
  }
}
</style>
