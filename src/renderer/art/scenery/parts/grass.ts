import { fill, inked, line } from '../kit/brush'
import { PAINT, shade, tint } from '../kit/colour'
import { chance, scatter, type Area } from '../kit/scatter'
import { blade, leafShape } from '../kit/shapes'
import { each, layers, place, repeat } from '../kit/svg'

/** One outlined blade with a lit side. */
export function grassBlade(
  x: number,
  height: number,
  lean: number,
  colour: string,
  outline: number,
): string {
  const width = 9 + height * 0.085
  return layers(
    inked(blade(x, 0, height, lean, width), colour, outline),
    fill(blade(x - width * 0.12, -outline, height * 0.84, lean * 0.7, width * 0.32), tint(colour)),
  )
}

/** A fountain of tall grass about 130 high, growing from the origin. */
export function tussock(colour: string, outline: number): string {
  const between = chance(colour)
  return each([-3, 3, -1, 1.2, -4, 4, -2, 2.2, 0], (offset, index) => {
    const height = between(112, 140) - Math.abs(offset) * 14 - (index > 5 ? 26 : 0)
    const tone = index < 4 ? shade(colour, 0.8) : colour
    return grassBlade(offset * 8, height, offset * 13 + between(-8, 12), tone, outline)
  })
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

/** Brush marks that make flat green read as turf; they grow towards the front. */
export function turf(count: number, area: Area, colour: string = PAINT.grass): string {
  const tuft = blade(-8, 0, 15, -8, 5) + blade(0, 0, 23, 2, 6) + blade(8, 0, 16, 9, 5)
  const [dark, light] = [fill(tuft, shade(colour, 0.9)), fill(tuft, tint(colour, 1.1))]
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
