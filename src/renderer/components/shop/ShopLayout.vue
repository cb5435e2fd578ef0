<script setup lang="ts">
import { t } from '@shared/translator'
import SpeechBubble from '@renderer/ui/SpeechBubble.vue'

defineProps<{ speech: string; speaker?: string }>()
</script>

<template>
  <div class="panes">
    <SpeechBubble class="speech" :speaker="speaker ?? t('shop.keeper')">{{ speech }}</SpeechBubble>
    <section class="panel stack scrolls till"><slot /></section>
  </div>
</template>

<style scoped>
.panes {
  --panes: minmax(0, 1fr) min(var(--till-width, 22rem), 52%);
}

.speech {
  --tail: 40%;

  place-self: start center;
  width: fit-content;
  min-width: min(22rem, 100%);
  max-width: min(30rem, 100%);
}

.till {
  align-self: center;
  max-height: 100%;
}

/* A wide window crops the room above the keeper, who stands at 30% of it, so the words go below. */
@container window (aspect-ratio > 5 / 3) {
  .speech {
    --tail: calc(50% - 0.6rem);

    place-self: end start;
    width: 22rem;
    margin: 0 0 3rem calc(30cqw - var(--gap-large) - 11rem);
  }

  .panes > .speech::after {
    top: auto;
    bottom: calc(100% - 0.53rem);
    rotate: 225deg;
  }
}

@container style(--large-text: true) {
  /* On the front of the counter, clear of the keeper. */
  .speech {
    --tail: calc(30cqw - var(--gap-large) - 0.6rem);
    place-self: end start;
    width: 100%;
    min-width: 0;
    max-width: 24rem;
    margin: 0;
    padding: var(--gap-small) var(--gap) var(--gap);
  }

  .panes > .speech::after {
    top: auto;
    bottom: calc(100% - 0.53rem);
    rotate: 225deg;
  }
}

@container style(--largest-text: true) {
  .speech {
    font-size: 0.9rem;
    line-height: 1.15;
  }

  .speech :deep(.speaker) {
    display: none;
  }
}
</style>
