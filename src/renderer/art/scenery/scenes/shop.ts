import { INK } from '../../type-colours'
import {
  downwards,
  fill,
  glow,
  inked,
  lightPool,
  line,
  outwards,
  patterned,
  rod,
  shadow,
  solid,
  stitches,
} from '../kit/brush'
import {
  atNight,
  byDay,
  hazy,
  lamplit,
  lit,
  PAINT,
  shade,
  tint,
  type Daylight,
} from '../kit/colour'
import { scatter } from '../kit/scatter'
import { FULL_FRAME, oval, scalloped, slab } from '../kit/shapes'
import { clipped, each, layers, mirroredPair, place, repeat } from '../kit/svg'
import { windmill } from '../parts/buildings'
import { kettle } from '../parts/camp-gear'
import { toadstools } from '../parts/flowers'
import { berry, trailingVine } from '../parts/foliage'
import { hill } from '../parts/land'
import { bunting, halo, lampGlass } from '../parts/lights'
import { cloud, clouds, sky } from '../parts/sky'
import { beam, boards } from '../parts/timber'
import { fir, roundTree } from '../parts/trees'
import {
  barrel,
  basket,
  books,
  bottle,
  capsuleBasket,
  capsuleOnStand,
  herbs,
  jar,
  pottedPlant,
} from '../parts/wares'

const PLASTER = '#fbdfae'
const WINDOW = 'M320 600V320a160 160 0 0 1 320 0V600Z'

function room(): string {
  const bricks = scatter(22, [0, 130, 1600, 600], ({ x, y }) =>
    place(
      x,
      y,
      fill(slab(0, 0, 44, 18) + slab(26, 23, 44, 18) + slab(-22, 23, 42, 18), shade(PLASTER, 0.4)),
    ),
  )
  return layers(
    fill(FULL_FRAME, PLASTER),
    bricks,
    repeat(25, (index) =>
      solid(slab(index * 66 - 10, 620, 66, 220, 2), '#6db8a4', { outline: 3, depth: 7 }),
    ),
    place(-10, 606, beam(1620, 24, PAINT.wood)),
    boards([0, 830, 1600, 1000], 4, PAINT.wood),
    place(-10, 812, beam(1620, 24, PAINT.bark)),
    solid(oval(1240, 925, 290, 56), PAINT.red, { depth: 6 }),
    line(oval(1240, 923, 250, 42), 9, PAINT.cream) +
      stitches(oval(1240, 923, 205, 29), 5, PAINT.yellow),
    fill('M0 100H1600V260H0Z', downwards([0, '#8a4a4a', 0.4], [1, '#8a4a4a', 0])),
  )
}

function rafters(): string {
  const post = place(20, 100, beam(730, 42, PAINT.bark), { turn: 90 })
  const brace = rod('M0 230Q20 140 110 110', 24, PAINT.bark, 5)
  return layers(
    boards([0, 0, 1600, 90], 3, shade(PAINT.bark, 0.8)),
    each([990, 1590], (x) => place(x, 0, mirroredPair(0, brace) + post)),
    place(-10, 76, beam(1620, 50, PAINT.bark)),
    repeat(8, (index) =>
      solid(slab(60 + index * 205, 34, 52, 48), PAINT.wood, {
        depth: 9,
        detail: line(oval(86 + index * 205, 58, 12, 10), 2.5, shade(PAINT.wood)),
      }),
    ),
  )
}

function view(daylight: Daylight): string {
  const country = layers(
    hazy(
      0.4,
      hill('M-20 440Q420 380 700 430H1620', PAINT.leaf) +
        place(596, 424, windmill(daylight), { scale: 0.3 }),
    ),
    hazy(
      0.15,
      hill('M-20 440Q400 450 700 500H1620', PAINT.grass) +
        place(340, 480, roundTree(PAINT.leaf), { scale: 0.5 }),
    ),
  )
  return clipped(
    WINDOW,
    sky(daylight, 440, daylight === 'day' ? [200, 100] : [520, 236]),
    clouds(cloud(daylight), [400, 280, 0.4]),
    lit(daylight, country),
  )
}

function windowFrame(): string {
  const drape = 'M0 0H120Q112 150 26 262Q52 330 48 410Q20 422-8 410Q-10 330 4 262Q-12 140 0 0Z'
  const checks = line(
    repeat(16, (index) => `M-20 ${index * 28}h150`) +
      'M10 0Q0 150 10 262T4 420M42 0Q36 150 16 262T24 420M76 0Q70 150 22 262T42 420M108 0Q100 130 26 250',
    11,
    PAINT.red,
    0.5,
  )
  const curtain =
    solid(drape, PAINT.white, { depth: 12, detail: checks }) +
    rod('M0 260q14 8 30 2', 9, PAINT.yellow)
  return layers(
    rod('M320 400H640', 8, PAINT.cream, 3),
    rod(WINDOW, 20, PAINT.wood, 5),
    place(290, 596, beam(380, 26, tint(PAINT.wood))),
    mirroredPair(480, place(300, 168, curtain, { scale: 0.86 })),
    rod('M288 166H672', 9, PAINT.bark),
  )
}

/** A dresser 270 wide whose top left corner is the origin, with a row of wares on each shelf. */
function dresser(rows: readonly (readonly string[])[]): string {
  const back = slab(0, 0, 270, 600)
  const shelves = each(rows, (wares, row) => {
    const y = 128 + row * 124
    return layers(
      fill(`M0 ${y - 112}h270v50H0Z`, downwards([0, INK, 0.45], [1, INK, 0])),
      each(wares, (ware, index) => place(12 + ((index + 0.5) * 246) / wares.length, y, ware)),
      place(0, y, beam(270, 17, tint(PAINT.wood))),
    )
  })
  return layers(
    place(14, 10, fill(back, INK, 0.16)),
    patterned(
      back,
      5,
      fill(back, shade(PAINT.bark, 0.7)),
      line(
        repeat(6, (index) => `M${index * 45} 0V600`),
        3,
        shade(PAINT.bark, 1.5),
      ),
    ),
    shelves,
    rod('M2 0V600M268 0V600', 12, PAINT.wood),
    solid(`M-6 0H276V22${'q-23.5 22-47 0'.repeat(6)}Z`, PAINT.wood, { depth: 5 }),
    place(-16, -14, beam(302, 22, tint(PAINT.wood))),
  )
}

function stock(): string {
  const capsule = capsuleOnStand()
  const small = (ware: string): string => place(0, 0, ware, { scale: 0.72 })
  const capsules = capsuleBasket()
  const fungi = place(0, -4, toadstools(), { scale: 0.8 })
  const left = dresser([
    [jar(PAINT.red), small(jar(PAINT.orange)), bottle(PAINT.blue)],
    [capsule, capsule, capsule],
    [books(), basket(berry(PAINT.blue))],
    [jar(PAINT.violet), bottle(PAINT.pink), jar(PAINT.yellow)].map(small),
  ])
  const middle = dresser([
    [books(), bottle(PAINT.pink), small(bottle(PAINT.lime))],
    [capsules, fungi],
    [small(jar(PAINT.violet)), jar(PAINT.yellow), small(kettle())],
    [basket(berry(PAINT.red)), pottedPlant(PAINT.violet)].map(small),
  ])
  return layers(
    place(6, 226, left),
    place(684, 226, middle),
    place(
      1040,
      226,
      dresser([
        [bottle(PAINT.teal), capsule, jar(PAINT.pink)],
        [fungi, pottedPlant()],
        [capsule, capsule, small(jar(PAINT.red))],
        [capsules, books()],
      ]),
    ),
    place(36, 200, trailingVine(170)),
    place(944, 200, trailingVine(210)),
    place(70, 212, pottedPlant(), { scale: 0.9 }),
    place(912, 212, pottedPlant(PAINT.blue), { scale: 0.9 }),
    each([PAINT.violet, PAINT.lime, PAINT.orange], (colour, index) =>
      place(1372 + index * 72, 126, herbs(colour)),
    ),
    place(1446, 420, wallMap(), { turn: 2 }),
    place(1440, 860, barrel()),
    place(1440, 684, basket(berry(PAINT.orange))),
    shadow(1570, 950, 70) + place(1560, 950, pottedPlant(PAINT.teal), { scale: 2 }),
    shadow(1060, 966, 90) + place(1050, 966, capsules, { scale: 1.3 }),
  )
}

/** A framed map of the fields, 190 by 230, centred on the origin. */
function wallMap(): string {
  const frame = slab(-90, -110, 180, 220)
  return layers(
    line('M-50-110L0-150L50-110', 3),
    inked(frame, PAINT.cream),
    fill(scalloped(0, 0, 62, 82, 9), PAINT.lime) + fill(scalloped(-28, 30, 24, 16, 5), PAINT.blue),
    stitches('M10 70Q50 30 10 4T24-52', 3, PAINT.red),
    place(-26, -22, fir(), { scale: 0.14 }) + place(40, 10, fir(), { scale: 0.11 }),
    line('M20-66l14 14m0-14l-14 14', 5, PAINT.red),
    rod(frame, 11, PAINT.wood),
  )
}

/** A lamp with a petal shade that hangs 110 below the origin. */
function lamp(daylight: Daylight): string {
  const shadeShape =
    'M-54 88Q-50 40 0 36Q50 40 54 88Q40 98 27 88Q14 100 0 89Q-14 100-27 88Q-40 98-54 88Z'
  return layers(
    line('M0-90V40', 4.5),
    glow(oval(0, 100, 110), '#fff0b0', 0.6),
    inked(oval(0, 94, 19), lampGlass(daylight, '#fff8d4'), 4),
    solid(shadeShape, PAINT.teal, {
      depth: 9,
      detail: line('M-27 88Q-24 50 0 36Q24 50 27 88M0 36V88', 3, shade(PAINT.teal, 1.4)),
    }),
    inked(slab(-10, 26, 20, 13, 4), PAINT.yellow),
    halo(daylight, 0, 104, 120),
  )
}

export function shop(daylight: Daylight): string {
  const lamps = [200, 770, 1200]
  return layers(
    lamplit(daylight, room()),
    view(daylight),
    lamplit(
      daylight,
      windowFrame(),
      rafters(),
      stock(),
      bunting([250, 104], [710, 104], 14, 10, 0.8),
    ),
    atNight(
      daylight,
      each(lamps, (x) => lightPool(x, 400, 300, 440)),
      lightPool(1240, 900, 380, 110),
      lightPool(1440, 420, 260),
    ),
    lamplit(
      daylight,
      each(lamps, (x) => place(x, 80, lamp(daylight))),
    ),
    byDay(
      daylight,
      each(lamps, (x) => glow(oval(x, 300, 240), '#ffe9a0', 0.2)),
    ),
    fill(FULL_FRAME, outwards([0.7, INK, 0], [1, INK, 0.1])),
  )
}
