import {
  downwards,
  fill,
  glow,
  inked,
  lightPool,
  line,
  outwards,
  rod,
  shadow,
  solid,
} from '../kit/brush'
import { graded, hazy, luminous, PAINT, shade, tint, type Daylight } from '../kit/colour'
import { scatter } from '../kit/scatter'
import { FULL_FRAME, oval, slab } from '../kit/shapes'
import { clipped, each, layers, place, repeat } from '../kit/svg'
import { motes } from '../parts/air'
import { trailingVine } from '../parts/foliage'
import { lantern } from '../parts/lights'
import { crag, crystals, glowingCrystals, rockTable, scree } from '../parts/rocks'
import { beam } from '../parts/timber'
import { glowcaps, ripples } from '../parts/wetland'

const ROCK = '#7d6fb0'
const FLOOR = '#a793c2'
const DEPTHS = '#6cc8e6'
const [AQUA, AMETHYST, ROSE] = ['#7fe3f0', '#cf9bff', '#ff9ec4']

/** A stalagmite 200 tall, standing on the origin. Turned over, it is a stalactite. */
function spike(colour: string, outline: number): string {
  const rings = line('M-30-50q26 12 58-2M-20-104q18 9 38-2M-12-150q10 6 22 0', 3, shade(colour))
  return solid(
    'M-48 4Q-30-20-27-54Q-18-70-17-108Q-10-130-7-184Q0-212 7-184Q12-130 18-110Q20-70 29-52Q32-20 50 4Q0 16-48 4Z',
    colour,
    { outline, depth: 14, detail: rings },
  )
}

/** One arch of the tunnel, as seen from inside: rock all round an opening with a toothed roof. */
function arch(colour: string, outline: number): string {
  const wall =
    'M-1700-1200H1700V200H700L660 20L690-90L620-200L630-310L520-400L470-480L320-510L200-570L20-550L-160-580L-320-510L-460-490L-530-390L-640-320L-620-190L-690-100L-670 30L-720 200H-1700Z'
  const facets = each([1, -1], (side) =>
    place(
      0,
      0,
      fill(
        'M630-310L760-380L800-220L690-90L620-200ZM470-480L520-620L680-520L520-400ZM200-570L250-700L400-640L320-510Z',
        tint(colour, 0.5),
      ) + line('M690-90l120 30l60-50M760-380l90-60M680-520l100-20M720 40l130 20', 4, shade(colour)),
      { mirrored: side < 0 },
    ),
  )
  const teeth = each(
    [
      [-560, -400, 0.8],
      [-440, -520, 1.1],
      [-340, -530, 0.6],
      [-230, -570, 0.5],
      [250, -570, 0.55],
      [380, -520, 0.95],
      [480, -490, 0.6],
      [580, -380, 0.7],
    ] as const,
    ([x, y, scale]) => place(x, y, spike(colour, outline), { scale, turn: 180, mirrored: true }),
  )
  return teeth + solid(wall, colour, { outline, depth: 20, detail: facets })
}

function grotto(): string {
  const pool = 'M0 490H1600V640H0Z'
  return layers(
    fill(FULL_FRAME, DEPTHS),
    glow(oval(800, 420, 300, 220), '#e6fff6', 0.9),
    hazy(0.62, place(820, 470, arch(ROCK, 0), { scale: 0.36 }), DEPTHS),
    fill(pool, downwards([0, '#b5f7f0'], [0.25, luminous('#6fd6e6')], [0.7, luminous('#3f9fd8')])),
    hazy(0.38, place(780, 410, arch(ROCK, 0), { scale: 0.55, mirrored: true }), DEPTHS),
    hazy(
      0.3,
      each(
        [
          [520, 0.6],
          [575, 0.36],
          [1060, 0.7],
          [1005, 0.34],
        ] as const,
        ([x, scale]) => place(x, 512, spike(ROCK, 0), { scale }),
      ),
      DEPTHS,
    ),
    ripples(22, [440, 504, 1180, 570]),
    hazy(0.14, place(800, 520, arch(ROCK, 3), { scale: 0.8 }), DEPTHS),
  )
}

function floor(): string {
  const ground =
    'M-20 560L300 548L440 566L560 584L800 576L1040 586L1180 562L1320 548L1620 560V1010H-20Z'
  return layers(
    inked(
      ground,
      downwards([0, FLOOR], [0.4, shade(FLOOR, 0.8)], [1, shade(ROCK, 1.6)]),
      4,
      shade(ROCK),
    ),
    clipped(
      ground,
      fill(oval(800, 670, 600, 170), outwards([0.3, '#f0dcd0', 0.8], [1, '#f0dcd0', 0])),
    ),
    scatter(12, [0, 760, 1600, 960], ({ x, y }) =>
      line(`M${x} ${y}l40 8l26-10l44 6m-70 4l-10 16`, 3, shade(ROCK, 1.4), 0.6),
    ),
    scree(44, [0, 590, 1600, 960], FLOOR),
    rockTable('#dcc8d2'),
  )
}

function mine(): string {
  const wheel = inked(oval(0, 0, 20), shade(ROCK, 1.5)) + inked(oval(0, 0, 6), PAINT.yellow, 3)
  const cart = layers(
    shadow(8, 18, 110, 14),
    place(-30, -76, crystals(PAINT.yellow), { scale: 0.5, turn: -12 }),
    place(34, -76, crystals(ROSE), { scale: 0.42, turn: 14 }),
    solid('M-84-84H84L66-6H-66Z', '#d9805c', {
      detail: line('M-30-84l4 80M30-84l-4 80', 4, shade('#d9805c', 1.4)),
    }),
    solid(slab(-92, -94, 184, 18), PAINT.stone, { outline: 4, depth: 4 }),
    each([-42, 42], (x) => place(x, 0, wheel)),
  )
  return layers(
    inked('M1330 640V370H1560V640Z', downwards([0, '#2f2858'], [1, '#4a3f7c'])),
    each([1344, 1584], (x) => place(x, 370, beam(280, 36, PAINT.wood), { turn: 90 })),
    place(1284, 350, beam(330, 40, PAINT.wood), { turn: -2 }),
    repeat(9, (sleeper) => rod(`M${1290 + sleeper * 40} 706l-16 30`, 9, PAINT.bark, 3)),
    rod('M1270 712H1620M1260 728H1620', 5, PAINT.stone, 3),
    place(1262, 734, crag(ROCK, 70, 46, 4)),
    place(1380, 706, cart, { scale: 0.9 }),
    place(1440, 382, lantern('night'), { scale: 0.8 }),
  )
}

/** Boulders bedded in the nearest wall, with gems showing between them. */
function wallStones(): string {
  const stone = shade(ROCK, 0.5)
  const gem = (colour: string): string =>
    glow(oval(0, 0, 46), colour, 0.6) +
    inked('M0-16L12-4L6 14H-8L-13-2Z', luminous(colour), 3) +
    fill('M0-13L-10-2L-1 1Z', luminous(PAINT.white))
  const side = layers(
    each(
      [
        [30, 130, 230, 130],
        [220, 70, 200, 100],
        [10, 290, 210, 150],
        [150, 190, 130, 80],
        [20, 450, 190, 150],
        [400, 30, 150, 60],
      ] as const,
      ([x, y, width, height]) =>
        place(x, y, hazy(0.45, crag(stone, width, height, 3), shade(ROCK, 0.8)), {
          turn: x / 8 + 12,
        }),
    ),
    each(
      [
        [130, 110, AQUA],
        [300, 96, PAINT.yellow],
        [130, 260, ROSE],
        [60, 320, AQUA],
      ] as const,
      ([x, y, colour]) => place(x, y, gem(colour), { turn: x }),
    ),
  )
  return place(0, 0, side) + place(1620, -30, side, { mirrored: true })
}

function treasures(): string {
  const dark = shade(ROCK, 1.4)
  return layers(
    place(450, 580, glowingCrystals(ROSE, ROCK), { scale: 0.6 }),
    place(1170, 590, glowingCrystals(AQUA, ROCK), { scale: 0.8 }),
    place(180, 690, glowingCrystals(AMETHYST, ROCK), { scale: 1.75, turn: 5 }),
    place(380, 716, glowcaps('#8ff0dc'), { scale: 0.66 }),
    place(40, 1010, spike(dark, 4), { scale: 1.7 }),
    place(340, 950, glowingCrystals(AQUA, dark), { scale: 1.05, turn: 10 }),
    place(170, 1010, crag(dark, 280, 130)),
    place(560, 1020, crag(dark, 240, 70)),
    place(1130, 1020, crag(dark, 260, 90)),
    place(1500, 980, glowingCrystals(ROSE, dark), { scale: 1.3, turn: -12 }),
    place(1360, 1020, spike(dark, 5), { scale: 0.9 }),
  )
}

/** A gap in the roof, and the shaft of sun or moon that falls through it. */
function skylight(daylight: Daylight): string {
  const light = daylight === 'day' ? '#fff6c8' : '#c9d8ff'
  const shaft = downwards([0, light, 0.3], [0.7, light, 0.08], [1, light, 0])
  return layers(
    inked('M670-10L690 14L760 30L850 24L890-10Z', daylight === 'day' ? '#bfeaff' : '#363c8e', 5),
    each(['M690 14L760 30L850 24L1090 690H520Z', 'M750 28h50L880 690H680Z'], (ray) =>
      fill(ray, shaft),
    ),
    motes(20, [620, 80, 1000, 520], light),
  )
}

export function caves(daylight: Daylight): string {
  const cavern = layers(
    grotto(),
    floor(),
    clipped(
      'M0 0H1600V650L1400 630H200L0 660Z',
      place(800, 620, arch(shade(ROCK, 0.8), 6), { mirrored: true }),
    ),
    wallStones(),
    place(670, 0, trailingVine(130)),
    place(900, 0, trailingVine(90)),
    mine(),
    treasures(),
  )
  return layers(
    daylight === 'day' ? cavern : graded(cavern, [0.52, 0.56, 0.66], [0.02, 0.02, 0.12]),
    skylight(daylight),
    glow(oval(800, 664, 330, 74), '#e6f0ff', 0.3),
    lightPool(1420, 560, 240, 220),
    motes(16, [60, 300, 520, 800], AMETHYST),
    motes(12, [1080, 240, 1300, 620], AQUA),
  )
}
