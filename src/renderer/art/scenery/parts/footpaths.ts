import { fill, line, outwards } from '../kit/brush'
import { mix, PAINT, shade, tint } from '../kit/colour'
import { chance, scatter, type Area } from '../kit/scatter'
import { oval } from '../kit/shapes'
import { clipped, cycle, each, layers, place, repeat, type Point } from '../kit/svg'
import { TUFT } from './grass'

type Waypoint = readonly [...Point, halfWidth: number]
type Route = readonly [Waypoint, Waypoint, ...Waypoint[]]

const STEPS_PER_BEND = 12
const FORESHORTENING = 0.36

export function pebbles(count: number, area: Area): string {
  const stone = mix(PAINT.earth, PAINT.stone, 0.45)
  const pebble =
    fill(oval(1, 2, 10, 5), shade(PAINT.earth, 1.2)) +
    fill(oval(0, 0, 8, 5), stone) +
    fill(oval(-2, -2, 4, 2), PAINT.cream)
  return scatter(count, area, ({ x, y, nearness, between }) =>
    place(x, y, pebble, { scale: between(0.5, 1) * (0.5 + nearness * 0.8) }),
  )
}

/** One of the three numbers of a waypoint, read off a Catmull-Rom spline through them all. */
function along(route: Route, position: number, part: 0 | 1 | 2): number {
  const index = Math.floor(position)
  const at = (offset: number): number =>
    cycle(route, Math.max(0, Math.min(index + offset, route.length - 1)))[part]
  const [a, b, c, d, t] = [at(-1), at(0), at(1), at(2), position - index]
  return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
}

/** Points beside the middle of a route that lies flat on the ground; its edges are at -1 and 1. */
function beside(route: Route, side: number): Waypoint[] {
  return Array.from({ length: (route.length - 1) * STEPS_PER_BEND + 1 }, (_, step) => {
    const position = step / STEPS_PER_BEND
    const change = (part: 0 | 1): number =>
      along(route, position + 0.2, part) - along(route, position - 0.2, part)
    const heading = Math.atan2(change(1) / FORESHORTENING, change(0))
    const halfWidth = along(route, position, 2)
    return [
      along(route, position, 0) + Math.sin(heading) * side * halfWidth,
      along(route, position, 1) - Math.cos(heading) * side * halfWidth * FORESHORTENING,
      halfWidth,
    ]
  })
}

function band(route: Route, reach: number): string {
  const corners = [...beside(route, reach), ...beside(route, -reach).reverse()]
  return `M${corners.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join(' ')}Z`
}

/** An earth path that winds through `route`, with tufts along its edges where it is near. */
export function footpath(route: Route, ...cover: string[]): string {
  const between = chance('footpath')
  const tufts = each(
    [...beside(route, 1.02), ...beside(route, -1.02)],
    ([x, y, halfWidth], index) =>
      halfWidth > 44 && between(0, 1) < 0.6
        ? edgeTuft([x, y + 4], index, between(0.8, 1.2) * Math.sqrt(halfWidth / 110))
        : '',
  )
  const trodden =
    fill(band(route, 0.62), PAINT.cream, 0.2) + fill(band(route, 0.34), PAINT.cream, 0.18)
  return bareEarth(band(route, 1), trodden, ...cover) + tufts
}

function edgeTuft(at: Point, index: number, scale: number): string {
  return place(...at, fill(TUFT, index % 3 ? PAINT.grass : shade(PAINT.grass, 0.7)), { scale })
}

/** Bare earth in the shape of `path`, sunk a little below the turf. */
function bareEarth(path: string, ...cover: string[]): string {
  return layers(
    line(path, 5, shade(PAINT.grass, 0.6), 0.5),
    clipped(path, fill(path, shade(PAINT.earth)), place(2, 4, fill(path, PAINT.earth)), ...cover),
  )
}

/** Ground worn bare by feet, with turf creeping in at its edge. */
export function wornPatch(x: number, y: number, radiusX: number, radiusY: number): string {
  const between = chance('worn patch')
  const onRim = (turns: number, reach: number): Point => [
    x + Math.sin(turns * 2 * Math.PI) * radiusX * reach,
    y - Math.cos(turns * 2 * Math.PI) * radiusY * reach,
  ]
  const LOBES = 22
  const lobes = repeat(LOBES, (lobe) => {
    const bulge = onRim((lobe + 0.5) / LOBES, lobe % 2 ? between(0.84, 0.94) : between(1.08, 1.18))
    return `Q${bulge.join(' ')} ${onRim((lobe + 1) / LOBES, 1).join(' ')}`
  })
  const scuffs = scatter(
    16,
    [x - radiusX, y - radiusY * 0.7, x + radiusX * 0.8, y + radiusY * 0.8],
    (spot) =>
      line(
        `M${spot.x} ${spot.y}q14 3 ${between(18, 44)} 0`,
        3.5,
        spot.index % 2 ? tint(PAINT.earth) : shade(PAINT.earth, 0.6),
      ),
  )
  const tufts = repeat(36, (tuft) =>
    edgeTuft(onRim((tuft + between(0, 0.8)) / 36, between(1, 1.06)), tuft, between(0.6, 1.15)),
  )
  return (
    bareEarth(
      `M${onRim(0, 1).join(' ')}${lobes}Z`,
      fill(oval(x, y, radiusX, radiusY), outwards([0.3, PAINT.cream, 0.6], [1, PAINT.cream, 0])),
      scuffs,
    ) + tufts
  )
}
