import { add, between, distance, subtract, type Vector } from '@game/arcade/snakepong/geometry'
import { angleOf, polar } from './drawing-context'

/** A place on a smooth line. */
interface Rib {
  readonly at: Vector
  /** The way to the line's start. */
  readonly angle: number
  /** The distance from the line's start. */
  readonly along: number
}

export interface Curve {
  readonly length: number
  ribAt(along: number): Rib
}

const ROUNDING = 0.62
const SAMPLES = [-1, -0.6, -0.2, 0.2, 0.6, 1]

/** The line through `corners` with its corners rounded off, and its two ends left in place. */
export function curveThrough(corners: readonly Vector[]): Curve {
  const legs = corners.slice(1).map((to, index) => {
    const from = corners[index] ?? to
    return { from, to, length: distance(from, to) }
  })
  const length = legs.reduce((total, leg) => total + leg.length, 0)

  function sharp(along: number): Vector {
    let left = Math.max(along, 0)
    for (const leg of legs) {
      if (left < leg.length) return between(leg.from, leg.to, left / leg.length)
      left -= leg.length
    }
    return corners.at(-1) ?? { x: 0, y: 0 }
  }

  function smooth(along: number): Vector {
    const reach = Math.max(0, Math.min(ROUNDING, along, length - along))
    const sum = SAMPLES.map((offset) => sharp(along + offset * reach)).reduce(add)
    return { x: sum.x / SAMPLES.length, y: sum.y / SAMPLES.length }
  }

  return {
    length,
    ribAt: (along) => ({
      at: smooth(along),
      angle: angleOf(subtract(smooth(along - 0.2), smooth(along + 0.2))),
      along,
    }),
  }
}

export function ribsOf(curve: Curve, spacing: number): Rib[] {
  const gaps = Math.max(1, Math.ceil(curve.length / spacing))
  return Array.from({ length: gaps + 1 }, (_, index) => curve.ribAt((index / gaps) * curve.length))
}

/** Makes the context's path the outline of a band along `ribs`. */
export function traceRibbon(
  context: CanvasRenderingContext2D,
  ribs: readonly Rib[],
  radiusAt: (along: number) => number,
  shift: Vector = { x: 0, y: 0 },
): void {
  const edge = (side: number) => (rib: Rib) =>
    add(add(rib.at, shift), polar(rib.angle + (side * Math.PI) / 2, radiusAt(rib.along)))
  context.beginPath()
  for (const { x, y } of [...ribs.map(edge(1)), ...ribs.map(edge(-1)).reverse()]) {
    context.lineTo(x, y)
  }
  context.closePath()
}
