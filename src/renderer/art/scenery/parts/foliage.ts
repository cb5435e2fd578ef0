import { fill, inked, line, rod, shadow } from '../kit/brush'
import { PAINT, shade, tint } from '../kit/colour'
import { scatter } from '../kit/scatter'
import { leafShape, oval, scalloped } from '../kit/shapes'
import { clipped, each, layers, place, repeat, type Point } from '../kit/svg'

/** Where a clump of leaves sits, its radius, and how many steps into shadow it is. */
export type Clump = readonly [...Point, radius: number, shadowed?: number]

const CLUMP = scalloped(0, 0, 100, 76, 15)
const CLUMP_BODY = scalloped(-10, -22, 98, 66, 17)
const CLUMP_CROWN = scalloped(-26, -50, 66, 36, 13)

function clump(colour: string): string {
  const sprig = 'q-10-1-11 8q9 1 11-8m5 4q-7 7 0 13q7-6 0-13m5-4q10-1 11 8q-9 1-11-8'
  const dapple = (paint: string, x: number, y: number): string =>
    fill(
      scatter(3, [x - 66, y - 12, x + 56, y + 12], (spot) => `M${spot.x} ${spot.y}${sprig}`),
      paint,
    )
  return clipped(
    CLUMP,
    fill(CLUMP, shade(colour, 0.8)),
    fill(CLUMP_BODY, colour),
    fill(CLUMP_CROWN, tint(colour)),
    dapple(tint(colour), -6, -4),
    dapple(colour, 10, 44),
  )
}

/** A mass of leaves with one outline round it all. Clumps are listed from the back. */
export function canopy(clumps: readonly Clump[], colour: string, outline: number): string {
  const edge = ([x, y, radius]: Clump): string =>
    place(x, y, line(CLUMP, Math.round((200 * outline) / radius)), { scale: radius / 100 })
  return layers(
    outline > 0 ? each(clumps, edge) : '',
    each(clumps, ([x, y, radius, shadowed = 0]) =>
      place(x, y, clump(shadowed ? shade(colour, shadowed) : colour), { scale: radius / 100 }),
    ),
  )
}

/** A bush about 220 wide, standing on the origin, with berries or blossom if given a colour. */
export function bush(colour: string, outline: number, berries?: string): string {
  const clumps: Clump[] = [
    [4, -72, 62, 0.4],
    [-58, -36, 52],
    [62, -34, 50, 0.4],
    [2, -26, 54],
  ]
  const fruit = (paint: string): string =>
    each(
      [
        [-72, -36],
        [-34, -58],
        [2, -90],
        [34, -62],
        [74, -32],
        [-26, -14],
        [26, -18],
      ] as const,
      ([x, y], index) =>
        place(x, y, (index % 2 ? '' : place(13, 8, berry(paint))) + berry(paint), { scale: 0.7 }),
    )
  return shadow(10, 12, 125, 18) + canopy(clumps, colour, outline) + (berries ? fruit(berries) : '')
}

/** A veined leaf that grows straight up from the origin. */
export function veinedLeaf(length: number, colour: string, outline = 4): string {
  const shape = leafShape(length, length * 0.42)
  const reach = length * 0.15
  const ribs = repeat(
    3,
    (rib) => `M${-reach} ${-length * (0.34 + rib * 0.18)}l${reach} ${reach}l${reach} ${-reach}`,
  )
  return layers(
    fill(shape, colour),
    clipped(shape, fill(`M0 0V${-length}H${length}V0Z`, shade(colour, 0.7))),
    line(`M0 0V${-length * 0.84}${ribs}`, outline * 0.6, tint(colour, 1.4)),
    line(shape, outline),
  )
}

/** A fan of broad leaves about 150 tall, growing from the origin. */
export function leafFan(colour: string): string {
  const leaf = veinedLeaf(130, colour, 5)
  return each([-68, 66, -36, 34, -2], (turn) =>
    place(turn / 6, 0, leaf, { turn, scale: 1.15 - Math.abs(turn) / 230 }),
  )
}

/** Ivy that trails `length` down from the origin. */
export function trailingVine(length: number, colour: string = PAINT.leaf): string {
  const leaf = veinedLeaf(30, colour, 3)
  return layers(
    rod(`M0 0q8 ${length / 4} 0 ${length / 2}t0 ${length / 2}`, 2, colour, 2),
    repeat(Math.ceil(length / 17), (index) =>
      place(0, length - index * 17, leaf, {
        turn: index % 2 ? 122 : -128,
        scale: Math.min(0.7 + index * 0.06, 1.1),
      }),
    ),
  )
}

export function berry(colour: string): string {
  return inked(oval(0, 0, 10), colour, 3) + fill(oval(-3, -3, 3), tint(colour, 2.5))
}
