import { fill, inked, line, patterned, rod, shadow, solid } from '../kit/brush'
import { PAINT, shade, tint } from '../kit/colour'
import { leafShape, oval, slab } from '../kit/shapes'
import { each, layers, place, repeat } from '../kit/svg'
import { closedCapsule } from './acorn-capsule'
import { berry, veinedLeaf } from './foliage'

// Each ware stands on the origin and is at most 100 tall, unless it says otherwise.
const GLASS = '#dcf3f2'

export function jar(contents: string): string {
  const glass = 'M-20-66Q-31-60-31-46V-10Q-31 0-20 0H20Q31 0 31-10V-46Q31-60 20-66Z'
  const checks = line('M-16-84v26M0-84v26M16-84v26M-30-72h60', 6, contents, 0.55)
  const cloth = 'M-22-80H22L23-68L30-58Q20-54 14-60Q6-53 0-59Q-8-53-14-60Q-22-54-30-58L-23-68Z'
  return layers(
    solid(glass, contents, { outline: 4, depth: 9 }),
    inked(slab(-15, -40, 32, 26, 7), PAINT.cream, 2.5),
    place(1, -27, berry(contents), { scale: 0.6 }),
    line('M-23-44v22', 3.5, PAINT.white, 0.7),
    patterned(cloth, 3.5, fill(cloth, PAINT.white), checks),
  )
}

export function bottle(contents: string): string {
  const flask = 'M-9-80V-58C-44-44-34 0-14 0H14C34 0 44-44 9-58V-80Z'
  return layers(
    inked(slab(-7, -94, 14, 18, 3), PAINT.wood, 3.5),
    patterned(
      flask,
      4,
      fill(flask, GLASS),
      solid('M-40-38q20-8 40 0t40 0V4H-40Z', contents, { outline: 0, depth: 12 }),
      fill(oval(8, -22, 4) + oval(-2, -13, 2.5), PAINT.white, 0.7),
    ),
    line('M-21-30q1-11 9-16', 3.5, PAINT.white),
    inked(slab(-13, -82, 26, 7, 3), GLASS, 3),
  )
}

export function capsuleOnStand(): string {
  return (
    place(0, -42, closedCapsule(), { scale: 0.45 }) +
    inked('M-20 0L-15-11H15L20 0Z', PAINT.cream, 3.5)
  )
}

export function books(): string {
  const book = (height: number, colour: string): string =>
    solid(slab(-11, -height, 22, height, 3), colour, { outline: 3.5, depth: 5 }) +
    line(`M-6 ${12 - height}h12m-12 7h12M-6-12h12`, 2.5, PAINT.cream)
  return (
    place(-24, 0, book(84, PAINT.teal)) +
    place(-2, 0, book(72, PAINT.red)) +
    place(32, -1, book(78, PAINT.violet), { turn: -14 })
  )
}

export function pottedPlant(pot: string = '#e88a62'): string {
  return layers(
    each([-58, 56, -26, 28, 0], (turn) =>
      place(0, -38, veinedLeaf(56, turn % 4 ? PAINT.leaf : PAINT.grass, 3.5), { turn }),
    ),
    solid('M-23-34H23L17 0H-17Z', pot, {
      outline: 4,
      depth: 8,
      detail: line('M-22-16l7-6l7 6l8-6l8 6l7-6l7 6', 2.5, PAINT.cream),
    }),
    solid(slab(-27, -44, 54, 13, 4), pot, { outline: 4, depth: 3 }),
  )
}

function wicker(): string {
  const weave = repeat(
    3,
    (row) => `M${-64 + (row % 2) * 9} ${-30 + row * 11}${'q9 7 18 0'.repeat(7)}`,
  )
  return layers(
    solid('M-56-38H56Q54-8 42 0H-42Q-54-8-56-38Z', '#eab872', {
      outline: 4,
      depth: 8,
      detail: line(weave, 2.5, shade(PAINT.wood)),
    }),
    rod('M-56-38H56', 8, PAINT.wood, 3.5),
  )
}

/** A basket 120 wide, heaped with `fruit`. */
export function basket(fruit: string): string {
  const heap = each([3, 4, 5], (count, row) =>
    repeat(count, (index) =>
      place((index - (count - 1) / 2) * 21, -74 + row * 14 + (index % 2) * 3, fruit),
    ),
  )
  return heap + wicker()
}

export function capsuleBasket(): string {
  const heap = [
    [0, -72, 4],
    [-30, -60, -22],
    [30, -60, 20],
  ] as const
  return (
    each(heap, ([x, y, turn]) => place(x, y, closedCapsule(), { scale: 0.29, turn })) + wicker()
  )
}

/** A barrel 190 tall. */
export function barrel(): string {
  const staves = line('M-36-190Q-52-95-36 6M0-190V8M36-190Q52-95 36 6', 3, shade(PAINT.wood, 1.4))
  const hoops = rod('M-84-146Q0-128 84-146M-84-48Q0-28 84-48', 12, PAINT.stone, 3)
  return layers(
    shadow(12, 0, 96),
    solid('M-62-180Q-92-90-62-4Q0 14 62-4Q92-90 62-180Z', PAINT.wood, {
      outline: 6,
      depth: 22,
      detail: staves + hoops,
    }),
    inked(oval(0, -180, 62, 14), tint(PAINT.wood), 5),
  )
}

/** A bunch of drying herbs that hangs 120 below the origin. */
export function herbs(colour: string): string {
  const leaf = inked(leafShape(22, 9), colour, 2.5)
  const sprig =
    line('M0-14V60', 3) +
    place(0, 56, leaf, { turn: 180 }) +
    repeat(8, (index) =>
      place(0, 52 - Math.floor(index / 2) * 12, leaf, { turn: index % 2 ? 142 : -142 }),
    )
  return (
    line('M0 0V40', 3) +
    each([-20, 20, 0], (turn) => place(0, 40, sprig, { turn })) +
    rod('M-6 42h12', 5, PAINT.red, 2.5)
  )
}
