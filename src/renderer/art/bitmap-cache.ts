import { clamp } from '@game/lib/clamp'
import { afterFrame } from '@renderer/ui/motion/after-frame'
import { rasterise } from './rasterise'

/** A picture: its name in the cache, and how to draw it when it isn't there. */
export interface Art {
  readonly key: string
  /** Width over height; 1 when absent. */
  readonly aspect?: number
  readonly svg: () => string | Promise<string>
}

/** In windows' worth of pixels: enough for a round of the camp and the screens off it. */
const WINDOWS_CACHED = 8
/** In pixels. Every bitmap's width is a multiple of it. */
export const WIDTH_STEP = 16
const WIDEST = 4096

/** In order of use, the most recent last. */
const bitmaps = new Map<string, ImageBitmap>()
let cachedPixels = 0
let queue: Promise<unknown> = Promise.resolve()

/** Rounded up, so that nearly equal sizes share a bitmap. A window not yet shown can have no width. */
const pixelWidth = (cssWidth: number): number =>
  clamp(Math.ceil((cssWidth * devicePixelRatio) / WIDTH_STEP) * WIDTH_STEP, WIDTH_STEP, WIDEST)

const cacheKey = (art: Art, cssWidth: number): string => `${pixelWidth(cssWidth)} ${art.key}`

/** Draw it at once: the cache closes the bitmaps that it drops. */
export function cachedBitmap(art: Art, cssWidth: number): ImageBitmap | undefined {
  const key = cacheKey(art, cssWidth)
  const bitmap = bitmaps.get(key)
  if (bitmap && bitmaps.delete(key)) bitmaps.set(key, bitmap)
  return bitmap
}

/** Resolves once the bitmap is cached, or when its turn comes and it is no longer wanted. */
export function cacheBitmap(art: Art, cssWidth: number, isWanted = () => true): Promise<void> {
  const isNeeded = (): boolean => isWanted() && !cachedBitmap(art, cssWidth)
  const job = queue.then(async () => {
    if (isNeeded()) await quietMoment()
    if (!isNeeded()) return
    const width = pixelWidth(cssWidth)
    const bitmap = await rasterise(await art.svg(), width, width / (art.aspect ?? 1))
    remember(cacheKey(art, cssWidth), bitmap)
  })
  queue = job.catch(reportError)
  return job
}

function remember(key: string, bitmap: ImageBitmap): void {
  const pixels = bitmap.width * bitmap.height
  shrinkTo(WINDOWS_CACHED * innerWidth * innerHeight * devicePixelRatio ** 2 - pixels)
  cachedPixels += pixels
  bitmaps.set(key, bitmap)
}

function shrinkTo(pixels: number): void {
  for (const [key, bitmap] of bitmaps) {
    if (cachedPixels <= pixels) break
    cachedPixels -= bitmap.width * bitmap.height
    bitmaps.delete(key)
    bitmap.close()
  }
}

/** Pictures that are on show stay on show. */
export const forgetBitmaps = (): void => shrinkTo(0)

/** While a list scrolls, a picture is drawn only every so many frames. */
const FRAMES_WHILE_SCROLLING = 3
const SCROLL_LINGERS_MS = 80
/** A window that starts hidden may never report its first paint. */
const FIRST_SCREEN_MS = 1000

let scrolledAt = -Infinity

addEventListener('scroll', ({ timeStamp }) => (scrolledAt = timeStamp), {
  capture: true,
  passive: true,
})

/** Drawing would compete with the first screen for the processor until that is on show. */
const firstScreenShown = new Promise<void>((resolve) => {
  setTimeout(resolve, FIRST_SCREEN_MS)
  new PerformanceObserver((paints) => {
    if (paints.getEntriesByName('first-contentful-paint').length > 0) resolve()
  }).observe({ type: 'paint', buffered: true })
})

/** Resolves just after a frame, when drawing a picture holds up the least. */
async function quietMoment(): Promise<void> {
  await firstScreenShown
  const isScrolling = performance.now() - scrolledAt < SCROLL_LINGERS_MS
  for (let frame = 0; frame < (isScrolling ? FRAMES_WHILE_SCROLLING : 1); frame++)
    await afterFrame()
}
