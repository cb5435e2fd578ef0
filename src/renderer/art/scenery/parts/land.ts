import { downwards, fill, line, outwards, rod, shadow, solid } from '../kit/brush'
import { mix, PAINT, shade, tint } from '../kit/colour'
import { chance, scatter, type Area } from '../kit/scatter'
import { oval, scalloped } from '../kit/shapes'
import { clipped, cycle, each, layers, place, repeat, type Point } from '../kit/svg'
import { TUFT } from './grass'

/** Land below `ridge`, a path that crosses the frame from left to right; `cover` is trimmed to it. */
export function hill(ridge: string, colour: string, ...cover: string[]): string {
  const land = `${ridge}V1010H-20Z`
  return layers(
    fill(land, downwards([0, tint(colour, 0.7)], [0.35, colour], [1, shade(colour, 0.9)])),
    clipped(land, ...cover, line(ridge, 14, tint(colour, 1.4), 0.6)),
    line(ridge, 2.5, shade(colour, 1.2), 0.5),
  )
}

function peak(): string {
  const rock = '#8f9fdc'
  const outline =
    'M-340 0Q-230-50-170-128L-134-140Q-70-196-20-262Q0-282 20-260Q64-190 118-160L150-112Q230-44 350 0Z'
  return clipped(
    outline,
    fill(outline, rock),
    fill('M-130-160l42-8l14 24l36-34l28 40l30-36l40 22l10-22l70 4L0-300Z', PAINT.white),
    fill('M2-280L-8-222L26-180L6-134L62-76L44 0H360V-280Z', '#5a62b8', 0.3),
    fill('M-134-140l14 52l-38 34l8-44ZM-60-110l16 50l-34 50l10-54Z', '#5a62b8', 0.2),
    fill('M-350-150H360V1H-350Z', downwards([0, '#cfe9f2', 0], [1, '#cfe9f2', 0.95])),
  )
}

/** Snowy peaks whose feet are lost in mist. */
export function mountains(...peaks: (readonly [...Point, scale: number])[]): string {
  return each(peaks, ([x, y, scale]) => place(x, y, peak(), { scale }))
}

/** A far wood or hedge: a row of soft treetops between two points. */
export function treeLine(from: Point, to: Point, colour: string, size: number): string {
  const crown = layers(
    fill(scalloped(0, -12, 24, 22, 8), shade(colour, 0.6)),
    fill(scalloped(-3, -17, 19, 16, 7), colour),
    fill(scalloped(-7, -24, 10, 7, 6), tint(colour, 0.7)),
  )
  const count = Math.ceil((to[0] - from[0]) / (size * 27))
  const slope = (to[1] - from[1]) / (to[0] - from[0])
  return scatter(count, [from[0], 0, to[0], size * 10], ({ x, y, between }) =>
    place(x, y + from[1] + (x - from[0]) * slope, crown, { scale: size * between(0.75, 1.3) }),
  )
}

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

type Waypoint = readonly [...Point, halfWidth: number]

/** The outline of a path that winds through `waypoints` and lies flat on the ground. */
export function winding(...waypoints: [Waypoint, Waypoint, ...Waypoint[]]): string {
  const STEPS = 12
  const FORESHORTENING = 0.36
  const at = (index: number): Waypoint =>
    cycle(waypoints, Math.max(0, Math.min(index, waypoints.length - 1)))
  // A Catmull-Rom spline through one of the three numbers of each waypoint.
  const along = (position: number, part: 0 | 1 | 2): number => {
    const index = Math.floor(position)
    const t = position - index
    const [a, b, c, d] = [
      at(index - 1)[part],
      at(index)[part],
      at(index + 1)[part],
      at(index + 2)[part],
    ]
    return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
  }
  const edge = (side: number): string[] =>
    Array.from({ length: (waypoints.length - 1) * STEPS + 1 }, (_, step) => {
      const position = step / STEPS
      const change = (part: 0 | 1): number =>
        along(position + 0.2, part) - along(position - 0.2, part)
      const heading = Math.atan2(change(1) / FORESHORTENING, change(0))
      const reach = side * along(position, 2)
      const x = along(position, 0) + Math.sin(heading) * reach
      const y = along(position, 1) - Math.cos(heading) * reach * FORESHORTENING
      return `${x.toFixed(1)} ${y.toFixed(1)}`
    })
  return `M${[...edge(1), ...edge(-1).reverse()].join(' ')}Z`
}

/** A far field with furrows that sweep down to the left, and a hedge round it. */
export function field(outline: string, colour: string, furrowsFrom: Point): string {
  const [x, y] = furrowsFrom
  const furrows = repeat(26, (row) => `M${x + row * 20} ${y}q-20 50 ${row * 9 - 170} 150`)
  return (
    clipped(outline, fill(outline, colour), line(furrows, 4, shade(colour, 0.6), 0.7)) +
    line(outline, 4, PAINT.leaf, 0.6)
  )
}

/** Still water in the shape of `shore`, with ripples scattered over `area`. */
export function lake(shore: string, area: Area): string {
  const ripples = scatter(26, area, ({ x, y, between }) =>
    line(`M${x} ${y}h${between(10, 44)}`, 2.5, '#eafcff', 0.75),
  )
  return layers(
    line(shore, 10, PAINT.earth),
    fill(shore, downwards([0, '#b5ecf7'], [1, '#4fb4ee'])),
    clipped(shore, line(shore, 7, '#eafcff', 0.7), ripples),
  )
}

/** Bare earth in the shape of `path`, sunk a little below the turf. */
export function bareEarth(path: string, ...cover: string[]): string {
  return layers(
    line(path, 12, tint(PAINT.grass), 0.55),
    clipped(path, fill(path, shade(PAINT.earth)), place(2, 6, fill(path, PAINT.earth)), ...cover),
  )
}

/** A mossy boulder 150 wide, standing on the origin. */
export function boulder(): string {
  const detail = layers(
    fill(scalloped(-34, -78, 44, 22), PAINT.leaf),
    fill(scalloped(-38, -84, 36, 17), PAINT.lime),
    line('M22-74l10 26l26 12M32-48l-12 24', 3, shade(PAINT.stone, 1.8)),
  )
  return layers(
    shadow(14, 2, 96, 16),
    solid('M-72-4Q-80-40-48-70Q-10-92 30-76Q70-52 74-6Q0 12-72-4Z', PAINT.stone, {
      depth: 16,
      detail,
    }),
    solid('M46 6Q46-24 72-26Q98-22 100 4Q74 14 46 6Z', PAINT.stone, { depth: 8 }),
  )
}

/** A rail fence through `posts`, each a foot position and a height. */
export function fence(...posts: (readonly [...Point, height: number])[]): string {
  const size = (posts[0]?.[2] ?? 0) / 100
  const rail = (level: number): string =>
    rod(
      `M${posts.map(([x, y, height]) => `${x} ${y - height * level}`).join('L')}`,
      11 * size,
      PAINT.wood,
      3.5 * size,
    )
  const grain = line('M-2-78q4 20 0 40M4-30v18', 2, shade(PAINT.wood, 1.5))
  const post =
    shadow(8, 0, 24) +
    solid('M-11 0L-12-90Q0-108 12-92L11 0Q0 5-11 0Z', PAINT.wood, {
      outline: 4,
      depth: 6,
      detail: grain,
    })
  return layers(
    rail(0.7),
    rail(0.33),
    each(posts, ([x, y, height], index) =>
      place(x, y, post, { scale: height / 100, turn: ((index * 5) % 7) - 3 }),
    ),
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
  const tufts = repeat(30, (tuft) =>
    place(
      ...onRim((tuft + between(0, 0.8)) / 30, between(1, 1.08)),
      fill(TUFT, tuft % 3 ? PAINT.grass : shade(PAINT.grass, 0.7)),
      { scale: between(0.6, 1.15) },
    ),
  )
  return (
    bareEarth(
      `M${onRim(0, 1).join(' ')}${lobes}Z`,
      fill(oval(x, y, radiusX, radiusY), outwards([0.3, PAINT.cream, 0.6], [1, PAINT.cream, 0])),
      scuffs,
    ) + tufts
  )
}
