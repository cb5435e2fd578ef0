import { portraitSvg } from '@renderer/art/creatures/portrait'
import { fill, inked, solid, stitches } from '@renderer/art/scenery/kit/brush'
import { PAINT, tint, type Daylight } from '@renderer/art/scenery/kit/colour'
import { leafShape, oval, slab, star, twinkle } from '@renderer/art/scenery/kit/shapes'
import {
  contentOf,
  cycle,
  each,
  faded,
  layers,
  place,
  repeat,
  svgDocument,
} from '@renderer/art/scenery/kit/svg'
import { closedCapsule } from '@renderer/art/scenery/parts/acorn-capsule'
import { daisyHead } from '@renderer/art/scenery/parts/flowers'
import { checks, POSTER, type Livery } from '../art/cabinet'

const TILE = slab(-96, -96, 192, 192, 30)
const BACK_COLOUR = '#f27d8f'
const SQUARE = 100
const CLOTH = { day: ['#fff0cf', '#86dccb'], night: ['#3d3877', '#27235a'] } as const
const CORNERS = [
  [-62, -62],
  [62, -62],
  [-62, 62],
  [62, 62],
] as const

function tileBack(): string {
  return layers(
    solid(TILE, BACK_COLOUR, { outline: 6, depth: 10 }),
    stitches(slab(-80, -80, 160, 160, 20), 3.5, PAINT.cream),
    inked(star(0, 0, 62, 12, 0.86), PAINT.cream, 4),
    each(CORNERS, ([x, y]) => fill(twinkle(x, y, 11), PAINT.yellow)),
    place(0, 0, closedCapsule(), { scale: 0.46 }),
  )
}

function tileFace(name: string, type: string, colour: string): string {
  const portrait = contentOf(portraitSvg({ name, type, strength: 1 }, { mood: 'happy' }), name)
  return layers(
    solid(TILE, colour, { outline: 6, depth: 10 }),
    fill(oval(0, 0, 74), PAINT.white, 0.55),
    place(-92, -98, portrait, { scale: 0.72 }),
  )
}

function poster(): string {
  const [back, face] = [tileBack(), tileFace('Vulpix', 'Fire', tint(PAINT.yellow))]
  return layers(
    checks(POSTER, 28, ...CLOTH.day),
    place(52, 60, back, { scale: 0.4, turn: -4 }),
    place(140, 52, back, { scale: 0.4, turn: 2 }),
    place(140, 170, back, { scale: 0.4, turn: -3 }),
    place(228, 164, back, { scale: 0.4, turn: 4 }),
    place(66, 152, face, { scale: 0.56, turn: -8 }),
    place(216, 68, face, { scale: 0.56, turn: 8 }),
    inked(twinkle(140, 110, 20) + twinkle(20, 96, 11) + twinkle(262, 130, 11), PAINT.yellow, 3),
  )
}

export const LIVERY: Livery = {
  colour: BACK_COLOUR,
  trim: PAINT.teal,
  poster,
  mascot: () =>
    place(-30, -24, tileBack(), { scale: 0.38, turn: -14 }) +
    place(28, -26, tileFace('Poliwag', 'Water', tint(PAINT.blue)), { scale: 0.4, turn: 12 }),
}

export const tileBackSvg = (): string => svgDocument(200, 200, place(100, 100, tileBack()))

/** A checked cloth, with a flower, a leaf or a star on some of its squares. */
export function checkerboardSvg(daylight: Daylight): string {
  const motifs = [
    daisyHead(PAINT.white),
    inked(star(0, 0, 24), PAINT.yellow, 3.5),
    place(-14, 20, inked(leafShape(52, 24), PAINT.leaf, 3.5), { turn: 35 }),
  ] as const
  const pattern = repeat(5, (row) =>
    repeat(8, (column) =>
      place((2 * column + 1.5) * SQUARE, (2 * row + 0.5) * SQUARE, cycle(motifs, row + column)),
    ),
  )
  return svgDocument(
    1600,
    1000,
    checks({ width: 1600, height: 1000 }, SQUARE, CLOTH[daylight][0], CLOTH[daylight][1]),
    faded(daylight === 'day' ? 0.85 : 0.35, pattern),
  )
}
