import { downwards, fill, glow, inked, line, outwards, rod, solid } from '../kit/brush'
import {
  atNight,
  byDay,
  graded,
  hazy,
  luminous,
  PAINT,
  shade,
  tint,
  type Daylight,
} from '../kit/colour'
import { scatter } from '../kit/scatter'
import { oval, scalloped } from '../kit/shapes'
import { clipped, each, layers, place, repeat } from '../kit/svg'
import { mist, motes, paintedSky } from '../parts/air'
import { lupin } from '../parts/flowers'
import { canopy, leafFan } from '../parts/foliage'
import { bulrushes, distantGrass, grassBank, turf, tussock } from '../parts/grass'
import { treeLine } from '../parts/land'
import { halo, lampGlass, lantern } from '../parts/lights'
import { crag } from '../parts/rocks'
import { moon, stars, sun } from '../parts/sky'
import { glowcaps, lilyPad, reflected, ripples, waterLily } from '../parts/wetland'

const SKY = {
  day: ['#9a8fdc', '#c8c0e8', '#e4f5c8'],
  night: ['#1f1a52', '#403886', '#5f9aa8'],
} as const
const FOG = '#c9d6dc'
const BARK = '#7a6288'
const MOSS = '#8fbf6a'
const LEAVES = '#4f9488'
const SHORE = 480

/** A crooked tree 700 tall on stilt roots, hung with moss, standing on the origin. */
function swampTree(outline: number): string {
  const trunk =
    'M-150 6Q-110-90-56-130Q-20-220-64-320Q-96-420-60-520L-130-640H-60L-10-560L20-660H80L30-470Q110-500 190-480Q260-470 300-560L322-550Q290-430 186-440Q90-450 40-380Q30-320 56-250Q70-180 66-130Q130-90 170 8Q146 20 126 6Q96-50 50-64Q54-20 66 14Q34 30 2 16Q12-40-14-62Q-70-60-100 8Q-126 20-150 6Z'
  const grain =
    line(
      'M-20-130Q14-220-20-320T-24-500M30-140Q40-200 20-260M-70-100q-30 24-50 70M80-90q36 30 54 70',
      5,
      shade(BARK, 1.2),
    ) + fill(scalloped(-60, -170, 46, 60, 9), MOSS)
  const beard = solid(
    'M-20-14Q-32 40-20 96Q-12 80-10 60Q-8 130 2 160Q12 120 12 70Q18 90 22 104Q32 40 22-12Q12-34 0-22Q-12-36-20-14Z',
    '#b4d6a8',
    { outline: outline * 0.6, depth: 7 },
  )
  return layers(
    solid(trunk, BARK, { outline, depth: 24, detail: grain }),
    each(
      [
        [120, -464, 0.7],
        [214, -456, 1],
        [330, -560, 0.9],
        [-110, -520, 1.1],
        [400, -600, 0.6],
      ] as const,
      ([x, y, scale]) => place(x, y, beard, { scale }),
    ),
    canopy(
      [
        [-110, -570, 110, 0.8],
        [300, -610, 110, 0.6],
        [150, -600, 105, 0.4],
        [10, -640, 120],
        [380, -690, 95, 0.2],
        [210, -710, 115],
        [-110, -700, 110],
      ],
      LEAVES,
      outline,
    ),
  )
}

function stiltHut(daylight: Daylight): string {
  return layers(
    rod('M-50 0l6-70M50 0l-6-70M0 4V-70M-48-14L46-56', 7, BARK, 3),
    solid('M-56-66L-62-150H58L54-66Z', PAINT.wood, {
      outline: 3.5,
      detail: line('M-62-88H60M-62-110H60M-62-132H60', 2, shade(PAINT.wood)),
    }),
    rod('M-76-64H74', 8, BARK, 3),
    inked('M-40-70V-112a15 15 0 0 1 30 0V-70Z', shade(BARK), 3),
    inked(oval(24, -110, 14), lampGlass(daylight, PAINT.yellow), 3),
    solid(
      'M-88-138Q-30-170-10-230Q6-258 40-246Q18-236 22-214Q40-166 86-142Q0-124-88-138Z',
      PAINT.violet,
      { outline: 3.5 },
    ),
    line(oval(0, 2, 76, 9), 2.5, '#dcf5dc', 0.7),
    halo(daylight, 24, -110, 80),
  )
}

function drownedWood(): string {
  const tree = swampTree(0)
  return layers(
    hazy(0.7, treeLine([-20, 460], [1620, 460], LEAVES, 2.2), FOG),
    hazy(
      0.7,
      place(600, SHORE, tree, { scale: 0.3 }) +
        place(1010, SHORE, tree, { scale: 0.27, mirrored: true }),
      FOG,
    ),
    hazy(
      0.48,
      place(370, SHORE + 6, tree, { scale: 0.46 }) +
        place(1340, SHORE + 6, tree, { scale: 0.5, mirrored: true }),
      FOG,
    ),
  )
}

function mire(daylight: Daylight): string {
  const surface = `M0 ${SHORE}H1600V1000H0Z`
  const bubble =
    line(oval(0, 0, 24, 6), 2.5, '#e6d6ff', 0.7) +
    inked('M-14 0a14 15 0 0 1 28 0q-14 6-28 0Z', '#c79bf0', 2.5) +
    fill(oval(-5, -8, 3), PAINT.white)
  return layers(
    fill(surface, downwards([0, '#b9dcc0'], [0.3, '#6fa6a8'], [1, '#5a4f9c'])),
    clipped(surface, reflected(SHORE, drownedWood())),
    hazy(0.45, grassBank(26, [0, 484, 1600, 494], distantGrass(MOSS), 0.28), FOG),
    ripples(36, [0, 510, 1600, 980], '#dcf5dc'),
    hazy(0.1, place(1170, 540, stiltHut(daylight)), FOG),
    scatter(9, [60, 760, 1540, 920], ({ x, y, nearness }) =>
      place(x, y, lilyPad('#7fb070'), { scale: 0.6 + nearness * 0.5 }),
    ),
    scatter(11, [380, 770, 1300, 950], ({ x, y, between }) =>
      place(x, y, bubble, { scale: between(0.6, 1.3) }),
    ),
    each(
      [
        [470, 560],
        [510, 574],
        [1090, 590],
      ] as const,
      ([x, y]) => place(x, y, bubble, { scale: 0.7 }),
    ),
  )
}

function hummock(x: number, y: number, radiusX: number, radiusY: number): string {
  const top = oval(x, y, radiusX, radiusY)
  return layers(
    line(oval(x, y + 20, radiusX + 26, radiusY + 8), 3, '#dcf5dc', 0.6),
    place(0, 16, inked(top, shade(BARK, 0.4))),
    solid(top, MOSS, { outline: 4, depth: 9 }),
    fill(
      oval(x, y, radiusX * 0.85, radiusY * 0.8),
      outwards([0.4, tint(MOSS, 1.6)], [1, tint(MOSS, 1.6), 0]),
    ),
    repeat(9, (index) =>
      place(
        x + (index - 4) * radiusX * 0.23,
        y + 10 + radiusY * Math.sqrt(1 - ((index - 4) * 0.23) ** 2),
        inked(scalloped(0, -4, 26, 10, 7), MOSS, 2.5, shade(MOSS, 2)),
        { scale: 0.9 + ((index * 7) % 5) / 8 },
      ),
    ),
    turf(14, [x - radiusX * 0.75, y - radiusY * 0.5, x + radiusX * 0.75, y + radiusY * 0.6], MOSS),
  )
}

function banks(daylight: Daylight): string {
  const sedge = tussock('#5f9a80', 4)
  const stone = line(oval(0, 4, 40, 9), 2.5, '#dcf5dc', 0.6) + crag('#9a94b8', 58, 22, 3.5)
  return layers(
    each(
      [
        [366, 704],
        [428, 684],
        [476, 712],
      ] as const,
      ([x, y]) => place(x, y, stone),
    ),
    hummock(800, 668, 300, 64),
    hummock(90, 690, 230, 50),
    hummock(1500, 700, 240, 50),
    place(110, 690, swampTree(6)),
    place(1530, 706, swampTree(5), { mirrored: true, scale: 1.16, turn: 4 }),
    line('M1400 180v110', 3),
    place(1400, 286, lantern(daylight), { scale: 0.7 }),
    grassBank(2, [1010, 636, 1070, 660], bulrushes(), 0.66),
    grassBank(2, [540, 636, 590, 650], sedge, 0.4),
    place(250, 700, glowcaps('#8ff0dc'), { scale: 1.05 }),
    place(1340, 716, glowcaps('#e6a8ff'), { scale: 1.45 }),
    place(1170, 740, waterLily(PAINT.violet), { scale: 0.75 }),
    grassBank(4, [0, 930, 300, 980], lupin('#d98cf0'), 1.2),
    grassBank(4, [1320, 950, 1620, 990], bulrushes(), 1.6),
    place(400, 985, glowcaps('#e6a8ff'), { scale: 1.2 }),
    grassBank(17, [-20, 1015, 1620, 1045], sedge, 1),
    place(50, 1040, leafFan(LEAVES), { scale: 1.2, turn: 14 }),
  )
}

function wisp(): string {
  return layers(
    glow(oval(0, -6, 64), '#9ff5e6', 0.75),
    fill('M0 14C-22 12-16-12-4-20Q4-28 0-40C22-24 24 12 0 14Z', luminous('#b8fff0')),
    fill(oval(1, 2, 7, 9), luminous(PAINT.white)),
  )
}

export function marsh(daylight: Daylight): string {
  const land = layers(
    drownedWood(),
    mire(daylight),
    mist(9, [0, 450, 1600, 560], '#f0f5ec'),
    banks(daylight),
    mist(5, [0, 780, 1600, 900], '#d6d0f5'),
  )
  return layers(
    paintedSky(SKY[daylight], SHORE),
    byDay(daylight, sun(930, 170, 40, '#f4f8d8')),
    atNight(daylight, stars(70, [400, 0, 1200, 320]), moon(930, 160, 62)),
    daylight === 'day' ? land : graded(land, [0.48, 0.58, 0.54], [0.03, 0.01, 0.15]),
    atNight(daylight, glow(oval(800, 664, 380, 110), '#c8ffd8', 0.4)),
    each(
      [
        [440, 440, 1],
        [520, 370, 0.6],
        [1300, 470, 0.85],
        [1060, 330, 0.55],
      ] as const,
      ([x, y, scale]) => place(x, y, wisp(), { scale }),
    ),
    motes(daylight === 'day' ? 14 : 40, [40, 320, 1560, 900], '#c8ff9a'),
  )
}
