import { add, distance, scale, subtract, type Vector } from '@game/arcade/snakepong/geometry'
import type { SnakepongEvent } from '@game/arcade/snakepong/state'
import { PAINT } from '@renderer/art/scenery/kit/colour'
import { INK } from '@renderer/art/type-colours'
import type { Instant } from './instant'
import type { Sprites } from './sprites'

interface RecentEvent {
  readonly event: SnakepongEvent
  /** In seconds. */
  readonly age: number
}

/** All that one frame is drawn from. */
export interface DrawingContext {
  /** Measured in cells, from the corner of the court. */
  readonly context: CanvasRenderingContext2D
  readonly sprites: Sprites
  readonly instant: Instant
  /** What happened lately, oldest first. Empty with reduced motion. */
  readonly recent: readonly RecentEvent[]
  readonly seconds: number
  /** Scales all decorative motion: 0 with reduced motion, otherwise 1. */
  readonly liveliness: number
}

export const SHADOW = '#27406b38'

/** Seconds since the latest event of a kind. */
export const since = (
  { recent }: DrawingContext,
  matches: (event: SnakepongEvent) => boolean,
): number => recent.findLast(({ event }) => matches(event))?.age ?? Infinity

export const polar = (angle: number, length: number): Vector => ({
  x: Math.cos(angle) * length,
  y: Math.sin(angle) * length,
})

export const angleOf = ({ x, y }: Vector): number => Math.atan2(y, x)

export function disc(
  context: CanvasRenderingContext2D,
  colour: string,
  { x, y }: Vector,
  radius: number,
  height = radius,
): void {
  context.fillStyle = colour
  context.beginPath()
  context.ellipse(x, y, radius, height, 0, 0, 2 * Math.PI)
  context.fill()
}

/** A pupil in the eye at `eye`, turned to the ball. */
export function watchBall({ context, instant }: DrawingContext, eye: Vector, radius: number): void {
  const look = scale(
    subtract(instant.ball, eye),
    (radius * 0.6) / (distance(instant.ball, eye) + 0.3),
  )
  const pupil = add(eye, look)
  disc(context, INK, pupil, radius)
  disc(context, PAINT.white, add(pupil, polar(-2.2, radius * 0.45)), radius * 0.34)
}
