import { afterFrame } from '@renderer/ui/motion/after-frame'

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
export async function quietMoment(): Promise<void> {
  await firstScreenShown
  const isScrolling = performance.now() - scrolledAt < SCROLL_LINGERS_MS
  for (let frame = 0; frame < (isScrolling ? FRAMES_WHILE_SCROLLING : 1); frame++)
    await afterFrame()
}
