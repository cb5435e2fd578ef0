import { fill, lightPool } from '../kit/brush'
import { atNight, byDay, hazy, lit, PAINT, tint, type Daylight } from '../kit/colour'
import { each, layers, place, repeat } from '../kit/svg'
import { airBalloon, bellTower, cottage, sailingBoat, signpost, windmill } from '../parts/buildings'
import { butterfly, flowerDrifts, toadstools, wildFlowers } from '../parts/flowers'
import { bush, canopy, fir, greatTrunk, leafFan, roundTree, trailingVine } from '../parts/foliage'
import { grassBank, seedHead, turf, tussock } from '../parts/grass'
import {
  bareEarth,
  boulder,
  fence,
  field,
  hill,
  lake,
  mountains,
  pebbles,
  treeLine,
  winding,
} from '../parts/land'
import { lantern } from '../parts/lights'
import { birds, cloud, clouds, fireflies, sky } from '../parts/sky'

function farCountry(): string {
  const shore =
    'M-20 532Q140 512 330 520Q520 516 590 540Q620 556 520 570Q470 580 500 596Q480 630 260 640H-20Z'
  return layers(
    hazy(0.45, mountains([60, 500, 0.62], [480, 500, 0.5], [790, 490, 0.62], [1420, 490, 1.1])),
    hazy(0.1, mountains([1060, 500, 1.15], [270, 510, 0.62])),
    hazy(0.52, hill('M-20 480Q120 452 300 488T640 478T1100 470T1620 450', PAINT.leaf)),
    hazy(
      0.45,
      treeLine([-10, 505], [330, 510], PAINT.pine, 0.6) +
        treeLine([520, 506], [1000, 490], PAINT.pine, 0.55),
    ),
    hazy(0.3, hill('M-20 508Q300 500 560 512T1100 490T1620 510', PAINT.grass)),
    hazy(
      0.1,
      lake(shore, [0, 530, 520, 620]) +
        place(250, 572, sailingBoat(), { scale: 0.72 }) +
        place(410, 544, sailingBoat(), { scale: 0.4 }),
    ),
  )
}

function windmillHill(daylight: Daylight): string {
  const fields = layers(
    field(
      'M930 560Q1080 540 1200 556L1240 640Q1080 620 930 650Q950 600 930 560Z',
      PAINT.yellow,
      [900, 530],
    ),
    field('M1200 556Q1400 570 1620 540V640Q1400 660 1240 640Z', '#c6a9f2', [1220, 530]),
    field('M930 650Q1080 620 1240 640L1300 760H860Z', PAINT.lime, [880, 610]),
    field(
      'M700 622Q800 596 900 610Q910 650 870 720L640 730Q740 670 700 622Z',
      PAINT.yellow,
      [640, 580],
    ),
  )
  return layers(
    hill(
      'M-20 700Q300 680 480 612T860 536T1300 550T1620 530',
      PAINT.grass,
      fields,
      fill(
        winding(
          [560, 760, 40],
          [640, 680, 28],
          [560, 644, 19],
          [680, 600, 13],
          [800, 578, 9],
          [862, 550, 6],
        ),
        PAINT.earth,
      ),
    ),
    treeLine([930, 650], [1250, 634], PAINT.leaf, 0.55),
    place(866, 552, windmill(daylight), { scale: 0.66 }),
    place(960, 552, fir(), { scale: 0.26 }) +
      place(770, 552, roundTree(PAINT.leaf), { scale: 0.22 }),
    place(628, 572, bellTower(daylight), { scale: 0.56 }),
    place(690, 574, cottage(daylight, PAINT.blue), { scale: 0.46 }),
    place(566, 600, cottage(daylight, PAINT.red), { scale: 0.54 }),
    place(500, 622, roundTree(PAINT.pink), { scale: 0.24 }),
    place(440, 660, cottage(daylight, PAINT.orange), { scale: 0.6 }),
    place(742, 640, cottage(daylight, PAINT.red), { scale: 0.58 }),
    place(812, 640, roundTree(PAINT.leaf), { scale: 0.24 }),
  )
}

function orchardHill(): string {
  const rows = field('M-20 630Q180 620 400 700L300 780H-20Z', '#c6a9f2', [-20, 600])
  return layers(
    hill('M-20 612Q160 600 340 668T700 750H1620', PAINT.grass, rows),
    each(
      [
        [60, 622, 0.42],
        [124, 630, 0.32],
      ] as const,
      ([x, y, scale]) => place(x, y, fir(PAINT.pine, 4), { scale }),
    ),
    place(330, 690, roundTree(PAINT.leaf, 3), { scale: 0.36 }),
  )
}

function foreground(): string {
  const path = winding(
    [1230, 1060, 190],
    [1090, 900, 120],
    [930, 790, 80],
    [700, 748, 52],
    [590, 716, 40],
  )
  return layers(
    hill(
      'M-20 716Q260 700 560 730T1100 724T1620 690',
      tint(PAINT.grass, 0.2),
      turf(150, [0, 735, 1600, 1000]),
      flowerDrifts(44, [0, 745, 1600, 960], 1.15),
      bareEarth(path, pebbles(30, [640, 730, 1360, 1000])),
    ),
    fence([-10, 770, 100], [100, 760, 94], [205, 752, 86], [300, 748, 78]),
    place(935, 752, bush(PAINT.leaf, 4, PAINT.white), { scale: 0.6 }),
    place(1570, 900, greatTrunk(), { mirrored: true, scale: 1.25 }),
    place(1250, 130, trailingVine(90, PAINT.pink)),
    canopy(
      [
        [1580, 230, 150, 0.9],
        [1400, 150, 130, 0.7],
        [1250, 70, 110, 0.4],
        [1560, 80, 150],
        [1380, 10, 140],
        [1170, -20, 100],
      ],
      '#ffb3d1',
      6,
    ),
  )
}

function verge(): string {
  const grass = tussock(PAINT.leaf, 4)
  return layers(
    place(70, 880, boulder(), { scale: 1.1 }),
    place(160, 900, toadstools(), { scale: 0.8 }),
    grassBank(4, [0, 950, 150, 990], seedHead(150, 3), 1),
    grassBank(5, [-20, 960, 240, 1010], grass, 1.05),
    wildFlowers(6, [10, 990, 290, 1040], 1),
    grassBank(11, [240, 1015, 1040, 1040], grass, 0.75),
    wildFlowers(7, [330, 1040, 1000, 1060], 0.8),
    grassBank(5, [1400, 930, 1620, 1010], grass, 1.1),
    wildFlowers(6, [1400, 980, 1600, 1040], 1),
    place(10, 1030, leafFan(PAINT.pine), { scale: 1.1, turn: 20 }),
  )
}

export function title(daylight: Daylight): string {
  const petal = fill('M0 0Q-9-10 0-16Q9-10 0 0Z', '#ffd0e2')
  return layers(
    sky(daylight, 500, daylight === 'day' ? [70, 70] : [985, 140]),
    clouds(
      cloud(daylight),
      [110, 440, 0.9],
      [620, 450, 1],
      [1260, 380, 1.1],
      [900, 400, 0.55],
      [720, 70, 0.45],
    ),
    byDay(daylight, birds(470, 380)),
    lit(
      daylight,
      hazy(
        0.12,
        place(
          ...(daylight === 'day' ? ([1000, 140] as const) : ([90, 300] as const)),
          airBalloon(daylight),
          { scale: 0.62, turn: 4 },
        ),
      ),
      farCountry(),
      hazy(0.16, windmillHill(daylight)),
      hazy(0.06, orchardHill()),
      foreground(),
      place(120, 800, signpost(), { scale: 0.9 }),
      repeat(9, (index) =>
        place(1180 - index * 28, 190 + ((index * 53) % 110) + index * 12, petal, {
          turn: index * 67,
        }),
      ),
    ),
    atNight(daylight, lightPool(480, 840, 560, 150)),
    lit(daylight, atNight(daylight, place(170, 668, lantern(daylight), { scale: 0.62 })), verge()),
    byDay(daylight, place(250, 800, butterfly(PAINT.orange), { turn: 20, scale: 0.8 })),
    atNight(daylight, fireflies(34, [40, 640, 1560, 960])),
  )
}
