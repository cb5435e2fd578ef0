import { fill, glow, inked, line, shadow, solid } from '../kit/brush'
import { luminous, PAINT, shade, tint } from '../kit/colour'
import { chance, scatter, type Area } from '../kit/scatter'
import { oval, twinkle } from '../kit/shapes'
import { each, layers, place } from '../kit/svg'

/** A faceted rock standing on the origin. Each size has its own shape. */
export function crag(colour: string, width: number, height: number, outline = 5): string {
  const between = chance(`crag ${width} by ${height}`)
  const at = (across: number, up: number): string =>
    `${Math.round(width * (across + between(-0.04, 0.04)))} ${-Math.round(height * (up + between(-0.05, 0.05)))}`
  const [left, top, right, heart] = [at(-0.42, 0.62), at(-0.2, 0.95), at(0.22, 0.9), at(0.08, 0.58)]
  const facets = layers(
    fill(`M${left}L${top}L${right}L${heart}Z`, tint(colour, 0.8)),
    fill(`M${right}L${heart}L${width * 0.16} 20H${width}V${-height}Z`, shade(colour, 0.8)),
    line(`M${at(-0.24, 0.4)}L${at(-0.16, 0.26)}L${at(-0.22, 0.1)}`, 3, shade(colour, 1.3)),
  )
  return (
    shadow(width * 0.06, 2, width * 0.56, 12) +
    solid(
      `M${-width / 2} 0L${left}L${top}L${right}L${at(0.45, 0.5)}L${width / 2} 0Q0 14 ${-width / 2} 0Z`,
      colour,
      { outline, depth: 8, detail: facets },
    )
  )
}

/** A cluster of crystals 170 tall, growing from the origin. They keep their colour in the dark. */
export function crystals(colour: string): string {
  const outline = 'M-15 0L-27-124L0-168L27-124L15 0Z'
  const shard = layers(
    fill(outline, luminous(colour)),
    fill('M-15 0L-27-124L0-168L-9-118L-5 0Z', luminous(tint(colour, 1.5))),
    fill('M15 0L27-124L0-168L11-118L6 0Z', luminous(shade(colour, 1.3))),
    line('M-27-124l18 6h20l16-6', 2, luminous(PAINT.white), 0.7),
    line(outline, 5),
  )
  const fan = [
    [-22, -24, 0.72],
    [24, 26, 0.8],
    [0, -2, 1],
    [-26, -54, 0.44],
    [26, 52, 0.46],
  ] as const
  return (
    each(fan, ([x, turn, scale]) => place(x, 0, shard, { turn, scale })) +
    fill(twinkle(-10, -124, 15), luminous(PAINT.white))
  )
}

/** `crystals` in their own light, with rubble at their foot. */
export function glowingCrystals(colour: string, stone: string): string {
  return layers(
    glow(oval(0, -70, 190), colour, 0.6),
    crystals(colour),
    place(-20, 10, crag(stone, 66, 30, 4)),
    place(28, 12, crag(stone, 48, 24, 4)),
  )
}

/** Loose stones, which grow towards the front. */
export function scree(count: number, area: Area, colour: string): string {
  const stone =
    inked('M-14 3L-9-7L4-10L14-2L12 4Z', shade(colour, 0.9), 2, shade(colour, 1.8)) +
    fill('M-12 0L-8-6L4-9L7-3Z', tint(colour))
  return scatter(count, area, ({ x, y, index, nearness, between }) =>
    place(x, y, stone, { scale: (0.5 + nearness) * between(0.6, 1.2), mirrored: index % 2 === 0 }),
  )
}

/** A six-sided pillar of basalt, 90 wide, standing on the origin. */
export function basaltColumn(colour: string, height: number): string {
  const top = `M-45 ${-height}l22-14h44l24 14l-22 15h-44Z`
  const outline = `M-45 0V${-height}l22-14h44l24 14V0l-22 15h-44Z`
  return layers(
    fill(outline, colour),
    fill(`M23 15V${-height}h22V0Z`, shade(colour)),
    fill(`M-21 15V${-height}h-24V0Z`, tint(colour, 0.6)),
    inked(top, tint(colour, 1.5), 2.5, shade(colour, 1.4)),
    line(`M-45 ${-height * 0.6}l24 14h30M45 ${-height * 0.3}l-22 14h-20`, 3, shade(colour, 1.5)),
    line(outline, 5),
  )
}

/** A low, flat table of rock for a monster to stand on, at (800, 680). */
export function rockTable(colour: string): string {
  const top = 'M500 668L560 628L700 608L900 610L1040 630L1100 668L1040 706L890 724L700 722L560 704Z'
  return layers(
    shadow(812, 704, 350, 58),
    place(0, 18, inked(top, shade(colour, 1.7), 4)),
    inked('M500 668v18l60 20h480l60-20v-18Z', shade(colour, 1.7), 0),
    line('M500 668v18M1100 668v18', 4),
    solid(top, colour, { outline: 4, depth: 6 }),
    line(
      'M560 704l50-22l44 4M1040 630l-56 16l-8 14M890 724l20-20l40-6M700 608l-14 18l-40 8',
      3,
      shade(colour, 0.9),
    ),
  )
}
