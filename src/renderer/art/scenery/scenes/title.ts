import { fill, lightPool, line } from '../kit/brush'
import { atNight, byDay, hazy, lit, PAINT, tint, type Daylight } from '../kit/colour'
import { scatter } from '../kit/scatter'
import { oval } from '../kit/shapes'
import { each, layers, place, repeat } from '../kit/svg'
import { airBalloon, bellTower, cottage, sailingBoat, signpost, windmill } from '../parts/buildings'
import { butterfly, flowerDrifts, toadstools, wildFlowers } from '../parts/flowers'
import { bush, canopy, leafFan } from '../parts/foliage'
import { footpath, pebbles } from '../parts/footpaths'
import { grassBank, turf, tussock } from '../parts/grass'
import {
  boulder,
  fence,
  field,
  foregroundShade,
  haystack,
  hill,
  lake,
  swathes,
  treeLine,
} from '../parts/land'
import { lantern } from '../parts/lights'
import { mountains } from '../parts/mountains'
import { birds, cloud, clouds, fireflies, sky } from '../parts/sky'
import { fir, greatTrunk, roundTree } from '../parts/trees'

function farCountry(): string {
  const shore =
    'M-20 532Q140 512 330 520Q520 516 590 540Q620 556 520 570Q470 580 500 596Q480 630 260 640H-20Z'
  return layers(
    hazy(0.45, mountains([60, 500, 0.62], [480, 500, 0.5], [790, 490, 0.62], [1420, 490, 1.1])),
    hazy(0.1, mountains([1060, 500, 1.15], [270, 510, 0.62])),
    hazy(0.52, hill('M-20 480Q120 452 300 488T640 478T1100 470T1620 450', PAINT.leaf)),
    hazy(
      0.45,
      field('M1000 480Q1140 474 1230 452L1330 500H1020Z', PAINT.yellow, [960, 440]) +
        treeLine([1240, 478], [1620, 470], PAINT.pine, 0.7) +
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

function farmland(): string {
  return layers(
    field(
      'M930 566Q1060 548 1190 580Q1240 610 1250 660Q1080 616 926 640Q950 600 930 566Z',
      PAINT.yellow,
      [900, 530],
    ),
    field(
      'M1190 580Q1400 570 1620 510V620Q1420 676 1250 660Q1240 610 1190 580Z',
      '#c6a9f2',
      [1200, 520],
    ),
    field('M926 640Q1080 616 1250 660L1270 760H850Q910 700 926 640Z', PAINT.lime, [880, 610]),
    field(
      'M724 660Q820 662 900 624Q896 690 846 740H640Q720 700 724 660Z',
      PAINT.yellow,
      [640, 600],
    ),
    treeLine([380, 700], [540, 716], PAINT.leaf, 0.7),
  )
}

function village(daylight: Daylight): string {
  const lane = footpath([
    [560, 760, 40],
    [640, 680, 28],
    [570, 644, 19],
    [680, 600, 13],
    [800, 578, 9],
    [862, 552, 6],
  ])
  return layers(
    hill(
      'M-20 700Q300 680 480 612Q700 524 880 532T1240 566T1620 500',
      PAINT.grass,
      farmland(),
      lane,
    ),
    treeLine([930, 638], [1090, 628], PAINT.leaf, 0.55) +
      treeLine([1090, 628], [1260, 662], PAINT.leaf, 0.6),
    treeLine([1190, 582], [1500, 544], PAINT.leaf, 0.55),
    place(866, 552, windmill(daylight), { scale: 0.68 }),
    place(960, 552, fir(), { scale: 0.24 }) + place(990, 558, fir(), { scale: 0.17 }),
    place(770, 552, roundTree(PAINT.leaf), { scale: 0.22 }),
    place(628, 572, bellTower(daylight), { scale: 0.56 }),
    place(690, 574, cottage(daylight, PAINT.blue), { scale: 0.46 }),
    place(566, 600, cottage(daylight, PAINT.red), { scale: 0.54 }),
    place(500, 622, roundTree(PAINT.blossom), { scale: 0.24 }),
    place(440, 660, cottage(daylight, PAINT.orange), { scale: 0.6 }),
    place(822, 632, roundTree(PAINT.leaf), { scale: 0.24 }),
    place(748, 640, cottage(daylight, PAINT.teal), { scale: 0.58 }),
    each(
      [
        [1010, 596, 0.4],
        [1110, 604, 0.44],
        [830, 690, 0.5],
        [770, 706, 0.56],
      ] as const,
      ([x, y, scale]) => place(x, y, haystack(), { scale }),
    ),
  )
}

function orchardHill(): string {
  const rows = field('M-20 634Q150 626 270 668Q290 700 250 780H-20Z', '#c6a9f2', [-20, 600])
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
  const path = footpath(
    [
      [1230, 1060, 190],
      [1090, 900, 120],
      [930, 790, 80],
      [700, 748, 52],
      [590, 716, 40],
    ],
    pebbles(30, [640, 730, 1360, 1000]),
  )
  return layers(
    hill(
      'M-20 690Q200 690 420 722T900 738T1620 680',
      PAINT.grass,
      swathes(12, [0, 750, 1600, 960]),
      turf(150, [0, 735, 1600, 1000]),
      flowerDrifts(44, [0, 745, 1600, 960], 1.15),
      foregroundShade(),
      path,
    ),

    fence([-10, 748, 88], [90, 744, 82], [182, 742, 76], [266, 742, 70]),
    place(1130, 770, bush(PAINT.leaf, 4, PAINT.red), { scale: 0.7 }),
    place(944, 756, signpost(), { scale: 0.54, mirrored: true }),
  )
}

function cherryTree(daylight: Daylight): string {
  const petal = fill('M0 0Q-9-10 0-16Q9-10 0 0Z', tint(PAINT.blossom, 1.4))
  const blossom =
    repeat(5, (index) => place(0, 0, petal, { turn: index * 72, scale: 0.8 })) +
    fill(oval(0, 0, 3), PAINT.yellow)
  return layers(
    canopy(
      [
        [1590, 250, 130, 1.1],
        [1400, 190, 120, 1],
      ],
      PAINT.blossom,
      6,
    ),
    place(1560, 900, greatTrunk(), { mirrored: true, scale: 1.25 }),
    line('M1330 290V330', 3.5) + place(1330, 328, lantern(daylight), { scale: 0.8 }),
    canopy(
      [
        [1190, 150, 84, 0.5],
        [1310, 130, 100, 0.4],
        [1600, 150, 110, 0.4],
        [1450, 120, 110, 0.2],
        [1140, 40, 90, 0.2],
        [1260, 20, 105],
        [1560, 20, 115],
        [1400, -10, 105],
      ],
      PAINT.blossom,
      6,
    ),
    scatter(22, [1120, 10, 1600, 170], ({ x, y, between }) =>
      place(x + y * 0.2, y, blossom, { scale: between(0.7, 1.2) }),
    ),
    scatter(14, [900, 220, 1500, 520], ({ x, y, between }) =>
      place(x, y, petal, { turn: between(0, 360) }),
    ),
  )
}

function verge(): string {
  const grass = tussock(PAINT.leaf, 4)
  return layers(
    place(60, 836, boulder(), { scale: 0.85 }),
    place(150, 866, toadstools(), { scale: 0.62 }),
    grassBank(5, [-20, 960, 240, 1010], grass, 1.05),

    grassBank(11, [240, 1020, 980, 1040], grass, 0.75),
    wildFlowers(4, [110, 1010, 330, 1040], 0.9),
    wildFlowers(6, [380, 1040, 1000, 1060], 0.8),
    place(1400, 934, grass, { scale: 0.7 }),
    grassBank(5, [1400, 930, 1620, 1010], grass, 1.1),
    wildFlowers(6, [1400, 980, 1600, 1040], 1),
    place(10, 1030, leafFan(PAINT.pine), { scale: 1.1, turn: 20 }),
  )
}

export function title(daylight: Daylight): string {
  const balloon = hazy(0.12, airBalloon(daylight))
  return layers(
    sky(daylight, 500, daylight === 'day' ? [70, 70] : [975, 150]),
    clouds(
      cloud(daylight),
      [150, 440, 0.9],
      [620, 470, 1],
      [1300, 420, 1.1],
      [880, 400, 0.55],
      [720, 76, 0.45],
    ),
    byDay(daylight, birds(390, 356), place(980, 170, balloon, { scale: 0.6, turn: 4 })),
    lit(
      daylight,
      farCountry(),
      hazy(0.14, village(daylight)),
      hazy(0.08, orchardHill()),
      foreground(),
      cherryTree(daylight),
    ),
    atNight(
      daylight,
      lightPool(640, 600, 300, 120),
      lightPool(600, 840, 680, 160),
      lightPool(1400, 400, 260),
    ),
    lit(daylight, verge()),
    byDay(daylight, place(170, 800, butterfly(PAINT.orange), { turn: 20, scale: 0.8 })),
    atNight(daylight, fireflies(30, [40, 680, 1560, 960])),
  )
}
