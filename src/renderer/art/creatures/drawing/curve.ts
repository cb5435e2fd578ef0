import { cycle, distance, dot, leftOf, minus, ORIGIN, plus, unit, type Point } from './geometry'

export interface Knot extends Point {
  readonly corner?: boolean
}

/** A cubic Bézier: start, two handles, end. */
export type Segment = readonly [Point, Point, Point, Point]

/** A chain of segments. An open one is filled as if closed, but has no ink across the gap. */
export interface Curve {
  readonly segments: readonly Segment[]
  readonly open: boolean
}

export interface Sample extends Point {
  readonly heading: Point
}

/** The tangent of the circle through a knot and its neighbours. */
function tangentAt(before: Point, knot: Point, after: Point): Point {
  const arriving = plus(ORIGIN, unit(minus(knot, before)), Math.sqrt(distance(knot, after)))
  return unit(plus(arriving, unit(minus(after, knot)), Math.sqrt(distance(knot, before))))
}

/** A corner has no tangent of its own, so it mirrors the other end's and the segment is an arc. */
function join(start: Point, end: Point, leaving?: Point, arriving?: Point): Segment {
  const chord = unit(minus(end, start))
  const mirror = (tangent = chord): Point =>
    minus(plus(ORIGIN, chord, 2 * dot(tangent, chord)), tangent)
  const handle = (from: Point, tangent: Point, sign: number): Point => {
    const reach = (2 * distance(start, end)) / (3 * (1 + Math.max(0, dot(tangent, chord))))
    return plus(from, tangent, sign * reach)
  }
  return [
    start,
    handle(start, leaving ?? mirror(arriving), 1),
    handle(end, arriving ?? mirror(leaving), -1),
    end,
  ]
}

/** The roundest curve through the knots. */
export function curveThrough(knots: readonly Knot[], open = false): Curve {
  const tangents = knots.map((knot, i) => {
    const isEnd = open && (i === 0 || i === knots.length - 1)
    if (knot.corner || isEnd) return undefined
    return tangentAt(cycle(knots, i - 1), knot, cycle(knots, i + 1))
  })
  const segments = (open ? knots.slice(0, -1) : knots).map((knot, i) =>
    join(knot, cycle(knots, i + 1), tangents[i], tangents[(i + 1) % knots.length]),
  )
  return { segments, open }
}

function sampleAt([a, b, c, d]: Segment, t: number): Sample {
  const between = (from: Point, to: Point): Point => plus(from, minus(to, from), t)
  const middle = between(b, c)
  const first = between(between(a, b), middle)
  const second = between(middle, between(c, d))
  const { x, y } = between(first, second)
  return { x, y, heading: unit(minus(second, first)) }
}

/** Points along a curve, both ends included. */
export function samplesOf({ segments }: Curve, perSegment: number): Sample[] {
  const samples: Sample[] = []
  for (const segment of segments) {
    for (let i = 0; i < perSegment; i++) samples.push(sampleAt(segment, i / perSegment))
  }
  return [...samples, sampleAt(cycle(segments, -1), 1)]
}

/** `count` points at equal distances along a curve. */
export function spacedAlong(curve: Curve, count: number): Sample[] {
  const samples = samplesOf(curve, 24)
  let total = 0
  const travelled = samples.map(
    (sample, i) => (total += distance(sample, samples[i - 1] ?? sample)),
  )
  const gap = total / (curve.open ? count - 1 : count)
  return Array.from({ length: count }, (_, i) =>
    cycle(
      samples,
      travelled.findIndex((length) => length >= i * gap),
    ),
  )
}

/** Overlapping curves fill as one shape only if they all run the same way round. */
export function clockwise(curve: Curve): Curve {
  const points = samplesOf(curve, 2)
  const area = points.reduce((sum, point, i) => sum + dot(point, leftOf(cycle(points, i + 1))), 0)
  if (area >= 0) return curve
  const segments = curve.segments.map(([a, b, c, d]): Segment => [d, c, b, a]).reverse()
  return { segments, open: curve.open }
}

export function moveCurve({ segments, open }: Curve, move: (point: Point) => Point): Curve {
  return { segments: segments.map(([a, b, c, d]) => [move(a), move(b), move(c), move(d)]), open }
}
