import { downwards, fill, glow, inked, lightPool, line, outwards, rod, solid } from '../kit/brush'
import {
  atNight,
  byDay,
  hazy,
  lit,
  luminous,
  PAINT,
  shade,
  tint,
  type Daylight,
} from '../kit/colour'
import { scatter } from '../kit/scatter'
import { leafShape, oval, slab, star } from '../kit/shapes'
import { clipped, each, layers, mirroredPair, place, repeat } from '../kit/svg'
import { sailingBoat } from '../parts/buildings'
import { canopy } from '../parts/foliage'
import { pebbles } from '../parts/footpaths'
import { bulrushes, grassBank, turf, tussock } from '../parts/grass'
import { boulder, hill, treeLine } from '../parts/land'
import { halo, lampGlass, lampPost } from '../parts/lights'
import { mountains } from '../parts/mountains'
import { crag } from '../parts/rocks'
import { birds, cloud, clouds, fireflies, sky } from '../parts/sky'
import { fir, greatTrunk } from '../parts/trees'
import { lilyPad, reflected, ripples, waterLily } from '../parts/wetland'

const SHORE = 440
const WILLOW = '#8fd06a'
const SPIT =
  'M-20 640Q200 620 380 660Q470 672 540 640Q660 600 830 604Q1090 612 1110 676Q1110 736 900 756Q700 770 620 830Q520 900 560 1010H-20Z'

function lighthouse(daylight: Daylight): string {
  return layers(
    solid('M-30 0L-19-130H19L30 0Z', PAINT.white, {
      outline: 3,
      depth: 10,
      detail: line('M-40-28L40-42M-40-84L40-98', 26, PAINT.red),
    }),
    inked(slab(-14, -158, 28, 28, 2), lampGlass(daylight), 3),
    inked('M-22-156L0-180L22-156Z' + slab(-27, -134, 54, 8, 3), PAINT.red, 3),
    halo(daylight, 0, -144, 110),
    atNight(
      daylight,
      mirroredPair(
        0,
        clipped('M14-148L260-190V-110L14-140Z', glow(oval(0, -144, 260), '#ffe9a0', 0.8)),
      ),
    ),
    place(-10, 16, crag(PAINT.stone, 130, 34, 3)),
    place(58, 18, crag(PAINT.stone, 64, 24, 3)),
  )
}

function farShore(): string {
  return layers(
    hazy(0.45, mountains([760, SHORE, 0.5], [1420, SHORE, 0.8])),
    hazy(0.22, mountains([500, SHORE, 0.85], [1040, SHORE, 0.6])),
    hazy(
      0.4,
      treeLine([-20, 424], [640, 436], PAINT.pine, 1.2) +
        treeLine([980, 436], [1620, 424], PAINT.pine, 1.2),
    ),
    hazy(
      0.32,
      each([300, 350, 420, 1330, 1390, 1470, 1540], (x) =>
        place(x, SHORE, fir(), { scale: 0.24 + (x % 70) / 400 }),
      ),
    ),
  )
}

function water(daylight: Daylight): string {
  const surface = `M0 ${SHORE}H1600V1000H0Z`
  return layers(
    fill(surface, downwards([0, '#b5ecf7'], [0.3, '#62c6ee'], [1, '#2c8fd8'])),
    clipped(surface, reflected(SHORE, farShore())),
    line(`M0 ${SHORE}H1600`, 3, '#eafcff'),
    ripples(46, [0, 452, 1600, 600]),
    ripples(26, [620, 620, 1600, 990]),
    hazy(
      0.16,
      place(1140, 476, lighthouse(daylight)) + place(530, 500, sailingBoat(), { scale: 0.95 }),
    ),
  )
}

function shell(): string {
  return (
    inked('M-7 8L-20-8Q0-32 20-8L7 8Z', PAINT.blossom, 3) +
    line('M0 6V-16M-3 6L-10-12M3 6L10-12', 2, shade(PAINT.pink))
  )
}

function beach(): string {
  return layers(
    line(SPIT, 110, '#9ff0e6', 0.3),
    line(SPIT, 60, '#b9f5e6', 0.55),
    line(SPIT, 22, PAINT.white),
    line(SPIT, 9, shade(PAINT.earth, 0.6)),
    fill(SPIT, downwards([0, tint(PAINT.earth)], [1, shade(PAINT.earth, 0.4)])),
    fill(oval(810, 676, 280, 62), outwards([0.4, PAINT.cream], [1, PAINT.cream, 0])),
    pebbles(16, [380, 700, 640, 800]),
    pebbles(5, [940, 650, 1060, 700]),
    hill(
      'M-20 630Q240 620 330 700Q400 760 370 840Q360 930 440 1010',
      PAINT.grass,
      turf(26, [0, 680, 380, 980]),
    ),
    each(
      [
        [250, 664],
        [310, 700],
        [378, 790],
        [372, 860],
      ] as const,
      ([x, y]) => place(x, y, tussock(PAINT.grass, 4), { scale: 0.5 }),
    ),
    line(
      'M560 690q30-10 60-2M980 700q30 4 56-8M700 634q40-8 76-2M470 800q24-12 54-8M450 870q14-12 36-14',
      3,
      shade(PAINT.earth, 0.5),
    ),
    place(1044, 664, shell(), { turn: 20, scale: 0.8 }),
    place(560, 780, shell(), { turn: -24 }),
    place(500, 712, solid(star(0, 0, 24), PAINT.orange, { outline: 3.5, depth: 4 }), { turn: 20 }),
  )
}

function jetty(daylight: Daylight): string {
  const post =
    line(oval(0, 62, 26, 7), 3, PAINT.white, 0.7) +
    solid(slab(-12, -40, 24, 104, 8), PAINT.bark, { outline: 4, depth: 6 })
  const deck = 'M1250 590H1620V650H1210Z'
  const boat = layers(
    line(oval(0, 26, 136, 16), 3, PAINT.white, 0.7),
    inked('M-130-26Q0-62 120-22Q0 10-130-26Z', shade(PAINT.wood), 4.5),
    rod('M-30-38l-8 24M46-38l-6 24', 12, tint(PAINT.wood), 3),
    solid('M-130-26Q0 2 120-22Q112 20 84 28Q0 40-76 28Q-116 10-130-26Z', PAINT.red, {
      detail: line('M-130-12Q0 16 120-8', 8, PAINT.cream),
    }),
  )
  return layers(
    fill('M1220 660H1600v60H1240Z', '#1f6fb8', 0.3),
    each([1270, 1420, 1570], (x) => place(x, 590, post, { scale: 0.85 })),
    inked('M1210 650H1620v16H1210Z', shade(PAINT.wood)),
    inked(deck, tint(PAINT.wood, 0.6)),
    line(
      repeat(10, (plank) => `M${1286 + plank * 36} 592l${plank * 3 - 38} 56`),
      3,
      shade(PAINT.wood, 1.3),
    ),
    place(1490, 620, lampPost(daylight), { mirrored: true }),
    each([1230, 1400, 1570], (x) => place(x, 656, post)),
    line('M1230 640Q1216 730 1262 742', 3),
    place(1380, 768, boat),
  )
}

function willow(): string {
  const frond = (colour: string): string => {
    const leaf = inked(leafShape(38, 12), colour, 2.5, shade(colour, 2.6))
    return repeat(15, (index) =>
      place(Math.round(8 * Math.sin(index / 3)), 270 - index * 19, leaf, {
        turn: index % 2 ? 156 : -156,
      }),
    )
  }
  const curtain = (count: number, lowest: number, colour: string): string =>
    scatter(count, [-10, lowest - 110, 490, lowest], ({ x, y }) =>
      place(x, y - Math.round(x * 0.3), frond(colour)),
    )
  return layers(
    curtain(15, 230, shade(WILLOW, 1.2)),
    place(110, 720, greatTrunk(), { scale: 0.92, turn: 5 }),
    curtain(12, 150, WILLOW),
    place(410, 150, frond(WILLOW)),
    place(452, 110, frond(tint(WILLOW, 0.5))),
    canopy(
      [
        [430, 176, 92, 0.5],
        [450, 30, 100, 0.4],
        [10, 110, 120, 0.5],
        [170, 100, 115, 0.3],
        [320, 70, 110],
        [70, 0, 120],
        [240, -20, 120],
      ],
      WILLOW,
      6,
    ),
  )
}

function dragonfly(): string {
  const wings = mirroredPair(0, inked(oval(22, -6, 21, 6) + oval(19, 6, 18, 5), '#e4f8ff', 2))
  return wings + rod('M0-8V40', 4, PAINT.violet, 2) + inked(oval(0, -12, 6), PAINT.violet, 2)
}

function shallows(): string {
  return layers(
    each(
      [
        [400, 570, 0.5],
        [470, 590, 0.4],
        [1060, 800, 0.8],
        [800, 860, 1],
        [1180, 950, 1.3],
        [720, 960, 1.2],
        [1300, 870, 0.9],
      ] as const,
      ([x, y, scale]) => place(x, y, lilyPad(), { scale, mirrored: x > 1000 }),
    ),
    place(330, 590, waterLily(PAINT.pink), { scale: 0.62 }),
    place(1170, 730, waterLily(PAINT.white), { scale: 0.7 }),
    place(960, 910, waterLily(PAINT.pink), { scale: 1.35 }),
    place(340, 730, boulder(), { scale: 0.7 }),
    grassBank(3, [-20, 930, 330, 970], bulrushes(), 1.45),
    grassBank(7, [-20, 1000, 470, 1030], tussock(PAINT.leaf, 4), 1.1),
    grassBank(5, [1390, 1000, 1620, 1040], bulrushes(), 1.5),
  )
}

function moonPath(): string {
  return (
    glow(oval(980, 510, 110, 80), '#fff6cf', 0.4) +
    scatter(26, [900, 448, 1040, 590], ({ x, y, nearness, between }) =>
      line(
        `M${970 + (x - 980) * (0.4 + nearness)} ${y}h${between(10, 44)}`,
        3,
        luminous('#fff6cf'),
        0.9 - nearness * 0.5,
      ),
    )
  )
}

export function lake(daylight: Daylight): string {
  return layers(
    sky(daylight, SHORE, [980, 150]),
    clouds(cloud(daylight), [1330, 290, 0.85], [720, 320, 0.55], [690, 110, 0.4]),
    byDay(daylight, birds(1120, 210)),
    lit(daylight, farShore(), water(daylight), beach()),
    atNight(daylight, moonPath(), lightPool(760, 680, 600, 170)),
    lit(daylight, jetty(daylight), willow(), shallows()),
    byDay(daylight, place(1290, 520, dragonfly(), { turn: -50, scale: 0.8 })),
    atNight(daylight, lightPool(1430, 620, 200, 70), fireflies(22, [40, 380, 540, 900])),
  )
}
