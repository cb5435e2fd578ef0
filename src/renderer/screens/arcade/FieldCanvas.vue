<script setup lang="ts" generic="State, Event">
import { refAutoReset, refDebounced, useDevicePixelRatio, useElementSize } from '@vueuse/core'
import { computed, useTemplateRef, watch } from 'vue'
import { useMessages } from '@renderer/app/stores/messages'
import { useSettings } from '@renderer/app/stores/settings'
import { usePainterKeeper, type Field, type Painter } from './painter'
import type { RunInPlay } from './use-run'

/** Past this, more pixels cost frames on a machine without a GPU, and are hardly seen. */
const MOST_PIXELS_ACROSS = 2560
const RESIZE_MS = 80
const CAPTION_MS = 1700

const { run, field, captionOf } = defineProps<{
  run: Omit<RunInPlay<State, never, Event>, 'press'>
  field: Field<State, Event>
  label: string
  /** The words for an event that needs some. They are shown, and read out. */
  captionOf: (event: Event) => string | undefined
}>()

const settings = useSettings()
const messages = useMessages()
const keeper = usePainterKeeper()
const bezel = useTemplateRef('bezel')
const canvas = useTemplateRef('canvas')
const caption = refAutoReset('', CAPTION_MS)
const { width } = useElementSize(canvas)
const { pixelRatio } = useDevicePixelRatio()
const pixelsAcross = refDebounced(
  computed(() => Math.min(Math.round(width.value * pixelRatio.value), MOST_PIXELS_ACROSS)),
  RESIZE_MS,
)
let painter: Painter<State, Event> | undefined

function paint(): void {
  const context = canvas.value?.getContext('2d', { alpha: false })
  if (context) painter?.paint(context, run.frame)
}

watch(
  [pixelsAcross, () => settings.daylight, () => settings.reducedMotion],
  async ([across, daylight, reducedMotion]) => {
    if (across === 0) return
    const pixelsPerUnit = across / field.width
    const ready = await keeper.painterFor(field, { daylight, reducedMotion, pixelsPerUnit })
    if (!ready || !canvas.value) return
    painter = ready
    canvas.value.width = across
    canvas.value.height = Math.round(field.height * pixelsPerUnit)
    paint()
    run.begin()
  },
)

watch(
  () => run.phase,
  (_, before) => before === 'paused' && bezel.value?.focus(),
  { flush: 'post' },
)

run.onFrame(paint)
run.onEvent((event, seconds) => {
  painter?.react(event, seconds)
  const words = captionOf(event)
  if (!words) return
  caption.value = words
  messages.announce(words)
})
</script>

<template>
  <div
    ref="bezel"
    class="bezel"
    role="application"
    tabindex="0"
    data-autofocus
    :aria-label="label"
    :aria-busy="run.phase === 'loading'"
    :style="{ '--aspect': field.width / field.height }"
  >
    <canvas ref="canvas" aria-hidden="true" />
    <p v-if="caption" :key="caption" class="pill caption" aria-hidden="true">{{ caption }}</p>
  </div>
</template>

<style scoped>
.bezel {
  --rim: 0.55rem;

  position: relative;
  padding: calc(var(--rim) - var(--line));
  border: var(--line) solid var(--outline);
  border-radius: var(--radius);
  background: var(--paper-sunk);
  box-shadow: 0 0.35rem var(--shadow);
}

/* A ring would distract all through a run, so the rim lights up instead. */
.bezel:focus {
  outline: none;
  background: var(--trim);
}

/* Square corners and whole pixels: without a GPU, clipping or scaling costs time in every frame. */
canvas {
  --width: round(
    down,
    min(100cqw - 2 * var(--rim), (100cqh - 2 * var(--rim)) * var(--aspect)),
    1px
  );

  display: block;
  width: var(--width);
  height: round(var(--width) / var(--aspect), 1px);
  outline: 0.12rem solid var(--ink);
  background: var(--ink);
  contain: size;
}

.caption {
  position: absolute;
  top: -0.6rem;
  left: 50%;
  min-height: 2rem;
  translate: -50%;
  white-space: nowrap;
  animation: pop-in 200ms var(--bounce);
}

@container style(--large-text: true) {
  .caption {
    top: -0.9rem;
    min-height: 1.5rem;
    font-size: 0.8rem;
  }
}
</style>
