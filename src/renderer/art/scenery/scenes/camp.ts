import { fill, glow, lightPool, rod, solid } from '../kit/brush'
import { atNight, byDay, hazy, lit, PAINT, type Daylight } from '../kit/colour'
import { oval, scalloped } from '../kit/shapes'
import { each, layers, place } from '../kit/svg'
import { sailingBoat, windmill } from '../parts/buildings'
import { firePit, kettle, logSeat, rucksack, tent } from '../parts/camp-gear'
import { butterfly, flowerDrifts, toadstools, wildFlowers } from '../parts/flowers'
import { berry, bush, canopy, leafFan, trailingVine } from '../parts/foliage'
import { pebbles, wornPatch } from '../parts/footpaths'
import { bulrushes, grassBank, seedHead, turf, tussock } from '../parts/grass'
import { boulder, fence, foregroundShade, hill, lake, swathes, treeLine } from '../parts/land'
import { bunting, lantern } from '../parts/lights'
import { mountains } from '../parts/mountains'
import { birds, cloud, clouds, fireflies, moonGlitter, sky } from '../parts/sky'
import { fir, greatTrunk, roundTree } from '../parts/trees'
import { basket } from '../parts/wares'

function view(daylight: Daylight): string {
  const shore = 'M-20 476Q300 462 620 472Q800 474 830 490Q840 504 760 514Q700 530 740 580H-20Z'
  return layers(
    hazy(0.4, mountains([420, 440, 0.7], [900, 440, 0.6])),
    hazy(0.12, mountains([660, 450, 0.85], [130, 450, 0.75])),
    hazy(
      0.48,
      hill('M-20 436Q200 410 440 440T900 420T1620 400', PAINT.leaf) +
        place(770, 440, windmill(daylight), { scale: 0.2 }),
    ),
    hazy(0.4, treeLine([-10, 466], [900, 466], PAINT.pine, 0.6)),
    hazy(0.3, hill('M-20 470H1620', PAINT.grass)),
    lake(shore, [0, 480, 820, 550]),
    hazy(0.15, place(500, 504, sailingBoat(), { scale: 0.6 })),
    hazy(
      0.42,
      place(1130, 510, fir(), { scale: 0.95 }) +
        place(1330, 520, fir(), { scale: 1.1 }) +
        place(1570, 520, roundTree(PAINT.leaf), { scale: 1.1 }),
    ),
    hazy(
      0.22,
      place(900, 530, roundTree(PAINT.leaf, 2), { scale: 0.5 }) +
        place(980, 530, fir(PAINT.pine, 2), { scale: 0.7 }) +
        place(1250, 540, roundTree(PAINT.grass, 2), { scale: 0.85 }) +
        treeLine([1300, 520], [1620, 520], PAINT.leaf, 2),
    ),
  )
}

function ground(): string {
  const steppingStone = solid('M-34 0Q-30-11-2-11Q32-12 35-1Q30 10 0 10Q-30 10-34 0Z', '#ddd6df', {
    outline: 3,
    depth: 5,
  })
  return layers(
    hill(
      'M-20 560Q300 575 620 552T1200 526T1620 530',
      PAINT.grass,
      swathes(16, [0, 590, 1600, 960]),
      fill(scalloped(1480, 636, 270, 50, 20), PAINT.pine, 0.26),
      foregroundShade(),
    ),
    turf(170, [0, 580, 1600, 1000]),
    flowerDrifts(46, [0, 585, 1600, 970], 1.1),
    wornPatch(1080, 756, 220, 78),
    each(
      [
        [1046, 618, 0.8],
        [1024, 642, 0.9],
        [1060, 664, 1],
      ] as const,
      ([x, y, scale]) => place(x, y, steppingStone, { scale }),
    ),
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
    place(1500, 190, trailingVine(190), { turn: 3 }),
    rod('M676 596L682 250', 10, PAINT.wood),
    bunting([682, 258], [1048, 252], 44, 8, 0.9),
    bunting([1048, 252], [1340, 204], 26, 6, 0.9),
    rod('M1048 320V246', 7, PAINT.wood),
    place(1086, 596, tent(daylight), { scale: 0.96 }),
    rod('M1414 340q-30 6-62-8', 9, PAINT.bark),
    place(1364, 336, lantern(daylight), { scale: 0.85 }),
    place(1020, 50, trailingVine(110)),
    canopy(
      [
        [1610, 160, 110, 0.5],
        [1190, 110, 104, 0.4],
        [1470, 130, 108, 0.3],
        [1330, 80, 104, 0.2],
        [1070, 30, 104],
        [1560, 30, 115],
        [1220, -6, 110],
        [1400, -14, 110],
      ],
      PAINT.leaf,
      6,
    ),
    rod('M682 330h-40', 6, PAINT.wood),
    place(648, 332, lantern(daylight), { scale: 0.7 }),
    place(772, 622, logSeat(), { scale: 0.72 }),
    place(790, 584, kettle(), { scale: 0.7 }),
    place(1380, 634, logSeat(), { scale: 0.7 }),
    place(1400, 598, basket(berry(PAINT.red)), { scale: 0.55 }),
    place(1190, 618, rucksack(), { scale: 0.72 }),
    place(668, 602, grass, { scale: 0.42 }),
    place(628, 570, bulrushes(), { scale: 0.8 }),
    place(1530, 648, toadstools(), { scale: 0.66 }),
    place(1080, 750, firePit(daylight)),
  )
}

function verge(): string {
  const grass = tussock(PAINT.leaf, 4)
  return layers(
    place(600, 880, boulder(), { scale: 0.75 }),
    grassBank(4, [0, 900, 220, 960], seedHead(150, 3), 1),
    grassBank(9, [-20, 930, 480, 1010], grass, 1.1),
    wildFlowers(10, [10, 980, 660, 1040], 1),
    grassBank(12, [500, 1020, 1440, 1045], grass, 0.72),
    wildFlowers(3, [980, 1030, 1170, 1050], 0.75),
    grassBank(3, [1520, 950, 1610, 980], seedHead(170, 3), 1),
    grassBank(4, [1450, 930, 1620, 1010], grass, 1.1),
    wildFlowers(5, [1430, 980, 1600, 1040], 1),
    place(1600, 1030, leafFan(PAINT.pine), { scale: 1.1, turn: -20 }),
  )
}

export function camp(daylight: Daylight): string {
  return layers(
    sky(daylight, 450, [800, 186]),
    clouds(cloud(daylight), [380, 250, 0.75], [900, 430, 0.8], [120, 150, 0.6], [620, 170, 0.4]),
    byDay(daylight, birds(880, 200)),
    lit(
      daylight,
      view(daylight),
      atNight(daylight, moonGlitter(760, 478)),
      ground(),
      pitch(daylight),
    ),
    atNight(
      daylight,
      lightPool(1080, 720, 680, 340),
      glow(oval(1080, 740, 380, 190), PAINT.orange, 0.42),
      lightPool(1390, 400, 220),
      lightPool(660, 600, 150, 50),
    ),
    lit(daylight, verge()),
    byDay(daylight, place(640, 760, butterfly(PAINT.yellow), { turn: 20, scale: 0.8 })),
    atNight(daylight, fireflies(20, [40, 480, 880, 960]), fireflies(8, [1340, 440, 1580, 940])),
  )
}
