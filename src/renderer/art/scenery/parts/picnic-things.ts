import { INK } from '../../type-colours'
import { fill, inked, line, patterned, rod, solid } from '../kit/brush'
import { PAINT, shade, tint } from '../kit/colour'
import { oval, scalloped, slab } from '../kit/shapes'
import { each, layers, place, repeat } from '../kit/svg'
import { veinedLeaf } from './foliage'

// Everything here is seen from above and centred on the origin.

function castShadow(path: string, height = 10): string {
  return place(height * 0.8, height, fill(path, INK, 0.22))
}

export function pencil(colour: string): string {
  return layers(
    castShadow('M-11-130H11V100L0 136L-11 100Z', 6),
    inked('M-11 98L0 136L11 98Z', PAINT.earth),
    inked('M-4 122L0 136L4 122Z', colour, 3),
    solid(slab(-11, -130, 22, 230, 4), colour, { outline: 4, depth: 7 }),
    line('M-9-108H9M-9-99H9', 4, PAINT.cream),
  )
}

export function magnifier(): string {
  return layers(
    place(9, 12, line(oval(0, 0, 76) + 'M0 80V220', 22, INK, 0.2)),
    fill(oval(0, 0, 74), PAINT.cream),
    rod('M0 110V220', 26, PAINT.red, 5),
    rod('M0 80V108', 17, PAINT.yellow, 5),
    place(-30, 46, veinedLeaf(112, PAINT.grass, 5), { turn: 32 }),
    fill(oval(0, 0, 74), '#d8f4ff', 0.4),
    line('M-52-16q8-30 38-37M-54 4v1', 8, PAINT.white, 0.85),
    rod(oval(0, 0, 76), 11, PAINT.yellow, 5),
  )
}

export function mug(): string {
  return layers(
    castShadow(oval(0, 0, 108)),
    solid(oval(0, 0, 108), PAINT.white, { outline: 6 }),
    line(oval(0, 0, 93), 5, PAINT.blue),
    castShadow(oval(0, 0, 70), 12),
    rod('M-50 44L-84 74', 24, PAINT.blue, 5),
    solid(oval(0, 0, 70), PAINT.blue, { outline: 6, depth: 6 }),
    inked(oval(0, 0, 55), shade(PAINT.bark), 4),
    fill(oval(4, 5, 47), PAINT.bark),
    fill('M3-8C14-34 48-8 3 32C-42-8-8-34 3-8Z', PAINT.cream),
  )
}

export function biscuit(): string {
  const edge = scalloped(0, 0, 42, 42, 14)
  return layers(
    castShadow(edge, 6),
    solid(edge, '#f5c57c', { outline: 4.5, depth: 7 }),
    solid(oval(0, 0, 17), PAINT.red, { outline: 3, depth: 5 }),
    repeat(8, (index) => place(0, 0, fill(oval(0, 29, 2.4), PAINT.bark), { turn: index * 45 })),
  )
}

export function compass(): string {
  return layers(
    castShadow(oval(0, 0, 64)),
    rod(oval(0, -76, 15), 6, PAINT.yellow),
    solid(oval(0, 0, 64), PAINT.yellow, { depth: 8 }),
    inked(oval(0, 0, 49), PAINT.cream),
    repeat(12, (index) =>
      place(0, 0, line(`M0-42v${index % 3 ? 4 : 9}`, 2.5), { turn: index * 30 }),
    ),
    each([PAINT.red, PAINT.blue], (colour, end) =>
      place(0, 0, inked('M-9 0L0-34L9 0Z', colour, 3), { turn: 28 + end * 180 }),
    ),
    inked(oval(0, 0, 4), PAINT.yellow, 2.5),
  )
}

/** A taped card with `sketch` on it. */
export function sketchCard(sketch: string): string {
  const card = slab(-90, -110, 180, 220, 5)
  return layers(
    castShadow(card, 7),
    patterned(
      card,
      4.5,
      fill(card, PAINT.white),
      fill(slab(-76, -96, 152, 150, 4), '#dff1f4'),
      sketch,
    ),
    line(
      'M-66 74q8-8 14 0t14 0t14 0t14 0m14 0q8-8 14 0t14 0t14 0M-66 92q8-7 14 0t14 0t14 0',
      2.5,
      PAINT.stone,
    ),
    place(0, -110, fill(slab(-38, -13, 76, 26, 1), tint(PAINT.teal, 1.6), 0.85), { turn: -5 }),
  )
}
