import { clamp } from '@game/lib/clamp'
import { minus, ORIGIN, partWay, plus, type Area, type Point } from '../geometry'
import type { Plan } from '../charts/plan'

/** How much of a map is in view, at the least. */
const VIEW: Point = [1280, 800]
/** Pixels to a unit. A finer screen stretches the canvas, which bounds memory and work. */
const FINEST = 2
/** How quickly the camera closes on the trainer, per second. */
const KEENNESS = 7
/** The trainer's feet are a little below the middle, since things stand upwards. */
const AIM: Point = [0.5, 0.56]

interface Lens {
  /** Canvas pixels to a unit. */
  readonly scale: number
  /** The canvas, in pixels. */
  readonly pixels: Point
}

/** For an element of this size in device pixels. The view never exceeds the map. */
export function lensFor({ size, gate }: Plan, [width, height]: Point): Lens {
  const usual = gate ? Math.min(width / VIEW[0], height / VIEW[1]) : 0
  const wanted = Math.max(usual, width / size[0], height / size[1])
  const scale = Math.min(wanted, FINEST)
  const shrunk = (length: number): number => Math.round((length * scale) / wanted)
  return { scale, pixels: [shrunk(width), shrunk(height)] }
}

export class Camera {
  private centre?: Point

  constructor(
    private readonly plan: Plan,
    public lens: Lens,
  ) {}

  follow(subject: Point, seconds: number): void {
    this.centre = partWay(this.centre ?? subject, subject, 1 - Math.exp(-KEENNESS * seconds))
  }

  /** The top left of the view, in whole pixels of the still layer. */
  get corner(): Point {
    const { scale, pixels } = this.lens
    const centre = this.centre ?? [0, this.plan.size[1] * AIM[1]]
    const along = (axis: 0 | 1): number => {
      const furthest = Math.max(0, this.plan.size[axis] * scale - pixels[axis])
      return Math.floor(clamp(centre[axis] * scale - pixels[axis] * AIM[axis], 0, furthest))
    }
    return [along(0), along(1)]
  }

  get view(): Area {
    return [...this.toMap(ORIGIN), ...this.toMap(this.lens.pixels)]
  }

  toCanvas(point: Point): Point {
    return minus(plus(ORIGIN, point, this.lens.scale), this.corner)
  }

  toMap(pixel: Point): Point {
    return plus(ORIGIN, plus(pixel, this.corner), 1 / this.lens.scale)
  }
}
