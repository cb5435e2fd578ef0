import { downwards, fill, line, rod, shadow, solid } from '../kit/brush'
import { PAINT, shade, tint } from '../kit/colour'
import { scatter, type Area } from '../kit/scatter'
import { scalloped } from '../kit/shapes'
import { clipped, each, layers, place, repeat, type Point } from '../kit/svg'

/** Land below `ridge`, a path that crosses the frame from left to right; `cover` is trimmed to it. */
export function hill(ridge: string, colour: string, ...cover: string[]): string {
  const land = `${ridge}V1010H-20Z`
  return layers(
    fill(land, downwards([0, tint(colour, 0.7)], [0.35, colour], [1, shade(colour, 0.9)])),
    clipped(land, ...cover, line(ridge, 14, tint(colour, 1.4), 0.6)),
    line(ridge, 2.5, shade(colour, 1.2), 0.5),
  )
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

/** A far field with furrows that sweep down to the left, and a hedge round it. */
export function field(outline: string, colour: string, furrowsFrom: Point): string {
  const [x, y] = furrowsFrom
  const furrows = repeat(26, (row) => `M${x + row * 20} ${y}q-20 50 ${row * 9 - 170} 150`)
  return (
    clipped(
      outline,
      fill(outline, colour),
      line(furrows, 7, shade(colour, 0.5), 0.5),
      place(-6, 0, line(furrows, 3, tint(colour, 0.6), 0.7)),
      fill(outline, downwards([0, tint(colour), 0.6], [0.7, colour, 0])),
    ) + line(outline, 4, PAINT.leaf, 0.6)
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

/** Long drifts of lighter and darker grass, so that a lawn has a lie to it. */
export function swathes(count: number, area: Area): string {
  const swathe =
    'M-240 0Q-170-20-70-16Q-20-32 90-20Q190-20 250 2Q170 6 130 16Q20 14-30 24Q-150 20-240 0Z'
  const [light, dark] = [fill(swathe, tint(PAINT.lime, 0.6), 0.34), fill(swathe, PAINT.leaf, 0.24)]
  return scatter(count, area, ({ x, y, index, nearness, between }) =>
    place(x, y, index % 2 ? light : dark, {
      scale: 0.55 + nearness * 0.7,
      turn: between(-2, 2),
      mirrored: index % 3 === 0,
    }),
  )
}

/** The nearest ground lies in shade, which leads the eye to the lit middle. */
export function foregroundShade(): string {
  return fill('M0 800H1600V1000H0Z', downwards([0, PAINT.pine, 0], [1, shade(PAINT.pine), 0.5]))
}

export function haystack(): string {
  const straw = line(
    'M-16-40l-5 12M2-46v12M18-34l4 12M-22-16l-2 9M-4-20v11M16-14l2 9',
    2.5,
    shade(PAINT.yellow, 1.6),
  )
  return (
    shadow(10, 0, 46) +
    solid('M-36 0Q-36-50 0-62Q36-50 36 0Q0 8-36 0Z', PAINT.yellow, { outline: 3.5, detail: straw })
  )
}
