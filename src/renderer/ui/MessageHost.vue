<script setup lang="ts">
import { Award, Info, TriangleAlert } from '@lucide/vue'
import { useIntervalFn } from '@vueuse/core'
import { shallowRef, useTemplateRef, watch } from 'vue'
import { useKeyOf } from '../input/key-labels'
import { activeScope, topLayer } from '../input/layers'
import { freeSpot, type Box } from './free-spot'
import { useMessages } from '@renderer/app/stores/messages'

const ICONS = { news: Info, reward: Award, problem: TriangleAlert }

/** What a toast keeps off, by how much it would be missed. */
const WEIGHTS = {
  'button, input, select': 100,
  'h1, .pill, .monster, .bezel': 10,
  '.panel': 1,
}
/** The screen goes on changing under a toast. */
const LOOK_AGAIN_MS = 300

const messages = useMessages()
const keyOf = useKeyOf()
const stack = useTemplateRef('stack')
const spot = shallowRef<Box>()

function place(): void {
  if (!stack.value) return
  const { offsetWidth: width, offsetHeight: height } = stack.value
  const room = { x: 0, y: 0, width: innerWidth, height: innerHeight }
  const { x = (room.width - width) / 2, y = 0 } = spot.value ?? {}
  const obstacles = Object.entries(WEIGHTS).flatMap(([selector, weight]) =>
    [...activeScope().querySelectorAll(selector)].map((element) => ({
      box: element.getBoundingClientRect(),
      weight,
    })),
  )
  spot.value = freeSpot({ x, y, width, height }, room, obstacles)
}

const placing = useIntervalFn(place, LOOK_AGAIN_MS, { immediate: false, immediateCallback: true })
watch(
  [() => messages.toasts, topLayer],
  ([toasts]) => {
    if (toasts.length > 0) return placing.resume()
    placing.pause()
    spot.value = undefined
  },
  { flush: 'post' },
)
</script>

<!-- An open dialog hides the rest of the page from eyes and readers, so messages follow it. -->
<template>
  <Teleport :to="topLayer?.value ?? 'body'">
    <div
      ref="stack"
      class="toasts"
      :style="spot && { translate: `${spot.x}px ${spot.y}px` }"
      role="status"
      aria-atomic="false"
    >
      <p
        v-for="toast in messages.toasts"
        :key="toast.id"
        class="toast"
        :class="toast.tone"
        @click="messages.dismiss(toast)"
      >
        <component :is="ICONS[toast.tone]" aria-hidden="true" />
        <span class="typed">{{ toast.text }}</span>
        <kbd
          v-if="keyOf('dismiss')"
          class="key-cap"
          :data-key="keyOf('dismiss')"
          aria-hidden="true"
        />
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
  inset: 0 auto auto 0;
  display: grid;
  justify-items: center;
  width: max-content;
  padding: var(--gap-small);
  gap: var(--gap-small);
  pointer-events: none;
}

.toast {
  display: flex;
  align-items: center;
  gap: var(--gap-small);
  max-width: min(23rem, 60vw);
  padding: var(--gap-small) var(--gap);
  border: var(--line) solid var(--outline);
  border-radius: var(--radius);
  background: var(--sky);
  box-shadow: 0 0.26rem var(--shadow);
  color: var(--ink);
  font-size: 0.9rem;
  font-weight: 700;
  cursor: pointer;
  pointer-events: auto;
  animation: pop-in calc(240ms * var(--tempo)) var(--bounce);
}

.toast.reward {
  background: var(--sun);
}

.toast.problem {
  background: var(--coral);
}
</style>
