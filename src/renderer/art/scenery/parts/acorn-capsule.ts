import { fill, inked, line, rod, solid } from '../kit/brush'
import { PAINT, shade, tint } from '../kit/colour'
import { oval } from '../kit/shapes'
import { layers, place, repeat } from '../kit/svg'
import { veinedLeaf } from './foliage'

// The Catch Capsule is an acorn about 150 wide and 180 tall, centred on the origin.
export const NUT_SHAPE = 'M-61-8C-68 42-34 70-11 77Q0 90 11 77C34 70 68 42 61-8Z'
export const CAP_SHAPE = 'M-73-10C-74-48-38-62 0-62S74-48 73-10Q72 4 56 4Q0 14-56 4Q-72 4-73-10Z'
const NUT_COLOUR = '#ffbb45'

export function capsuleNut(): string {
  const detail = layers(
    line('M-20 14Q-22 50-6 72M22 14Q24 50 6 72', 3, shade(NUT_COLOUR, 0.7)),
    line('M-44 24q3 14 12 24', 8, PAINT.cream),
  )
  return solid(NUT_SHAPE, NUT_COLOUR, { outline: 8, depth: 14, detail })
}

export function capsuleCap(): string {
  const scales = repeat(
    3,
    (row) => `M${-84 + (row % 2) * 12} ${-48 + row * 16}${'q12 17 24 0'.repeat(7)}`,
  )
  return layers(
    place(4, -68, veinedLeaf(52, PAINT.grass, 6), { turn: 72 }),
    rod('M0-60q0-14-9-22', 9, PAINT.bark, 6),
    solid(CAP_SHAPE, PAINT.teal, {
      outline: 8,
      depth: 11,
      detail: line(scales, 3.5, shade(PAINT.teal, 1.5)),
    }),
    line('M-52-36q8-11 22-14', 6, tint(PAINT.teal, 2.6)),
    place(0, 0, veinedLeaf(46, PAINT.grass, 6), { turn: 180 }),
    inked(oval(0, 0, 10), PAINT.cream, 6),
    fill(oval(2, 2, 3.5), PAINT.yellow),
  )
}

export function closedCapsule(): string {
  return capsuleNut() + capsuleCap()
}
