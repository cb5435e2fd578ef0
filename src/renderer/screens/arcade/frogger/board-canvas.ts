import { clamp } from '@game/lib/clamp'
import { wrap } from '@game/arcade/frogger/board'
import { INK } from '@renderer/art/type-colours'
import { TURN } from '@renderer/ui/motion/easing'
import type { PainterOptions } from '../painter'
import type { SpriteName, Sprites } from './sprites'

export const DIGITS_FONT = '700 40px "Fredoka Variable", sans-serif'
const DIGITS_HEIGHT = 40

interface Pose {
  /** Rounded down, and taken round again past the last. */
  readonly frame?: number
  /** Radians clockwise. */
  readonly turn?: number
  readonly scale?: number
  /** On top of `scale`, before turning. A negative `wide` mirrors. */
  readonly wide?: number
  readonly tall?: number
  readonly opacity?: number
  /** Skips smoothing, which is most of a sprite's cost and is not missed on a glow. */
  readonly isCoarse?: boolean
}

/** One frame's canvas, measured in cells from the top left. */
export class BoardCanvas {
  /** Multiplies the opacity of all that is drawn. */
  opacity = 1
  /** The clock of motion that is only for show. With reduced motion it stands at 0. */
  readonly idleSeconds: number

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly sprites: Sprites,
    readonly options: PainterOptions,
    seconds: number,
  ) {
    this.idleSeconds = options.reducedMotion ? 0 : seconds
  }

  /** Draws a sprite with its middle at (x, y). */
  stamp(name: SpriteName, x: number, y: number, pose: Pose = {}): void {
    const frames = this.sprites.get(name) ?? []
    const picture = frames[wrap(Math.floor(pose.frame ?? 0), frames.length)]
    if (!picture || !this.moveTo(x, y, pose)) return
    const { bitmap, width, height } = picture
    this.context.imageSmoothingEnabled = !pose.isCoarse
    this.context.drawImage(bitmap, -width / 2, -height / 2, width, height)
  }

  /** Outlined digits, `pose.scale` cells tall. */
  digits(value: number, x: number, y: number, colour: string, pose: Pose): void {
    if (!this.moveTo(x, y, { ...pose, scale: (pose.scale ?? 1) / DIGITS_HEIGHT })) return
    const { context } = this
    context.font = DIGITS_FONT
    context.textAlign = 'center'
    context.textBaseline = 'middle'
    context.lineJoin = 'round'
    context.lineWidth = 9
    context.strokeStyle = INK
    context.fillStyle = colour
    context.strokeText(String(value), 0, 0)
    context.fillText(String(value), 0, 0)
  }

  /** An outlined arc that goes `share` of the way round, clockwise from the top. */
  dial(x: number, y: number, radius: number, share: number, colour: string): void {
    if (!this.moveTo(x, y, { turn: -TURN / 4 })) return
    const { context } = this
    context.lineCap = 'round'
    context.beginPath()
    context.arc(0, 0, radius, 0, share * TURN)
    for (const [paint, width] of [
      [INK, 0.16],
      [colour, 0.09],
    ] as const) {
      context.strokeStyle = paint
      context.lineWidth = width
      context.stroke()
    }
  }

  /** Sets the canvas up for a pose, and says whether anything in it would be seen. */
  private moveTo(x: number, y: number, pose: Pose): boolean {
    const { turn = 0, scale = 1, wide = 1, tall = 1, opacity = 1 } = pose
    const unit = this.options.pixelsPerUnit
    const [cos, sin] = [Math.cos(turn) * scale * unit, Math.sin(turn) * scale * unit]
    this.context.setTransform(cos * wide, sin * wide, -sin * tall, cos * tall, x * unit, y * unit)
    this.context.globalAlpha = clamp(opacity * this.opacity, 0, 1)
    return opacity * this.opacity > 0 && scale > 0
  }
}
