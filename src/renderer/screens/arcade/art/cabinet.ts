import { fill, glow, inked, line, rod, shadow, solid } from '@renderer/art/scenery/kit/brush'
import {
  atNight,
  lamplit,
  PAINT,
  shade,
  tint,
  type Daylight,
} from '@renderer/art/scenery/kit/colour'
import { oval, slab, star, twinkle } from '@renderer/art/scenery/kit/shapes'
import {
  clipped,
  each,
  layers,
  mirroredPair,
  place,
  repeat,
  svgDocument,
} from '@renderer/art/scenery/kit/svg'
import { INK } from '@renderer/art/type-colours'

/** What makes one cabinet its own. */
export interface Livery {
  readonly colour: string
  readonly trim: string
  /** The picture on its screen, `POSTER` in size. */
  readonly poster: () => string
  /** Peeps over the marquee, from an origin on its top edge. */
  readonly mascot: () => string
}

export const CABINET_SIZE = { width: 400, height: 720 } as const
export const POSTER = { width: 280, height: 220 } as const
const MIDDLE = CABINET_SIZE.width / 2
const POSTER_FRAME = slab(0, 0, POSTER.width, POSTER.height, 22)

function body({ colour, trim }: Livery): string {
  const stripes = each([0, 1], (band) =>
    line(`M20 ${640 + band * 26}q45-26 90 0t90 0t90 0t90 0`, 13, band ? trim : PAINT.cream),
  )
  return layers(
    mirroredPair(MIDDLE, solid(slab(58, 680, 56, 28, 9), PAINT.bark, { depth: 6 })),
    solid(slab(40, 520, 320, 172, 18), colour, { detail: stripes, depth: 14 }),
    solid(slab(30, 170, 340, 310, 18), colour, { depth: 12 }),
    mirroredPair(MIDDLE, line('M41 215V440', 5, tint(colour, 1.6))),
    fill(slab(43, 540, 314, 24, 0), INK, 0.18),
  )
}

function coinDoor({ trim }: Livery): string {
  return layers(
    solid(slab(142, 574, 116, 96, 16), PAINT.cream, { depth: 7 }),
    inked(slab(160, 590, 34, 44, 8), trim, 4),
    line('M177 601v22', 6),
    inked(star(224, 612, 19), PAINT.yellow, 4),
    line('M172 651h56', 7, shade(PAINT.cream, 2)),
  )
}

function controlDeck({ trim }: Livery): string {
  const button = (x: number, y: number, colour: string): string =>
    inked(oval(x, y + 6, 21, 12), shade(colour, 1.5), 4) +
    solid(oval(x, y, 21, 12), colour, { outline: 4, depth: 4 })
  return layers(
    solid('M38 456H362L390 516H10Z', PAINT.cream, { depth: 4 }),
    solid(slab(8, 514, 384, 32, 12), trim, { depth: 8 }),
    inked(oval(108, 492, 31, 12), tint(INK, 2), 4),
    rod('M108 490L101 452', 9, PAINT.stone),
    solid(oval(100, 444, 21), PAINT.red, { depth: 7 }),
    button(218, 488, PAINT.yellow),
    button(270, 479, PAINT.blue),
    button(320, 490, PAINT.pink),
  )
}

function screen({ poster }: Livery): string {
  const shine = fill('M150 0h52L92 220H40ZM216 0h16L122 220h-16Z', PAINT.white, 0.14)
  return layers(
    inked(slab(49, 205, 302, 242, 30), tint(INK, 1.2), 5),
    place(60, 216, clipped(POSTER_FRAME, poster(), shine) + line(POSTER_FRAME, 4)),
  )
}

function marquee({ trim }: Livery, daylight: Daylight): string {
  const bulb = (x: number, y: number): string =>
    atNight(daylight, glow(oval(x, y, 22), '#fff0a0', 0.9)) + inked(oval(x, y, 6.5), '#fff6c4', 3)
  return layers(
    solid(slab(10, 70, 380, 124, 36), trim, { depth: 10 }),
    inked(slab(36, 95, 328, 74, 20), PAINT.cream, 4),
    repeat(9, (index) => bulb(56 + index * 36, 83) + bulb(56 + index * 36, 181)),
    each([23, 377], (x) => bulb(x, 114) + bulb(x, 150)),
    mirroredPair(MIDDLE, inked(twinkle(104, 42, 15) + twinkle(72, 54, 9), PAINT.yellow, 3)),
  )
}

/** An upright cabinet. The marquee is left blank for the game's name. */
export function cabinetSvg(livery: Livery, daylight: Daylight): string {
  return svgDocument(
    CABINET_SIZE.width,
    CABINET_SIZE.height,
    shadow(MIDDLE, 700, 190, 18),
    lamplit(daylight, body(livery), coinDoor(livery)),
    screen(livery),
    controlDeck(livery),
    place(MIDDLE, 72, livery.mascot()),
    marquee(livery, daylight),
  )
}

export const posterSvg = ({ poster }: Livery): string =>
  svgDocument(POSTER.width, POSTER.height, poster())

interface Area {
  readonly width: number
  readonly height: number
}

/** Covers an area with squares of two colours. */
export function checks({ width, height }: Area, size: number, light: string, dark: string): string {
  const squares = repeat(Math.ceil(height / size), (row) =>
    repeat(Math.ceil(width / size), (column) =>
      (row + column) % 2 ? slab(column * size, row * size, size, size, 0) : '',
    ),
  )
  return fill(slab(0, 0, width, height, 0), light) + fill(squares, dark)
}
