import { downwards, fill, inked, line, rod } from '../kit/brush'
import { PAINT, shade, tint } from '../kit/colour'
import { chance, scatter, type Area } from '../kit/scatter'
import { blade, leafShape, oval } from '../kit/shapes'
import { each, layers, place, repeat } from '../kit/svg'

interface Blade {
  x: number
  height: number
  lean: number
  colour: string
}

/** Blades from back to front, with one outline round them all and none where they meet the ground. */
export function sheaf(blades: readonly Blade[], outline: number): string {
  const widthOf = (height: number): number => 12 + height * 0.09
  const silhouette = each(blades, ({ x, height, lean }) =>
    blade(x, -outline, height - outline, lean, widthOf(height)),
  )
  const painted = each(blades, ({ x, height, lean, colour }) => {
    const width = widthOf(height)
    return layers(
      inked(
        blade(x, 0, height, lean, width),
        downwards([0.1, tint(colour, 0.7)], [1, shade(colour, 0.6)]),
        1.5,
        shade(colour, 1.3),
      ),
      fill(blade(x - width * 0.14, 0, height * 0.84, lean * 0.7, width * 0.26), tint(colour), 0.7),
    )
  })
  return line(silhouette, outline * 2) + painted
}

/** A fountain of tall grass about 130 high, growing from the origin. */
export function tussock(colour: string, outline: number): string {
  const between = chance(colour)
  const blades = [-2.8, 3, -1, 1.2, -3.6, 3.8, -1.7, 2, 0].map((offset, index) => ({
    x: offset * 8,
    height: between(118, 144) - Math.abs(offset) * 15 - (index > 3 ? 26 : 0),
    lean: offset * 13 + between(-8, 12),
    colour: index < 4 ? shade(colour, 0.7) : colour,
  }))
  return fill(oval(4, 0, 58, 10), shade(colour, 1.6), 0.4) + sheaf(blades, outline)
}

/** A stalk with a ripe ear, `height` tall, growing from the origin. */
export function seedHead(height: number, outline: number): string {
  const grain = inked(leafShape(22, 9), PAINT.yellow, outline)
  const ear =
    place(0, -38, grain) +
    repeat(8, (index) =>
      place(0, -30 + Math.floor(index / 2) * 11, grain, { turn: index % 2 ? 36 : -36 }),
    )
  const stalk = `M0 0q-2 ${-height * 0.6} 16 ${-height}`
  return (
    line(stalk, 3 + outline * 2) +
    line(stalk, 3, PAINT.lime) +
    place(16, -height, ear, { turn: 14 })
  )
}

export const TUFT = blade(-8, 0, 15, -8, 6) + blade(0, 0, 23, 2, 7) + blade(8, 0, 16, 9, 6)

/** Brush marks that make flat green read as turf; they grow towards the front. */
export function turf(count: number, area: Area, colour: string = PAINT.grass): string {
  const [dark, light] = [fill(TUFT, shade(colour, 0.9)), fill(TUFT, tint(colour, 1.1))]
  return scatter(count, area, ({ x, y, nearness, index }) =>
    place(x, y, index % 3 ? dark : light, {
      scale: 0.5 + nearness * 0.7,
      mirrored: index % 2 === 0,
    }),
  )
}

export function grassBank(count: number, area: Area, art: string, scale: number): string {
  return scatter(count, area, ({ x, y, index, between }) =>
    place(x, y, art, { scale: scale * between(0.8, 1.15), mirrored: index % 2 === 0 }),
  )
}

/** Three bulrushes in a tuft, 130 tall, growing from the origin. */
export function bulrushes(): string {
  const rush = rod('M0 0V-126', 2.5, PAINT.leaf, 2) + rod('M0-84v-28', 9, PAINT.bark, 3)
  const rushes = each([-11, 2, 14], (turn) =>
    place(turn, Math.abs(turn) / 2, rush, { turn, scale: 1 - Math.abs(turn) / 70 }),
  )
  return rushes + place(0, 8, tussock(PAINT.leaf, 4), { scale: 0.5 })
}

/** Tall grass too far off to have outlines, about 200 wide and 130 high, growing from the origin. */
export function distantGrass(colour: string = PAINT.grass): string {
  return each([shade(colour, 0.9), shade(colour, 0.3), tint(colour, 0.6)], (tone, row) => {
    const blades = scatter(9, [-100, row * 10, 100, row * 10 + 8], ({ x, y, between }) =>
      blade(x, y, between(90, 140) - row * 26, between(-30, 34), 20),
    )
    return fill(blades, tone)
  })
}
