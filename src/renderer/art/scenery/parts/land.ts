import { downwards, fill, line, rod, shadow, solid } from '../kit/brush'
import { mix, PAINT, shade, tint } from '../kit/colour'
import { scatter, type Area } from '../kit/scatter'
import { oval, scalloped } from '../kit/shapes'
import { clipped, each, layers, place, type Point } from '../kit/svg'

/** Land below `ridge`, a path that crosses the frame from left to right; `cover` is trimmed to it. */
export function hill(ridge: string, colour: string, ...cover: string[]): string {
  const land = `${ridge}V1010H-20Z`
  return layers(
    fill(land, downwards([0, tint(colour, 0.7)], [0.35, colour], [1, shade(colour, 0.9)])),
    clipped(land, ...cover, line(ridge, 14, tint(colour, 1.4), 0.6)),
    line(ridge, 2.5, shade(colour, 1.2), 0.55),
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
