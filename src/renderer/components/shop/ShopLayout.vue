<script setup lang="ts">
import { t } from '@shared/translator'
import SpeechBubble from '@renderer/ui/SpeechBubble.vue'

defineProps<{ speech: string }>()
</script>

<template>
  <div class="layout">
    <SpeechBubble class="speech" :speaker="t('shop.keeper')">{{ speech }}</SpeechBubble>
    <section class="panel stack till"><slot /></section>
  </div>
</template>

<style scoped>
.layout {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 1fr var(--till-width, 22rem);
  gap: var(--gap-large);
  min-height: 0;
}

.speech {
  --tail: 40%;

  place-self: start center;
  width: 22rem;
  max-width: 100%;
}

.till {
  align-self: center;
  max-height: 100%;
}

/* A wide window crops the room above the keeper, who stands at 30% of it, so the words go below. */
@container window (width >= 56rem) and (aspect-ratio > 5 / 3) {
  .speech {
    --tail: calc(50% - 0.6rem);

    place-self: end start;
    margin: 0 0 3rem calc(30cqw - var(--gap-large) - 11rem);
  }

  .layout > .speech::after {
    top: auto;
    bottom: calc(100% - 0.53rem);
    rotate: 225deg;
  }
}

@container window (width < 56rem) {
  .layout {
    flex: none;
    grid-template: none / minmax(0, 1fr);
  }
}
</style>
