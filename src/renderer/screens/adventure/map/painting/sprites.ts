import { rasterise } from '@renderer/art/rasterise'
import type { Area, Point } from '../geometry'

export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D

/** A picture, and the box that it fills about its own origin. */
export interface Drawing {
  readonly key: string
  readonly box: Area
  readonly svg: () => string | Promise<string>
}

export interface Sprite {
  readonly bitmap: ImageBitmap
  /** In pixels from the bitmap's top left corner. */
  readonly origin: Point
}

export interface Pose {
  readonly size?: number
  /** Radians clockwise. */
  readonly turn?: number
  readonly mirrored?: boolean
  readonly opacity?: number
}

/** More than a map ever shows at once. */
const MOST_SPRITES = 96

export function penFor(
  width: number,
  height: number,
  settings?: CanvasRenderingContext2DSettings,
): OffscreenCanvasRenderingContext2D {
  const pen = new OffscreenCanvas(Math.ceil(width), Math.ceil(height)).getContext('2d', settings)
  if (!pen) throw new Error('There is no canvas to draw on.')
  return pen
}

export async function spriteOf({ box, svg }: Drawing, scale: number): Promise<Sprite> {
  const [left, top, right, bottom] = box
  const bitmap = await rasterise(await svg(), (right - left) * scale, (bottom - top) * scale)
  return { bitmap, origin: [Math.round(-left * scale), Math.round(-top * scale)] }
}

/** Draws on whole pixels, where a sprite that is neither resized nor turned is simply copied. */
export function stamp(pen: Pen, { bitmap, origin }: Sprite, [x, y]: Point, pose: Pose = {}): void {
  const { size = 1, turn = 0, mirrored, opacity = 1 } = pose
  pen.setTransform(size, 0, 0, size, Math.round(x), Math.round(y))
  if (turn) pen.rotate(turn)
  if (mirrored) pen.scale(-1, 1)
  pen.globalAlpha = opacity
  pen.drawImage(bitmap, -origin[0], -origin[1])
  pen.globalAlpha = 1
  pen.resetTransform()
}

/** The pictures that move, each drawn when it is first asked for. */
export class Sprites {
  onReady?: () => void
  /** In order of use, the most recent last. Undefined while it is being drawn. */
  private readonly kept = new Map<string, Sprite | undefined>()

  constructor(private readonly scale: number) {}

  get(drawing: Drawing): Sprite | undefined {
    const sprite = this.kept.get(drawing.key)
    const isKnown = this.kept.delete(drawing.key)
    this.kept.set(drawing.key, sprite)
    if (!isKnown) this.draw(drawing).catch(reportError)
    return sprite
  }

  /** Closes all but the `spare` most recently used. */
  close(spare = 0): void {
    for (const [key, sprite] of this.kept) {
      if (this.kept.size <= spare) break
      sprite?.bitmap.close()
      this.kept.delete(key)
    }
  }

  private async draw(drawing: Drawing): Promise<void> {
    this.close(MOST_SPRITES)
    const sprite = await spriteOf(drawing, this.scale)
    if (!this.kept.has(drawing.key)) return sprite.bitmap.close()
    this.kept.set(drawing.key, sprite)
    this.onReady?.()
  }
}
