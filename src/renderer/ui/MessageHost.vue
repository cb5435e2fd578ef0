<script setup lang="ts">
import { Award, Info, TriangleAlert } from '@lucide/vue'
import { topLayer } from '../input/layers'
import { useMessages } from '@renderer/app/stores/messages'

const ICONS = { news: Info, reward: Award, problem: TriangleAlert }

const messages = useMessages()
</script>

<!-- An open dialog hides the rest of the page from eyes and readers, so messages follow it. -->
<template>
  <Teleport :to="topLayer?.value ?? 'body'">
    <div class="toasts" role="status" aria-atomic="false">
      <p v-for="toast in messages.toasts" :key="toast.id" class="toast" :class="toast.tone">
        <component :is="ICONS[toast.tone]" aria-hidden="true" />
        <span class="typed">{{ toast.text }}</span>
      </p>
    </div>
    <div class="for-readers" role="log">
      <p v-for="{ id, text } in messages.announcements" :key="id">{{ text }}</p>
    </div>
  </Teleport>
</template>

<style scoped>
.toasts {
  position: fixed;
  /* Below the header, or over it when large text leaves no room. */
  inset: clamp(0.3rem, (100vh - 25rem) * 0.3, 4.3rem) 0 auto;
  display: grid;
  justify-items: var(--toast-side, center);
  padding-inline: var(--gap-large);
  gap: var(--gap-small);
  pointer-events: none;
}

.toast {
  display: flex;
  align-items: center;
  gap: var(--gap-small);
  max-width: min(23rem, 90vw);
  padding: var(--gap-small) var(--gap);
  border: var(--line) solid var(--outline);
  border-radius: var(--radius);
  background: var(--sky);
  box-shadow: 0 0.26rem var(--shadow);
  color: var(--ink);
  font-size: 0.9rem;
  font-weight: 700;
  animation: pop-in calc(240ms * var(--tempo)) var(--bounce);
}

.toast.reward {
  background: var(--sun);
}

.toast.problem {
  background: var(--coral);
}
</style>
