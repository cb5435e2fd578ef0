import { BANK_ROW, PAD_ROW, PAD_XS, VERGE_ROW, WIDTH } from '@game/arcade/frogger/board'
import {
  downwards,
  fill,
  glow,
  inked,
  lightPool,
  line,
  rod,
  shadow,
  solid,
} from '@renderer/art/scenery/kit/brush'
import {
  atNight,
  lit,
  luminous,
  mix,
  PAINT,
  shade,
  tint,
  type Daylight,
} from '@renderer/art/scenery/kit/colour'
import { scatter } from '@renderer/art/scenery/kit/scatter'
import { oval, slab } from '@renderer/art/scenery/kit/shapes'
import {
  clipped,
  cycle,
  each,
  layers,
  place,
  repeat,
  svgDocument,
} from '@renderer/art/scenery/kit/svg'
import {
  blossomHead,
  daisyHead,
  flowerDrifts,
  toadstools,
  wildFlowers,
} from '@renderer/art/scenery/parts/flowers'
import { bush, canopy } from '@renderer/art/scenery/parts/foliage'
import { tussock, turf } from '@renderer/art/scenery/parts/grass'
import { pebbles } from '@renderer/art/scenery/parts/footpaths'
import { HEIGHT, LANTERNS, rowY } from '../layout'
import { ART_SCALE, DEEP_WATER, drawing, FOAM, type Drawing } from './drawing'

const RIGHT = WIDTH * ART_SCALE
const BOTTOM = HEIGHT * ART_SCALE
const topOf = (row: number): number => Math.round((rowY(row) - 0.5) * ART_SCALE)
const SHORE = topOf(PAD_ROW - 1)
const BANK = topOf(BANK_ROW)
const ROAD = topOf(BANK_ROW - 1)
const VERGE = topOf(VERGE_ROW)
const BAYS = PAD_XS.map((x) => x * ART_SCALE)
/** The middle of each stretch of bank beside a bay. */
const HEADLANDS = [150, ...BAYS.map((x) => x + 200)]

const WATER = '#56b9ee'
/** Moonlight adds much blue, so the night's road starts warmer, lest it look like the river. */
const TARMAC = { day: '#8683a6', night: '#97775a' } as const

const band = (top: number, bottom: number): string => `M-20 ${top}H${RIGHT + 20}V${bottom}H-20Z`

/** A line that undulates across the whole field. */
function wavy(y: number, wavelength: number, swing: number): string {
  const half = wavelength / 2
  return `M-40 ${y}q${half / 2} ${swing} ${half} 0${`t${half} 0`.repeat(Math.ceil(RIGHT / half) + 1)}`
}

function river(): string {
  const currents = repeat(3, (index) =>
    line(wavy(SHORE + 50 + index * 200, 330 + index * 50, 12), 96, tint(WATER), 0.3),
  )
  const stones = scatter(46, [0, SHORE + 20, RIGHT, BANK - 20], ({ x, y, between }) =>
    fill(oval(x, y, between(10, 26), between(6, 11)), DEEP_WATER, 0.13),
  )
  return (
    fill(band(0, BANK + 40), downwards([0.1, '#74d3ee'], [0.55, '#47a8e8'], [1, '#62c6ef'])) +
    currents +
    stones
  )
}

function reeds(): string {
  const cattail = (x: number, height: number): string =>
    rod(`M0 0Q${x / 3} ${-height / 2} ${x} ${-height}`, 3, PAINT.lime, 3) +
    place(x, -height, inked(slab(-8, -22, 16, 42, 8), PAINT.bark, 5), { turn: x / 2 })
  return cattail(-22, 140) + cattail(26, 160) + tussock(PAINT.leaf, 5)
}

/** The far bank: a bay for each pad, and between them brambles that plainly are no place to land. */
function farBank(): string {
  const edge = SHORE - 18
  const bays = each(
    BAYS,
    (x) => `H${x - 122}q26 0 26-34C${x - 96} 44 ${x + 96} 44 ${x + 96} ${edge - 34}q0 34 26 34`,
  )
  const shore = `M-20-20V${edge}${bays}H${RIGHT + 20}V-20Z`
  const thorns = layers(
    repeat(7, (index) =>
      place(index * 26 - 78, index % 2 ? -12 : 2, inked('M-6 0L0-15L6 0Z', PAINT.cream, 2.5), {
        turn: index % 2 ? -10 : 190,
      }),
    ),
    rod('M-90 0q13-4 26-8t26 2t26-2t26 2t26-2t26 2t24 2', 6, '#a8566e', 3),
  )
  const bramble = (index: number): string =>
    bush(
      cycle([PAINT.pine, shade(PAINT.leaf, 0.5)], index),
      4.5,
      cycle([PAINT.red, PAINT.violet, PAINT.pink], index),
    ) + place(0, -4, thorns)
  const trees = repeat(15, (index) =>
    place(
      index * 165,
      -14 + (index % 3) * 7,
      canopy(
        [
          [-44, 0, 56, 0.5],
          [40, -4, 62],
        ],
        cycle([PAINT.leaf, PAINT.pine, PAINT.grass], index),
        4,
      ),
    ),
  )
  return layers(
    place(0, 26, fill(shore, DEEP_WATER, 0.35)),
    place(0, 15, line(shore, 14, FOAM, 0.85)),
    place(0, 12, inked(shore, PAINT.bark, 4.5)),
    inked(shore, PAINT.grass, 4.5),
    clipped(shore, turf(90, [0, 40, RIGHT, edge]), flowerDrifts(26, [0, 44, RIGHT, 90], 0.9)),
    trees,
    each(
      [
        [10, edge - 30],
        [RIGHT - 10, edge - 30],
      ] as const,
      ([x, y]) => place(x, y + 16, bramble(1), { scale: 0.95 }),
    ),
    each(HEADLANDS, (x, index) =>
      place(x, edge - 14, bramble(index), { scale: 0.88, mirrored: index % 2 === 0 }),
    ),
    each(
      BAYS,
      (x, index) =>
        place(x - 92, 92, reeds(), { scale: 0.42 }) +
        (index % 2
          ? place(x + 84, 76, toadstools(), { scale: 0.45 })
          : place(x + 88, 84, reeds(), { scale: 0.34, mirrored: true })),
    ),
  )
}

function road(tarmac: string): string {
  const grit = scatter(300, [0, ROAD, RIGHT, VERGE], ({ x, y, index, between }) =>
    fill(oval(x, y, between(2, 6), between(1.5, 3)), index % 2 ? tint(tarmac) : shade(tarmac), 0.6),
  )
  const wear = repeat(5, (lane) =>
    line(wavy(ROAD + 62 + lane * ART_SCALE, 700 + lane * 90, 4), 46, shade(tarmac), 0.22),
  )
  const dashes = repeat(4, (lane) =>
    repeat(17, (index) =>
      line(
        `M${index * 140 + (lane % 2) * 70} ${ROAD + (lane + 1) * ART_SCALE}h58`,
        7,
        mix(PAINT.cream, tarmac, 0.2),
      ),
    ),
  )
  const cracks = scatter(7, [0, ROAD + 30, RIGHT, VERGE - 40], ({ x, y }) =>
    line(`M${x} ${y}l16 7l9-8l18 10m-18-10l4-9`, 2.5, shade(tarmac, 1.3)),
  )
  return fill(band(ROAD - 10, VERGE + 10), tarmac) + wear + grit + cracks + dashes
}

function kerb(y: number): string {
  const stone = (colour: string): string =>
    solid(slab(0, -8, 76, 16, 6), colour, { outline: 3.5, depth: 4 })
  return (
    fill(band(y, y + 16), '#27406b', 0.2) +
    repeat(31, (index) => place(index * 76 - 20, y, stone(index % 2 ? PAINT.cream : '#ddd6e4')))
  )
}

/** A grassy strip with a sandy path along it, on which a green frog stands out. */
function footpath(top: number, bottom: number, middle: number): string {
  const path = wavy(middle, 560, 9)
  const heads = [
    daisyHead(),
    blossomHead(PAINT.pink),
    daisyHead(PAINT.yellow),
    blossomHead(PAINT.violet),
  ] as const
  const flowers = (count: number, y: number): string =>
    scatter(count, [0, y - 5, RIGHT, y + 5], (spot) =>
      place(spot.x, spot.y, cycle(heads, spot.index), {
        scale: spot.between(0.34, 0.5),
        turn: spot.x,
      }),
    )
  return layers(
    inked(`${wavy(top, 190, 7)}V${bottom}H-40Z`, PAINT.grass, 4.5),
    line(path, 58, shade(PAINT.earth, 0.6)),
    place(0, 3, line(path, 50, PAINT.earth)),
    pebbles(30, [0, middle - 14, RIGHT, middle + 16]),
    turf(80, [0, top + 20, RIGHT, top + 28]),
    turf(70, [0, middle + 34, RIGHT, middle + 42]),
    flowers(26, top + 10),
    flowers(19, middle + 33),
  )
}

/** A lantern on a short post, standing on the origin. */
export function lantern(daylight: Daylight): Drawing {
  const flame = '#ffe596'
  return drawing(
    100,
    190,
    atNight(daylight, glow(oval(0, -42, 50), flame, 0.8)),
    shadow(4, 1, 14, 4),
    rod('M0 0V-28', 5, PAINT.bark, 3),
    inked('M-8-30L-11-52H11L8-30Z', daylight === 'day' ? PAINT.cream : luminous(flame), 3.5),
    inked('M-15-52Q0-70 15-52Z', PAINT.red, 3.5),
  )
}

/** Everything that stands still, as an SVG document. */
export function landscape(daylight: Daylight): string {
  const ground = layers(
    river(),
    farBank(),
    road(TARMAC[daylight]),
    line(wavy(BANK - 4, 190, 7), 14, FOAM, 0.85),
    footpath(BANK + 2, ROAD, BANK + 50),
    kerb(ROAD),
    footpath(VERGE + 4, BOTTOM + 20, VERGE + 52),
    kerb(VERGE),
    wildFlowers(16, [0, BOTTOM + 10, 760, BOTTOM + 26], 0.4),
    wildFlowers(16, [1540, BOTTOM + 10, RIGHT, BOTTOM + 26], 0.4),
  )
  const lamplight = each(LANTERNS, ([x, y]) =>
    lightPool(x * ART_SCALE, y * ART_SCALE - 24, 200, 105),
  )
  return svgDocument(RIGHT, BOTTOM, lit(daylight, ground), atNight(daylight, lamplight))
}
