import { INK } from '../../type-colours'
import { fill, lightPool, line, patterned, shadow, stitches } from '../kit/brush'
import { atNight, byDay, lit, PAINT, type Daylight } from '../kit/colour'
import { scatter } from '../kit/scatter'
import { slab } from '../kit/shapes'
import { cycle, each, layers, place, repeat } from '../kit/svg'
import { closedCapsule } from '../parts/acorn-capsule'
import { blossomHead, butterfly, daisyHead, lupin, onStem, toadstools } from '../parts/flowers'
import { berry, leafFan, trailingVine, veinedLeaf } from '../parts/foliage'
import { lantern } from '../parts/lights'
import { biscuit, compass, magnifier, mug, pencil, sketchCard } from '../parts/picnic-things'
import { fireflies } from '../parts/sky'
import { boards } from '../parts/timber'

function gingham(colour: string): string {
  const cloth = slab(-690, -410, 1380, 820, 22)
  const stripes = layers(
    line(
      repeat(18, (index) => `M${-680 + index * 80} -420v840`),
      40,
      colour,
      0.34,
    ),
    line(
      repeat(11, (index) => `M-700 ${-400 + index * 80}h1400`),
      40,
      colour,
      0.34,
    ),
  )
  return layers(
    place(10, 12, fill(cloth, INK, 0.22)),
    patterned(cloth, 6, fill(cloth, PAINT.cream), stripes, line(cloth, 44, colour)),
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
    [520, 40, 1220, 110],
    [440, 900, 1180, 970],
  ] as const
  return each(strips, (strip, side) =>
    scatter(7, strip, ({ x, y, index, between }) =>
      place(x, y, cycle(bits, index + side * 2), {
        turn: between(0, 360),
        scale: between(0.85, 1.15),
      }),
    ),
  )
}

function things(): string {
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
    place(1310, 110, closedCapsule(), { scale: 0.5, turn: 24 }),
    place(-10, -4, trailingVine(300), { turn: -84, scale: 1.5 }),
    place(1620, 1010, leafFan(PAINT.leaf), { turn: -44, scale: 1 }),
    shadow(164, 232, 70, 22),
  )
}

export function study(daylight: Daylight): string {
  return layers(
    lit(
      daylight,
      boards([0, 0, 1600, 1000], 7, daylight === 'day' ? '#e0a868' : '#c47a58'),
      place(800, 500, gingham(daylight === 'day' ? PAINT.teal : '#6f6cc8'), { turn: -4 }),
      windfall(),
      things(),
    ),

    byDay(daylight, place(1560, 500, butterfly(PAINT.orange), { turn: -30, scale: 1.2 })),
    atNight(
      daylight,
      lightPool(150, 160, 820),
      fireflies(12, [1300, 40, 1590, 960]),
      fireflies(8, [20, 880, 1300, 980]),
    ),
    place(150, 40, lantern(daylight), { scale: 1.9 }),
  )
}
