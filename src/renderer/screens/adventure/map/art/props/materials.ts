import { fill, inked, line, patterned, shadow, solid } from '@renderer/art/scenery/kit/brush'
import { luminous, PAINT, shade, tint, type Daylight } from '@renderer/art/scenery/kit/colour'
import { oval, slab } from '@renderer/art/scenery/kit/shapes'
import { each, place, repeat } from '@renderer/art/scenery/kit/svg'
import { lampGlass } from '@renderer/art/scenery/parts/lights'

export const GLOOM = '#2c2347'

/** A block of wood, stone or plaster. */
export function block(
  x: number,
  y: number,
  width: number,
  height: number,
  colour: string,
  detail = '',
): string {
  const depth = Math.min(width, height, 50) * 0.2
  return solid(slab(x, y, width, height, Math.min(5, width / 3, height / 3)), colour, {
    outline: 3.5,
    depth,
    detail,
  })
}

export const post = (x: number, height: number, colour: string = PAINT.wood, width = 14): string =>
  block(x - width / 2, -height, width, height + 2, colour)

/** The joints between upright planks. */
export const planking = (halfWidth: number, height: number, colour: string): string =>
  line(
    repeat(Math.ceil(halfWidth / 9), (plank) => `M${plank * 18 - halfWidth} 0V${-height}`),
    2,
    shade(colour, 0.9),
  )

/** A roof seen from the front, whose eaves are level with the origin. */
export function roof(halfWidth: number, height: number, colour: string): string {
  const ridge = halfWidth * 0.74
  const tiles = repeat(
    Math.floor(height / 18),
    (row) =>
      `M${-halfWidth - (row % 2) * 11} ${-height + 12 + row * 18}${'q11 13 22 0'.repeat(Math.ceil(halfWidth / 11) + 1)}`,
  )
  const side = `${halfWidth * 0.82} ${-height * 0.4}`
  const shape = `M${-halfWidth} 0Q-${side} ${-ridge} ${-height}Q0 ${8 - height} ${ridge} ${-height}Q${side} ${halfWidth} 0Q0 12 ${-halfWidth} 0Z`
  return solid(shape, colour, {
    outline: 4,
    depth: 9,
    detail: line(tiles, 2.2, shade(colour, 1.2)),
  })
}

export const archway = (halfWidth: number, height: number): string =>
  `M${-halfWidth} 0V${halfWidth - height}a${halfWidth} ${halfWidth} 0 0 1 ${2 * halfWidth} 0V0Z`

export const roundWindow = (daylight: Daylight, radius: number): string =>
  inked(oval(0, 0, radius), lampGlass(daylight), 3.5) +
  line(`M${-radius} 0H${radius}M0 ${-radius}V${radius}`, 2.2)

export const pawMark = (colour: string): string =>
  fill(
    'M-7 8Q-8 0 0-1Q8 0 7 8Q0 11-7 8Z' +
      oval(-9, -4, 3.4, 4) +
      oval(0, -9, 3.6, 4.2) +
      oval(9, -4, 3.4, 4),
    colour,
  )

/** A six-sided crystal growing from the origin. */
export function shard(height: number, colour: string): string {
  const [half, shoulder] = [height * 0.17 + 3, -height * 0.74]
  const shape = `M${-half * 0.7} 0L${-half} ${shoulder}L0 ${-height}L${half} ${shoulder}L${half * 0.7} 0Q0 5 ${-half * 0.7} 0Z`
  return patterned(
    shape,
    3.2,
    fill(shape, luminous(colour)),
    fill(
      `M${-half} 4V${shoulder}L0 ${-height}L${-half * 0.3} ${shoulder + 5}V4Z`,
      luminous(tint(colour, 1.7)),
    ),
    fill(
      `M${half} 4V${shoulder}L0 ${-height}L${half * 0.4} ${shoulder + 5}V4Z`,
      luminous(shade(colour, 1.1)),
    ),
  )
}

export function cluster(height: number, colour: string): string {
  const shards = [
    [-0.16, 0.68, -22],
    [0.18, 0.76, 20],
    [0, 1, -2],
    [-0.24, 0.34, -48],
    [0.2, 0.36, 40],
  ] as const
  return (
    shadow(4, 2, height * 0.5) +
    each(shards, ([x, share, turn], index) =>
      place(x * height, index, shard(height * share, colour), { turn }),
    )
  )
}

/** A flame 50 tall, burning on the origin. */
export const flame = (): string =>
  inked(
    'M0 0C-26 0-20-26-12-34Q-9-26-5-25Q-8-42 4-52Q5-38 14-28C24-14 16 0 0 0Z',
    luminous(PAINT.orange),
    3,
  ) + fill('M0-3C-14-3-10-16 1-28C4-18 16-4 0-3Z', luminous('#ffe680'))
