import { downwards, fill, glow, inked, lightPool, line, outwards, solid } from '../kit/brush'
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
import { clipped, each, layers, place } from '../kit/svg'
import { motes, paintedSky } from '../parts/air'
import { bush } from '../parts/foliage'
import { grassBank, tussock } from '../parts/grass'
import { hill } from '../parts/land'
import { basaltColumn, crag, crystals, rockTable, scree } from '../parts/rocks'
import { cloudIn, clouds, stars, sun } from '../parts/sky'
import { roundTree } from '../parts/trees'

const SKY = {
  day: ['#8a7fdc', '#ffab94', '#ffe6a0'],
  night: ['#221a52', '#54307c', '#d8605c'],
} as const
const SMOKE = {
  day: ['#ffe6d0', '#e8b0b8', '#b98cb8'],
  night: ['#8c66a8', '#6a4a90', '#b0587c'],
} as const
const AIR = '#ffc4a0'
const CLAY = '#d9825f'
const BASALT = '#75587f'
const [LAVA, HOT] = [luminous('#ff7038'), luminous('#ffd75e')]

const BOLT = 'M430 226l-24 44l22 10l-34 40l12 8l-16 24M428 280l30 22l-6 14l22 22'

function molten(path: string, width: number): string {
  return (
    line(path, width * 2.6, LAVA, 0.22) + line(path, width, LAVA) + line(path, width * 0.36, HOT)
  )
}

function volcano(): string {
  const cone = 'M-420 0Q-170-90-74-270L-44-262L-10-272L30-260L68-272Q170-90 440 0V60H-420Z'
  return layers(
    glow(oval(0, -280, 190, 150), '#ff9a4a', 0.9),
    clipped(
      cone,
      fill(cone, '#96608c'),
      fill('M30-270L50-170L30-130L110-40L90 60H450V-280Z', shade('#96608c')),
      fill('M-74-270L-110-150L-190-60L-170-50L-84-130ZM-20-200L-70-60L-40-80Z', tint('#96608c')),
      fill('M-440-130H440V60H-440Z', downwards([0, AIR, 0], [0.8, AIR, 0.7])),
      fill(
        'M-90-280H90L74-240Q60-222 48-244Q30-206 14-240Q-10-220-24-242Q-50-214-58-244L-90-236Z',
        LAVA,
      ),
      molten('M-40-256Q-44-200-76-160T-110-80T-190 20', 12),
      molten('M30-254Q44-200 80-160T120-70T190 20M62-180Q40-130 56-96T40 20', 8),
      line('M-74-270L-44-262L-10-272L30-260L68-272', 14, HOT),
    ),
  )
}

function mesas(): string {
  const range =
    'M-20 500V380H60L84 320H200L226 390L300 400L322 352H420L450 420L560 440L580 404H640L670 456L900 470L1400 440L1430 360H1560L1620 420V500Z'
  return clipped(
    range,
    fill(range, CLAY),
    line('M0 352H1600M0 404H1600M0 440H1600', 12, shade(CLAY, 0.6)),
    fill(range, downwards([0, AIR, 0], [1, AIR, 0.7])),
  )
}

function lavaRiver(): string {
  const river = 'M-20 528Q240 500 500 520T1000 508T1620 520V600H-20Z'
  return layers(
    hill('M-20 486Q300 462 640 488T1620 474', shade(CLAY, 0.6)),
    hazy(
      0.25,
      scatter(9, [220, 494, 1400, 504], ({ x, y, between }) =>
        place(x, y, crag(BASALT, 80, 36, 0), { scale: between(0.4, 1) }),
      ),
      AIR,
    ),
    glow(oval(800, 530, 1000, 100), '#ffa040', 0.6),
    inked(river, downwards([0, HOT], [0.6, LAVA]), 5, shade(BASALT, 0.4)),
    scatter(20, [0, 530, 1600, 560], ({ x, y, index }) =>
      index % 3
        ? line(`M${x} ${y}q20-6 44 0t36 0`, 3.5, luminous('#fff2b0'))
        : inked(`M${x} ${y}l14-8h34l16 8l-20 6h-28Z`, BASALT, 3, LAVA),
    ),
  )
}

function fissure(): string {
  const gap =
    'M310 572L356 616L326 652L400 700L378 748L470 806L456 872L540 960L474 868L492 816L600 822L494 796L406 742L426 702L470 684L416 686L362 648L392 614L362 572Z'
  return (
    line(gap, 22, LAVA, 0.18) +
    inked(gap, downwards([0, LAVA], [0.3, HOT], [1, LAVA]), 3.5, shade(BASALT))
  )
}

function ledge(): string {
  const edge = 'M-20 560L200 552L380 574L560 566L760 580L980 568L1180 578L1380 556L1620 564'
  return layers(
    hill(
      edge,
      CLAY,
      fill(oval(800, 670, 620, 170), outwards([0.3, '#ffd9a0', 0.85], [1, '#ffd9a0', 0])),
      fill('M0 740H1600V1000H0Z', downwards([0, BASALT, 0], [1, BASALT, 0.85])),
    ),
    line(edge, 4, shade(BASALT)),
    scree(40, [0, 590, 1600, 960], CLAY),
    place(0, 0, fissure()),
    place(1540, 90, fissure(), { mirrored: true, scale: 0.85 }),
    rockTable('#c9a8bc'),
  )
}

function crags(): string {
  const columns = [
    [30, 600, 380],
    [116, 606, 300],
    [204, 612, 190],
    [-4, 680, 250],
    [84, 690, 170],
    [172, 690, 90],
    [1580, 610, 330],
    [1494, 616, 220],
    [1600, 710, 190],
    [1514, 716, 100],
  ] as const
  const dryGrass = tussock('#e8b04a', 4)
  return layers(
    place(1370, 620, roundTree('#f0604a', 4), { scale: 0.95 }),
    each(columns, ([x, y, height]) => place(x, y, basaltColumn(BASALT, height))),
    place(116, 304, crystals(PAINT.yellow), { scale: 0.5 }),
    place(280, 660, bush(PAINT.orange, 4, PAINT.yellow), { scale: 0.7 }),
    place(1420, 740, crystals(PAINT.yellow), { scale: 0.6, turn: -8 }),
    place(1400, 752, crag(BASALT, 130, 46, 4)),
    grassBank(2, [440, 596, 520, 610], dryGrass, 0.4),
    grassBank(2, [1100, 596, 1180, 610], dryGrass, 0.4),
    place(130, 900, bush('#f0604a', 4, PAINT.yellow), { scale: 1.35 }),
    place(1490, 930, bush(PAINT.orange, 4, PAINT.red), { scale: 1.35 }),
    grassBank(5, [0, 980, 420, 1020], dryGrass, 1.1),
    grassBank(5, [1200, 990, 1620, 1020], dryGrass, 1.1),
    place(330, 1020, crag(BASALT, 260, 110)),
    place(820, 1030, crag(BASALT, 300, 80)),
    place(1260, 1020, crag(BASALT, 220, 100)),
  )
}

function weather(daylight: Daylight): string {
  const [, smoke] = SMOKE[daylight]
  const plume = [
    [1130, 186, 40],
    [1166, 140, 58],
    [1236, 96, 80],
    [1350, 56, 108],
    [1510, 30, 130],
  ] as const
  return layers(
    each(plume.toReversed(), ([x, y, radius]) =>
      solid(scalloped(x, y, radius, radius * 0.68, 9), smoke, { outline: 0, depth: radius / 5 }),
    ),
    glow(oval(410, 300, 130), daylight === 'day' ? '#8a7fdc' : '#fff3a8', 0.7),
    line(BOLT, 14, HOT, 0.35),
    line(BOLT, 4.5, luminous('#fffbe0')),
    clouds(cloudIn(SMOKE[daylight]), [420, 240, 0.85], [150, 170, 0.7], [860, 130, 0.42]),
  )
}

export function ridge(daylight: Daylight): string {
  const land = layers(
    hazy(0.3, mesas(), AIR),
    place(1120, 480, volcano()),
    lavaRiver(),
    ledge(),
    crags(),
  )
  return layers(
    paintedSky(SKY[daylight], 470),
    byDay(daylight, sun(700, 190, 48, '#ffe6a0')),
    atNight(daylight, stars(90, [0, 0, 1600, 340])),
    weather(daylight),
    daylight === 'day' ? land : graded(land, [0.52, 0.38, 0.5], [0.04, 0.02, 0.15]),
    atNight(daylight, lightPool(800, 650, 620, 170)),
    motes(22, [60, 300, 560, 860], '#ff9a4a'),
    motes(26, [1020, 140, 1560, 860], '#ff9a4a'),
  )
}
