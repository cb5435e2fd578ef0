import type { Curve, Segment } from './curve'
import { cycle, distance, minus, plus, unit, type Point } from './geometry'

const TAPER_DEPTH = 3
const TAPER_LENGTH = 15

/** The fill of a limb: its open end is rounded off, like a shoulder or a hip. */
export function rounded(curve: Curve): Curve {
  if (!curve.open) return curve
  const [start, leaving] = cycle(curve.segments, 0)
  const [, , arriving, end] = cycle(curve.segments, -1)
  const reach = distance(start, end) * 0.42
  const beyond = (point: Point, from: Point): Point => plus(point, unit(minus(point, from)), reach)
  const cap: Segment = [end, beyond(end, arriving), beyond(start, leaving), start]
  return { segments: [...curve.segments, cap], open: false }
}

/** The ink of a limb: both ends dive under the fill, so that they thin out like a brush stroke. */
export function tapered(curve: Curve): Curve {
  if (!curve.open) return curve
  const [start] = cycle(curve.segments, 0)
  const [, , , end] = cycle(curve.segments, -1)
  const segments = curve.segments.map(([a, b, c, d], i): Segment => {
    const [own, other] = i < curve.segments.length / 2 ? [start, end] : [end, start]
    const pull = (point: Point): Point => {
      const nearness = Math.max(0, 1 - distance(point, own) / TAPER_LENGTH)
      return plus(point, unit(minus(other, own)), TAPER_DEPTH * nearness ** 2)
    }
    return [pull(a), pull(b), pull(c), pull(d)]
  })
  return { segments, open: true }
}
