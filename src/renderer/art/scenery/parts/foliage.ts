import { INK } from '../../type-colours'
import { fill, inked, line, rod, shadow, solid } from '../kit/brush'
import { PAINT, shade, tint } from '../kit/colour'
import { scatter } from '../kit/scatter'
import { leafShape, oval, scalloped } from '../kit/shapes'
import { clipped, each, layers, place, repeat, type Point } from '../kit/svg'

/** Where a clump of leaves sits, its radius, and how many steps into shadow it is. */
export type Clump = readonly [...Point, radius: number, shadowed?: number]

const CLUMP = scalloped(0, 0, 100, 76, 15)

function clump(colour: string): string {
  const sprig = (paint: string): string =>
    each([-50, 0, 50], (turn) =>
      place(turn / 7, -Math.abs(turn) / 12, fill(leafShape(11, 5), paint), { turn: 180 - turn }),
    )
  const dapple = (paint: string, x: number, y: number): string =>
    scatter(3, [x - 62, y - 12, x + 62, y + 12], (spot) =>
      place(spot.x, spot.y, sprig(paint), {
        turn: spot.between(-30, 30),
        scale: spot.between(0.8, 1.1),
      }),
    )
  return clipped(
    CLUMP,
    fill(CLUMP, shade(colour, 0.8)),
    fill(scalloped(-10, -22, 98, 66, 17), colour),
    fill(scalloped(-26, -50, 66, 36, 13), tint(colour)),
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
    scatter(10, [-88, -84, 88, -14], ({ x, y }) =>
      place(
        x * (1 + y / 300),
        y,
        inked(oval(0, 0, 6.5), paint, 2.5) + fill(oval(-2, -2, 2), PAINT.white),
      ),
    )
  return shadow(10, 12, 125, 18) + canopy(clumps, colour, outline) + (berries ? fruit(berries) : '')
}

/** A broad tree about 300 tall for the middle distance, standing on the origin. */
export function roundTree(colour: string, outline = 0): string {
  const trunk = 'M-26 2Q-10-16-13-70L-34-130H34L13-72Q10-16 28 2Q0 9-26 2Z'
  const clumps: Clump[] = [
    [0, -140, 76, 1],
    [-6, -236, 72],
    [62, -184, 62, 0.5],
    [-64, -178, 64],
    [70, -128, 48, 0.6],
    [-70, -124, 48, 0.3],
    [2, -170, 58],
  ]
  return layers(
    shadow(22, 2, 100, 16),
    solid(trunk, PAINT.bark, { outline, depth: 12 }),
    canopy(clumps, colour, outline),
  )
}

/** A fir about 300 tall, standing on the origin. */
export function fir(colour: string = PAINT.pine, outline = 0): string {
  const tier = 'M0-130Q30-56 88-10Q70 6 48-4Q28 16 4 2Q-22 16-44-3Q-68 6-88-10Q-30-56 0-130Z'
  const boughs = solid(tier, colour, { outline, depth: 20 })
  return layers(
    shadow(18, 0, 70, 12),
    inked('M-12 2V-50H12V2Z', PAINT.bark, outline),
    repeat(4, (level) => place(0, -34 - level * 62, boughs, { scale: 1 - level * 0.17 })),
  )
}

/** The trunk of a foreground tree, 620 tall with a bough to the right, standing on the origin. */
export function greatTrunk(): string {
  const trunk =
    'M-140 8Q-70-14-62-110Q-50-260-72-380Q-92-470-160-560L-104-600Q-50-540-24-470Q-16-550-30-630' +
    'H46Q44-530 52-456Q130-520 290-538L296-508Q130-480 72-370Q50-250 66-120Q74-24 152 6' +
    'Q104 24 52-2Q34 34-4 26Q-24 18-40 0Q-88 26-140 8Z'
  const grain = layers(
    line(
      'M-30-30Q-16-110-26-190M22-20Q10-70 18-140M-20-250Q-18-330-42-410M34-330Q40-400 96-450M8-400Q16-470 10-540',
      5,
      shade(PAINT.bark, 1.3),
    ),
    line('M-44-150q6-60 0-120M-4-60q4-40 0-76M-4-320q0-30-6-56', 4, tint(PAINT.bark)),
    fill(scalloped(20, -600, 300, 170, 17), INK, 0.25),
  )
  return layers(
    shadow(40, 14, 250, 40),
    solid(trunk, PAINT.bark, { outline: 7, depth: 34, detail: grain }),
    inked('M10-262q26 14 22 46q-4 26-24 24q-22-4-20-32q2-26 22-38Z', tint(PAINT.bark), 4),
    fill(oval(11, -222, 11, 19), shade(PAINT.bark, 2.6)),
  )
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

/** The trunk of a silver birch, 700 tall and leaning a little, standing on the origin. */
export function birchTrunk(): string {
  const trunk =
    'M-44 4Q-24-30-26-200Q-26-330-44-420Q-90-500-170-560L-160-576Q-90-530-48-474L-62-700H-22Q-8-480 12-360Q26-200 26-90Q28-24 48 4Q0 16-44 4Z'
  const scars = repeat(11, (index) => {
    const y = -40 - index * 52
    const drift = index > 4 ? (4 - index) * 6 : 0
    return index % 2
      ? `M${drift - 34} ${y}q22-2 34 5q-16 8-34 7Z`
      : `M${drift + 32} ${y}q-26 0-38 7q18 7 38 4Z`
  })
  return (
    shadow(24, 8, 90, 18) +
    solid(trunk, '#f6efe4', { outline: 6, depth: 15, detail: fill(scars, '#6f6486') })
  )
}
