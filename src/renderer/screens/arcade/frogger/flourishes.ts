import { arch, easeOut, jitter, lerp, overshoot, span, TURN } from '@renderer/ui/motion/easing'
import type { SpriteName } from './sprites'
import type { BoardCanvas } from './board-canvas'

// The pieces that effects are built from. Each is given its own progress, and is unseen at 0 and 1.

export interface Point {
  readonly x: number
  readonly y: number
}

/** Throws small things outwards, which then fall and fade. */
export function scatterAround(
  canvas: BoardCanvas,
  name: SpriteName,
  { x, y }: Point,
  progress: number,
  count: number,
  reach: number,
): void {
  if (canvas.options.reducedMotion || progress === 0) return
  for (let index = 0; index < count; index++) {
    const angle = ((index + jitter(index)) / count) * TURN
    const distance = lerp(0.35, reach * (0.6 + 0.4 * jitter(index + count)), easeOut(progress))
    canvas.stamp(
      name,
      x + Math.sin(angle) * distance,
      y - Math.cos(angle) * distance * 0.8 + 0.3 * reach * progress ** 2,
      {
        frame: index,
        scale: span(progress, 0, 0.12),
        turn: angle + progress * 2,
        opacity: span(progress, 1, 0.6),
      },
    )
  }
}

export function ripple(canvas: BoardCanvas, { x, y }: Point, progress: number, size = 1.6): void {
  if (progress > 0)
    canvas.stamp('ring', x, y, {
      scale: size * (0.4 + 0.6 * easeOut(progress)),
      opacity: 1 - progress,
    })
}

export function splash(canvas: BoardCanvas, at: Point, progress: number): void {
  const height = arch(progress)
  ripple(canvas, { x: at.x, y: at.y + 0.15 }, progress)
  canvas.stamp('splash', at.x, at.y + 0.35 - 0.35 * height, {
    wide: 0.7 + 0.4 * progress,
    tall: height,
    opacity: 4 * height,
  })
  scatterAround(canvas, 'drop', { x: at.x, y: at.y - 0.2 }, progress, 7, 1.1)
}

export function impact(canvas: BoardCanvas, { x, y }: Point, progress: number, size = 1): void {
  const scale = size * overshoot(span(progress, 0, 0.4)) * span(progress, 1, 0.75)
  canvas.stamp('burst', x, y, { scale })
}

/** Stars that circle a dizzy head. */
export function seeStars(canvas: BoardCanvas, { x, y }: Point, progress: number): void {
  for (let index = 0; index < 4; index++) {
    const angle = (index / 4 + progress * 1.3) * TURN
    const scale = (0.85 + 0.2 * Math.sin(angle)) * span(arch(progress), 0, 0.35)
    canvas.stamp('star', x + 0.58 * Math.cos(angle), y - 0.62 + 0.16 * Math.sin(angle), {
      scale,
      turn: angle,
    })
  }
}
