import type { Area } from '@renderer/art/scenery/kit/scatter'
import type { Point } from '@renderer/art/scenery/kit/svg'

export type { Area, Point }

/** Points written as in SVG: "100,200 340,260". */
export type Trace = string

export const ORIGIN: Point = [0, 0]

export const plus = (a: Point, b: Point, times = 1): Point => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
]
export const minus = (a: Point, b: Point): Point => plus(a, b, -1)
export const dot = (a: Point, b: Point): number => a[0] * b[0] + a[1] * b[1]
export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1])
export const partWay = (from: Point, to: Point, share: number): Point =>
  plus(from, minus(to, from), share)

/** The way from one point to another, of length 1, or 0 if they are the same. */
export const heading = (from: Point, to: Point): Point =>
  plus(ORIGIN, minus(to, from), 1 / (distance(from, to) || 1))

export const stepTowards = (from: Point, to: Point, length: number): Point =>
  plus(from, heading(from, to), Math.min(length, distance(from, to)))

export const contains = ([left, top, right, bottom]: Area, [x, y]: Point): boolean =>
  x >= left && x <= right && y >= top && y <= bottom

export const overlaps = (a: Area, b: Area): boolean =>
  a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]

/** `box`, which is measured from the origin, enlarged by `size` and stood on a point. */
export const boxAt = ([x, y]: Point, box: Area, size = 1): Area => [
  x + box[0] * size,
  y + box[1] * size,
  x + box[2] * size,
  y + box[3] * size,
]

export function boundsOf(points: readonly Point[]): Area {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)]
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)]
}

export function pointsOf(trace: Trace): Point[] {
  return trace.split(' ').map((pair) => {
    const [x = NaN, y = NaN] = pair.split(',').map(Number)
    if (Number.isNaN(x + y)) throw new SyntaxError(`"${pair}" is not a point.`)
    return [x, y]
  })
}

/** Each point with the one after it. */
export function legsOf(points: readonly Point[]): (readonly [Point, Point])[] {
  return points.slice(1).map((to, index) => [points[index] ?? to, to])
}

const CURVE_STEP = 14

/** A Catmull-Rom curve through `points`, as many short legs. */
function curve(points: readonly Point[], closed: boolean): Point[] {
  const count = points.length
  const at = (index: number): Point =>
    points[closed ? (index + count) % count : Math.min(Math.max(index, 0), count - 1)] ?? ORIGIN
  const spans = points.slice(closed ? 0 : 1).flatMap((_, index) => {
    const [from, to] = [at(index), at(index + 1)]
    const leaving = plus(from, minus(to, at(index - 1)), 1 / 6)
    const arriving = plus(to, minus(from, at(index + 2)), 1 / 6)
    const steps = Math.ceil(distance(from, to) / CURVE_STEP)
    return Array.from({ length: steps }, (_, step) => {
      const share = step / steps
      const middle = partWay(leaving, arriving, share)
      const early = partWay(partWay(from, leaving, share), middle, share)
      return partWay(early, partWay(middle, partWay(arriving, to, share), share), share)
    })
  })
  return [...spans, at(closed ? 0 : count)]
}

/** A rounded outline through the points. Its last point is its first. */
export const loopThrough = (trace: Trace): Point[] => curve(pointsOf(trace), true)

export const curveThrough = (trace: Trace): Point[] => curve(pointsOf(trace), false)

/**
 * The outline of a band along `line`. With a `waver` it is nature's work: its width swells and
 * narrows by that share, and its ends are rounded.
 */
export function ribbon(line: readonly Point[], width: number, waver = 0): Point[] {
  const side = (sign: number): Point[] =>
    line.map((point, index) => {
      const [x, y] = heading(line[index - 1] ?? point, line[index + 1] ?? point)
      const swell = Math.sin(index * 0.31 + sign) * 0.7 + Math.sin(index * 0.83 - sign) * 0.3
      const fromEnd = Math.min(index, line.length - 1 - index)
      const taper = waver ? ([0.4, 0.8, 0.95][fromEnd] ?? 1) : 1
      return plus(point, [-y, x], (sign * width * taper * (1 + waver * swell)) / 2)
    })
  const outline = [...side(1), ...side(-1).reverse()]
  return [...outline, ...outline.slice(0, 1)]
}

/** Points along `line`, about `gap` apart, with both its ends. */
export function spacedAlong(line: readonly Point[], gap: number): Point[] {
  const legs = legsOf(line)
  const length = legs.reduce((total, leg) => total + distance(...leg), 0)
  const even = length / Math.max(1, Math.round(length / gap))
  const points: Point[] = []
  let ahead = 0
  for (const [from, to] of legs) {
    for (; ahead <= distance(from, to) + 0.01; ahead += even) {
      points.push(stepTowards(from, to, ahead))
    }
    ahead -= distance(from, to)
  }
  return points
}

export const shifted = (points: readonly Point[], by: Point): Point[] =>
  points.map((point) => plus(point, by))
