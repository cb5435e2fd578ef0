<script setup lang="ts">
import { DIRECTIONS, isDirection, type Direction } from '@shared/commands'
import { refDebounced, useDevicePixelRatio, useElementSize, useRafFn } from '@vueuse/core'
import {
  computed,
  onBeforeUnmount,
  onMounted,
  ref,
  shallowRef,
  useTemplateRef,
  watch,
  watchEffect,
} from 'vue'
import { heldCommands, useCommands, type Press } from '@renderer/input/commands'
import { topLayer } from '@renderer/input/layers'
import { useDesktop } from '@renderer/app/stores/desktop'
import { useSettings } from '@renderer/app/stores/settings'
import type { Point } from './geometry'
import { outingFor, cacheFor } from './map-cache'
import type { MapPainter } from './painting/map-painter'
import type { Target, WorldProps } from './types'
import { keyOf } from './walking/stops'

/** While the window is being resized the canvas stretches, and the map is painted anew after. */
const RESIZE_MS = 200

const props = defineProps<WorldProps>()
const emit = defineEmits<{ reach: [target: Target]; near: [target: Target | undefined] }>()

const desktop = useDesktop()
const settings = useSettings()
const canvas = useTemplateRef('canvas')
const painter = shallowRef<MapPainter>()
const isOverTarget = ref(false)

const cache = computed(() => cacheFor(props.place))
const outing = computed(() => outingFor(props))
const isRunning = computed(() => desktop.active && !topLayer.value)
const setting = computed(() => {
  const { look, outfit, leader, highlight } = props
  const { daylight, reducedMotion } = settings
  return {
    player: { look, outfit },
    leader,
    highlight,
    daylight,
    reducedMotion,
    isPaused: !isRunning.value,
  }
})

function paint(elapsed = 0): void {
  const pen = canvas.value?.getContext('2d', { alpha: false })
  if (!pen || painter.value?.chart !== outing.value.chart) return
  painter.value.paint(pen, outing.value, setting.value, elapsed)
}

function repaint(): void {
  if (!isRunning.value) paint()
}

function setStage(): void {
  const element = canvas.value
  if (!element?.clientWidth || !element.clientHeight) return
  const size: Point = [
    element.clientWidth * devicePixelRatio,
    element.clientHeight * devicePixelRatio,
  ]
  const next = cache.value.painterFor(outing.value.chart, settings.daylight, size)
  ;[element.width, element.height] = next.camera.lens.pixels
  next.sprites.onReady = repaint
  next.ready.then(repaint, reportError)
  painter.value = next
  paint()
}

let isPressedHere = false
let nearKey: string | undefined

function tick({ delta }: { delta: number }): void {
  const held = props.steerable ? heldCommands().filter(isDirection) : []
  const reached = outing.value.advance(delta / 1000, held)
  paint(delta / 1000)
  const near = outing.value.nearest()?.target
  if ((near && keyOf(near)) !== nearKey) emit('near', near)
  nearKey = near && keyOf(near)
  if (reached) emit('reach', reached)
}

const steer = (direction: Direction) => (press: Press) => {
  if (props.steerable && !press.repeat) outing.value.nudge(direction)
  return props.steerable
}

function spotUnder({ offsetX, offsetY }: MouseEvent): Point | undefined {
  const ratio = canvas.value ? canvas.value.width / canvas.value.clientWidth : 1
  return painter.value?.camera.toMap([offsetX * ratio, offsetY * ratio])
}

function onPress(event: MouseEvent): void {
  const spot = spotUnder(event)
  // A double click that began on a dialog or another screen is not meant for the map.
  if (event.detail === 1) isPressedHere = true
  if (!spot || !isPressedHere) return
  const stop = outing.value.stopUnder(spot)
  if (stop && !outing.value.trainer) emit('reach', stop.target)
  else outing.value.send(stop?.at ?? spot, stop?.target)
}

function onMove(event: MouseEvent): void {
  const spot = spotUnder(event)
  isOverTarget.value = spot !== undefined && outing.value.stopUnder(spot) !== undefined
}

const { width, height } = useElementSize(canvas)
const { pixelRatio } = useDevicePixelRatio()
const settledSize = refDebounced(
  computed(() => [width.value, height.value, pixelRatio.value].join()),
  RESIZE_MS,
)
const loop = useRafFn(tick, { immediate: false })

useCommands(Object.fromEntries(DIRECTIONS.map((direction) => [direction, steer(direction)])))
onMounted(setStage)
watch([outing, settledSize, () => settings.daylight], setStage, { flush: 'post' })
watch(cache, (inUse, _, onCleanup) => onCleanup(() => inUse.leave()), { immediate: true })
onBeforeUnmount(() => outing.value.halt())
watch(setting, repaint)
watchEffect(() => {
  outing.value.populate(props.wanderers, props.finds, props)
  repaint()
})
watch(
  isRunning,
  (running) => {
    if (running) return loop.resume()
    isPressedHere = false
    loop.pause()
    outing.value.halt()
  },
  { immediate: true },
)
</script>

<template>
  <canvas
    ref="canvas"
    class="world-map"
    :class="{ 'over-target': isOverTarget }"
    aria-hidden="true"
    @mousedown.left="onPress"
    @pointermove="onMove"
  />
</template>

<style scoped>
.world-map {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

.over-target {
  cursor: pointer;
}
</style>
