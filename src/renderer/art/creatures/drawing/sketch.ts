import {
  clockwise,
  curveThrough,
  moveCurve,
  samplesOf,
  spacedAlong,
  type Curve,
  type Knot,
  type Sample,
} from './curve'
import { at, cycle, degreesOf, leftOf, outOf, plus, type Placement, type Point } from './geometry'

/**
 * Curves in a short notation, with `|` between curves:
 *
 *     0,0 20,-30! 40,0     a smooth outline through points; `!` makes a corner
 *     0,0,9 5,30,6         a tube through points, each with its radius
 *     0,0,9                a circle
 *     0,0,9,5,30           an ellipse: centre, two radii and an optional turn
 *     ~0,0,9 5,30,6        `~` leaves the start open, so that a limb grows out of a body
 */
export type Sketch = string | readonly Curve[]

interface Bead extends Point {
  readonly radius: number
}

const SAMPLES_PER_BEAD = 3
const UNIT_CIRCLE = curveThrough([at(0, -1), at(1, 0), at(0, 1), at(-1, 0)])

/** Catmull-Rom, so that a limb swells without a kink at each bead. */
function radiusAt(beads: readonly Bead[], position: number): number {
  const index = Math.floor(position)
  const t = position - index
  const radius = (offset: number): number =>
    cycle(beads, Math.min(beads.length - 1, Math.max(0, index + offset))).radius
  const [a, b, c, d] = [radius(-1), radius(0), radius(1), radius(2)]
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
}

export function tubeThrough(beads: readonly Bead[], open = false): Curve {
  const spine = samplesOf(curveThrough(beads, true), SAMPLES_PER_BEAD)
  const side = (sign: number): Knot[] =>
    spine.map((sample, i) =>
      plus(sample, leftOf(sample.heading), sign * radiusAt(beads, i / SAMPLES_PER_BEAD)),
    )
  const cap = (end: Sample, reach: number): Knot[] =>
    [-1, 1].map((sign) =>
      plus(plus(end, end.heading, reach * 0.87), leftOf(end.heading), (-sign * reach) / 2),
    )
  const tip = cap(cycle(spine, -1), cycle(beads, -1).radius)
  const root = open ? [] : cap(cycle(spine, 0), -cycle(beads, 0).radius)
  return curveThrough([...side(1), ...tip, ...side(-1).reverse(), ...root], open)
}

function parseKnots(text: string): (Knot & Bead & { depth: number; turn: number })[] {
  return text
    .replace('~', '')
    .split(/\s+/)
    .map((word) => {
      const [x = 0, y = 0, radius = 0, depth = radius, turn = 0] = word.split(',').map(parseFloat)
      return { x, y, radius, depth, turn, corner: word.endsWith('!') }
    })
}

function parseCurve(text: string, isLine: boolean): Curve {
  const open = isLine || text.startsWith('~')
  const knots = parseKnots(text)
  const { x, y, radius, depth, turn } = cycle(knots, 0)
  if (radius === 0) return curveThrough(knots, open)
  if (knots.length > 1) return tubeThrough(knots, open)
  return moveCurve(UNIT_CIRCLE, outOf(at(x, y, depth, turn, radius / depth)))
}

/** A frame at the end of a tube: up is the way it points, and 10 is its radius there. */
export function tipOf(tube: string): Placement {
  const knots = parseKnots(tube)
  const { x, y, radius } = cycle(knots, -1)
  const { heading } = cycle(samplesOf(curveThrough(knots, true), 1), -1)
  return at(x, y, radius / 10, degreesOf(heading) + 90)
}

export function linesOf(sketch: string): Curve[] {
  return sketch.split('|').map((text) => parseCurve(text.trim(), true))
}

export function outlinesOf(sketch: Sketch): readonly Curve[] {
  if (typeof sketch !== 'string') return sketch
  return sketch.split('|').map((text) => clockwise(parseCurve(text.trim(), false)))
}

function edged(sketch: string, count: number, peak: (middle: Sample) => Knot[]): Curve[] {
  return outlinesOf(sketch).map((outline) =>
    curveThrough(
      spacedAlong(outline, count * 2).flatMap((sample, i) =>
        i % 2 === 0 ? [{ ...sample, corner: true }] : peak(sample),
      ),
    ),
  )
}

/** An outline edged with round lobes: wool, cloud, foliage. */
export function fluffy(sketch: string, lobes: number, depth: number): Curve[] {
  return edged(sketch, lobes, (middle) => [plus(middle, leftOf(middle.heading), depth)])
}

/** An outline edged with points that sweep to one side: fur, quills, feathers. */
export function shaggy(sketch: string, tufts: number, depth: number, sweep = 0.5): Curve[] {
  return edged(sketch, tufts, (middle) => {
    const reach = (out: number, along: number): Point =>
      plus(plus(middle, leftOf(middle.heading), depth * out), middle.heading, depth * along)
    return [reach(0.62, sweep * 0.2 - 0.45), { ...reach(1, sweep), corner: true }]
  })
}
