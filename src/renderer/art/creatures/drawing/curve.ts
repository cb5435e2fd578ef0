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

/** In plain numbers, because a portrait takes thousands of samples. */
function sampleAt([a, b, c, d]: Segment, t: number): Sample {
  const [early, middle, late] = [(1 - t) ** 2, 2 * t * (1 - t), t * t]
  const x = a.x * early + b.x * middle + c.x * late
  const y = a.y * early + b.y * middle + c.y * late
  const onward = {
    x: b.x * early + c.x * middle + d.x * late - x,
    y: b.y * early + c.y * middle + d.y * late - y,
  }
  return { x: x + onward.x * t, y: y + onward.y * t, heading: unit(onward) }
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
  const samples = samplesOf(curve, Math.ceil(Math.max(120, count * 6) / curve.segments.length))
  let total = 0
  const travelled = samples.map(
    (sample, i) => (total += distance(sample, cycle(samples, Math.max(0, i - 1)))),
  )
  const gap = total / (curve.open ? count - 1 : count)
  let index = 0
  return Array.from({ length: count }, (_, i) => {
    while (index < samples.length - 1 && cycle(travelled, index) < i * gap) index++
    return cycle(samples, index)
  })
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
