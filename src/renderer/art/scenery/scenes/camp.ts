import { fill, lightPool, rod } from '../kit/brush'
import { atNight, byDay, hazy, lit, PAINT, type Daylight } from '../kit/colour'
import { scalloped } from '../kit/shapes'
import { layers, place } from '../kit/svg'
import { sailingBoat, windmill } from '../parts/buildings'
import { firePit, logSeat, rucksack, tent } from '../parts/camp-gear'
import { butterfly, flowerDrifts, toadstools, wildFlowers } from '../parts/flowers'
import { bush, canopy, fir, greatTrunk, leafFan, roundTree, trailingVine } from '../parts/foliage'
import { grassBank, seedHead, turf, tussock } from '../parts/grass'
import { boulder, fence, hill, lake, mountains, pebbles, treeLine, wornPatch } from '../parts/land'
import { bunting, lantern } from '../parts/lights'
import { birds, cloud, clouds, fireflies, sky } from '../parts/sky'

function view(daylight: Daylight): string {
  const shore = 'M-20 476Q300 462 620 472Q820 476 860 510V580H-20Z'
  return layers(
    hazy(0.4, mountains([420, 440, 0.7], [900, 440, 0.6])),
    hazy(0.12, mountains([660, 450, 0.85], [130, 450, 0.75])),
    hazy(
      0.48,
      hill('M-20 436Q200 410 440 440T900 420T1620 400', PAINT.leaf) +
        place(800, 432, windmill(daylight), { scale: 0.26 }),
    ),
    hazy(0.4, treeLine([-10, 466], [900, 466], PAINT.pine, 0.6)),
    lake(shore, [0, 480, 820, 550]),
    hazy(0.15, place(630, 512, sailingBoat(), { scale: 0.6 })),
    hazy(
      0.42,
      place(1130, 510, fir(), { scale: 0.95 }) +
        place(1330, 520, fir(), { scale: 1.1 }) +
        place(1570, 520, roundTree(PAINT.leaf), { scale: 1.1 }),
    ),
    hazy(
      0.22,
      place(900, 540, roundTree(PAINT.leaf, 2), { scale: 0.66 }) +
        place(1250, 540, roundTree(PAINT.grass, 2), { scale: 0.85 }) +
        treeLine([1300, 520], [1620, 520], PAINT.leaf, 2),
    ),
  )
}

function ground(): string {
  return layers(
    hill(
      'M-20 560Q300 575 620 552T1200 526T1620 530',
      PAINT.grass,
      fill(scalloped(1060, 760, 500, 150, 36), PAINT.lime, 0.4),
    ),
    turf(170, [0, 580, 1600, 1000]),
    flowerDrifts(46, [0, 585, 1600, 970], 1.1),
    wornPatch(1080, 756, 220, 78),
    pebbles(14, [910, 710, 1250, 815]),
  )
}

function pitch(daylight: Daylight): string {
  const grass = tussock(PAINT.grass, 3.5)
  return layers(
    fence([420, 596, 74], [510, 592, 74], [600, 586, 74]),
    place(70, 640, fir(PAINT.pine, 4), { scale: 1.5 }),
    place(250, 620, fir(PAINT.leaf, 4), { scale: 1 }),
    place(350, 628, bush(PAINT.leaf, 4, PAINT.blue), { scale: 0.8 }),
    place(1570, 600, bush(PAINT.leaf, 4, PAINT.red)),
    canopy(
      [
        [1560, 190, 150, 1.3],
        [1290, 110, 130, 1.2],
      ],
      PAINT.leaf,
      6,
    ),
    place(1460, 612, greatTrunk(), { mirrored: true, scale: 0.84 }),
    rod('M676 596L682 290', 10, PAINT.wood),
    bunting([682, 298], [1050, 296], 44, 8, 0.9),
    bunting([1050, 296], [1410, 320], 40, 8, 0.9),
    place(1086, 596, tent(daylight), { scale: 0.96 }),
    place(1170, 130, trailingVine(110)),
    place(1304, 200, lantern(daylight), { scale: 0.9 }),
    canopy(
      [
        [1620, 160, 130, 0.5],
        [1180, 100, 110, 0.4],
        [1060, 20, 110],
        [1470, 70, 160],
        [1280, 10, 150],
        [1600, 0, 130],
      ],
      PAINT.leaf,
      6,
    ),
    rod('M682 330h-40', 6, PAINT.wood),
    place(648, 332, lantern(daylight), { scale: 0.7 }),
    place(780, 604, logSeat(), { scale: 0.8 }),
    place(1370, 630, logSeat(), { scale: 0.7 }),
    place(1190, 618, rucksack(), { scale: 0.72 }),
    grassBank(2, [630, 600, 700, 608], grass, 0.45),
    place(1530, 648, toadstools(), { scale: 0.66 }),
    place(1080, 750, firePit(daylight)),
  )
}

function verge(): string {
  const grass = tussock(PAINT.leaf, 4)
  return layers(
    place(520, 930, boulder()),
    grassBank(4, [0, 900, 220, 960], seedHead(150, 3), 1),
    grassBank(9, [-20, 930, 480, 1010], grass, 1.1),
    wildFlowers(10, [10, 980, 660, 1040], 1),
    grassBank(12, [500, 1020, 1440, 1045], grass, 0.72),
    wildFlowers(3, [980, 1030, 1170, 1050], 0.75),
    grassBank(3, [1520, 880, 1610, 930], seedHead(150, 3), 1),
    grassBank(4, [1450, 930, 1620, 1010], grass, 1.1),
    wildFlowers(5, [1430, 980, 1600, 1040], 1),
    place(1600, 1030, leafFan(PAINT.pine), { scale: 1.1, turn: -20 }),
  )
}

export function camp(daylight: Daylight): string {
  return layers(
    sky(daylight, 450, [790, 190]),
    clouds(cloud(daylight), [380, 300, 0.9], [960, 370, 0.8], [120, 170, 0.6], [600, 200, 0.4]),
    byDay(daylight, birds(880, 200)),
    lit(daylight, view(daylight), ground(), pitch(daylight)),
    atNight(
      daylight,
      lightPool(1080, 740, 560, 260),
      lightPool(1340, 330, 200),
      lightPool(660, 600, 150, 50),
    ),
    lit(daylight, verge()),
    byDay(daylight, place(620, 800, butterfly(PAINT.yellow), { turn: 20, scale: 0.8 })),
    atNight(daylight, fireflies(30, [40, 480, 1560, 960])),
  )
}
