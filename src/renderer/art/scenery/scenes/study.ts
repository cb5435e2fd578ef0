import { INK } from '../../type-colours'
import { fill, lightPool, line, outwards, patterned, stitches } from '../kit/brush'
import { atNight, byDay, lamplit, PAINT, type Daylight } from '../kit/colour'
import { scatter } from '../kit/scatter'
import { FULL_FRAME, slab } from '../kit/shapes'
import { cycle, each, layers, place, repeat } from '../kit/svg'
import { closedCapsule } from '../parts/acorn-capsule'
import { blossomHead, butterfly, daisyHead, lupin, onStem, toadstools } from '../parts/flowers'
import { leafFan, trailingVine, veinedLeaf } from '../parts/foliage'
import {
  biscuit,
  candleLantern,
  compass,
  magnifier,
  mug,
  pencil,
  sketchCard,
} from '../parts/picnic-things'
import { fireflies } from '../parts/sky'
import { boards } from '../parts/timber'
import { berry } from '../parts/wares'

function gingham(): string {
  const cloth = slab(-690, -410, 1380, 820, 22)
  const stripes = layers(
    line(
      repeat(18, (index) => `M${-680 + index * 80} -420v840`),
      40,
      PAINT.teal,
      0.34,
    ),
    line(
      repeat(11, (index) => `M-700 ${-400 + index * 80}h1400`),
      40,
      PAINT.teal,
      0.34,
    ),
  )
  return layers(
    place(10, 12, fill(cloth, INK, 0.22)),
    patterned(cloth, 6, fill(cloth, PAINT.cream), stripes, line(cloth, 44, PAINT.teal)),
    stitches(slab(-679, -399, 1358, 798, 14), 3.5, PAINT.cream),
  )
}

function windfall(): string {
  const bits = [
    veinedLeaf(70, PAINT.grass),
    daisyHead(),
    veinedLeaf(62, PAINT.orange),
    berry(PAINT.red) + place(18, 12, berry(PAINT.red)),
    blossomHead(PAINT.pink),
    veinedLeaf(58, PAINT.yellow),
  ] as const
  const strips = [
    [300, 40, 1300, 110],
    [320, 900, 1300, 970],
  ] as const
  return each(strips, (strip, side) =>
    scatter(9, strip, ({ x, y, index, between }) =>
      place(x, y, cycle(bits, index + side * 2), {
        turn: between(0, 360),
        scale: between(0.85, 1.15),
      }),
    ),
  )
}

function things(daylight: Daylight): string {
  return layers(
    place(120, 400, sketchCard(place(0, 30, toadstools(), { scale: 1.15 })), { turn: -11 }),
    place(1490, 640, sketchCard(place(0, -20, butterfly(PAINT.violet), { scale: 2.2 })), {
      turn: 9,
    }),
    place(120, 690, magnifier(), { turn: -22 }),
    place(1470, 170, mug()),
    place(1530, 350, biscuit()) + place(1460, 404, biscuit(), { turn: 40 }),
    each([PAINT.red, PAINT.yellow, PAINT.blue], (colour, index) =>
      place(1370 + index * 34, 850 + index * 26, pencil(colour), { turn: 52 + index * 11 }),
    ),
    place(330, 900, compass(), { turn: 30 }),
    place(60, 1000, leafFan(PAINT.leaf), { turn: 30, scale: 1.2 }),
    each(
      [lupin(PAINT.violet), onStem(daisyHead()), onStem(blossomHead(PAINT.red))],
      (flower, index) => place(30, 1000, flower, { turn: 12 + index * 26, scale: 1.3 }),
    ),
    place(1270, 70, closedCapsule(), { scale: 0.5, turn: 24 }),
    place(-10, 20, trailingVine(300), { turn: -84, scale: 1.5 }),
    place(1596, 700, trailingVine(200), { turn: 6, scale: 1.5 }),
    place(140, 160, candleLantern(daylight), { turn: -30 }),
  )
}

export function study(daylight: Daylight): string {
  return layers(
    lamplit(
      daylight,
      boards([0, 0, 1600, 1000], 7, '#e0a868'),
      place(800, 500, gingham(), { turn: -4 }),
      windfall(),
      things(daylight),
    ),
    fill(FULL_FRAME, outwards([0.6, INK, 0], [1, INK, 0.12])),
    byDay(daylight, place(1560, 500, butterfly(PAINT.orange), { turn: -30, scale: 1.2 })),
    atNight(
      daylight,
      lightPool(140, 160, 760),
      fireflies(12, [1300, 40, 1590, 960]),
      fireflies(8, [20, 880, 1300, 980]),
    ),
  )
}
