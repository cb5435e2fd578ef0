<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { onBeforeUnmount, useTemplateRef, watch } from 'vue'
import { cacheBitmap, cachedBitmap, type Art } from './bitmap-cache'

const { art, label, opaque } = defineProps<{
  art: Art
  /** Without one, the picture is decoration, and hidden from screen readers. */
  label?: string
  /** Fills its frame, so that nothing beneath it needs drawing. */
  opaque?: boolean
}>()

const canvas = useTemplateRef('canvas')
let width = 0
let latestRequest = 0

function paint(bitmap: ImageBitmap, when: 'at-once' | 'late'): void {
  if (!canvas.value) return
  canvas.value.width = bitmap.width
  canvas.value.height = bitmap.height
  canvas.value.getContext('2d', { alpha: !opaque })?.drawImage(bitmap, 0, 0)
  canvas.value.dataset.painted ??= when
}

async function refresh(): Promise<void> {
  const request = ++latestRequest
  const isWanted = (): boolean => request === latestRequest
  if (width === 0) return
  const isLate = !cachedBitmap(art, width)
  if (isLate) await cacheBitmap(art, width, isWanted)
  const bitmap = isWanted() ? cachedBitmap(art, width) : undefined
  if (bitmap) paint(bitmap, isLate ? 'late' : 'at-once')
}

watch(() => art.key, refresh)
useResizeObserver(canvas, ([entry]) => {
  width = Math.round(entry?.contentRect.width ?? 0)
  void refresh()
})
onBeforeUnmount(() => {
  latestRequest++
  // Frees the pixels now, rather than whenever the element is collected.
  if (canvas.value) canvas.value.width = 0
})
</script>

<template>
  <canvas
    ref="canvas"
    class="art"
    width="1"
    height="1"
    :style="{ aspectRatio: art.aspect ?? 1 }"
    :role="label && 'img'"
    :aria-label="label"
    :aria-hidden="!label || undefined"
  />
</template>

<style>
:where(.art) {
  display: block;
  width: 100%;
  contain: size;
}

:where(.stage .art[data-painted='late']) {
  animation: fade-in calc(250ms * var(--tempo)) ease-out;
}
</style>
