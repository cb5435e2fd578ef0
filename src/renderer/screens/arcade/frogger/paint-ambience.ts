import { BANK_ROW, PAD_ROW, VERGE_ROW, WIDTH, wrap } from '@game/arcade/frogger/board'
import { jitter } from '@renderer/ui/motion/easing'
import { LANTERNS, rowY } from './layout'
import type { Instant } from './instant'
import type { BoardCanvas } from './board-canvas'

const RIPPLES_IN_A_ROW = 11
/** Cells a second. Slower than any float, so that floats are seen to move through the water. */
const RIPPLE_SPEED = 0.5

/** Ripples swell and fade as they drift the way that their row flows. */
export function paintWater(canvas: BoardCanvas, { state }: Instant): void {
  const seconds = canvas.idleSeconds
  for (let row = BANK_ROW + 1; row < PAD_ROW; row++) {
    const drift = Math.sign(state.lanes[row]?.speed ?? 0) * RIPPLE_SPEED * seconds
    for (let index = 0; index < RIPPLES_IN_A_ROW; index++) {
      const seed = row * RIPPLES_IN_A_ROW + index
      const along = ((index + jitter(seed)) / RIPPLES_IN_A_ROW) * (WIDTH + 2)
      canvas.stamp(
        'ripple',
        wrap(along + drift, WIDTH + 2) - 1,
        rowY(row) + 0.8 * (jitter(-seed) - 0.5),
        {
          frame: seed,
          opacity: 0.42 + 0.28 * Math.sin(seconds * 1.4 + seed * 2),
        },
      )
    }
  }
}

/** Over everything on the ground, so that a frog passes behind them. */
export function paintLanterns(canvas: BoardCanvas): void {
  for (const [x, y] of LANTERNS) canvas.stamp('lantern', x, y, { isCoarse: true })
}

/** Butterflies by day and fireflies by night, along the far bank and the verge. */
export function paintInsects(canvas: BoardCanvas): void {
  if (canvas.options.reducedMotion) return
  const seconds = canvas.idleSeconds
  const isNight = canvas.options.daylight === 'night'
  const count = isNight ? 14 : 4
  for (let index = 0; index < count; index++) {
    const x = ((index + 0.5) / count) * WIDTH + 1.8 * Math.sin(seconds * 0.3 + index * 2.4)
    const home = index % 3 === 0 ? rowY(VERGE_ROW) + 0.3 : 0.5
    const y = home + 0.24 * Math.sin(seconds * 0.9 + index * 1.7)
    if (isNight) {
      canvas.stamp('firefly', x, y, { opacity: 0.65 + 0.35 * Math.sin(seconds * 1.7 + index) })
    } else {
      const wide = 0.65 + 0.35 * Math.sin(seconds * 13 + index)
      canvas.stamp('butterfly', x, y, {
        frame: index,
        scale: 0.7,
        wide,
        turn: 0.4 * Math.cos(seconds + index),
      })
    }
  }
}
