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

function show(bitmap: ImageBitmap | null): void {
  canvas.value?.getContext('bitmaprenderer', { alpha: !opaque })?.transferFromImageBitmap(bitmap)
}

async function refresh(): Promise<void> {
  const request = ++latestRequest
  const isWanted = (): boolean => request === latestRequest
  if (width === 0) return
  const isLate = !cachedBitmap(art, width)
  if (isLate) await cacheBitmap(art, width, isWanted)
  const cached = isWanted() && cachedBitmap(art, width)
  if (!cached) return
  // The canvas takes this handle for its own, and shares the pixels with the cache.
  const bitmap = await createImageBitmap(cached)
  if (!isWanted() || !canvas.value) return bitmap.close()
  Object.assign(canvas.value, { width: bitmap.width, height: bitmap.height })
  show(bitmap)
  canvas.value.dataset.painted ??= isLate ? 'late' : 'at-once'
}

watch(() => art.key, refresh)
useResizeObserver(canvas, ([entry]) => {
  width = Math.round(entry?.contentRect.width ?? 0)
  void refresh()
})
onBeforeUnmount(() => {
  latestRequest++
  // Frees the pixels now, rather than whenever the element is collected.
  show(null)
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
