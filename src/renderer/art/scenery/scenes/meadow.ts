import { downwards, fill, lightPool, line, outwards } from '../kit/brush'
import { atNight, byDay, hazy, lit, PAINT, shade, type Daylight } from '../kit/colour'
import { oval, scalloped } from '../kit/shapes'
import { each, layers, place } from '../kit/svg'
import { birdhouse } from '../parts/buildings'
import { logSeat } from '../parts/camp-gear'
import { butterfly, flowerDrifts, toadstools, wildFlowers } from '../parts/flowers'
import { bush, canopy, leafFan, trailingVine } from '../parts/foliage'
import { pebbles, wornPatch } from '../parts/footpaths'
import { distantGrass, grassBank, seedHead, turf, tussock } from '../parts/grass'
import { boulder, foregroundShade, hill, swathes, treeLine } from '../parts/land'
import { lantern } from '../parts/lights'
import { mountains } from '../parts/mountains'
import { cloud, clouds, fireflies, sky } from '../parts/sky'
import { birchTrunk, fir, greatTrunk, roundTree } from '../parts/trees'

function distance(): string {
  return layers(
    hazy(0.5, mountains([560, 440, 0.45], [900, 440, 0.4])),
    hazy(0.3, mountains([1070, 445, 0.68])),
    hazy(0.58, hill('M-20 400Q300 370 620 425T1100 424T1620 390', PAINT.leaf)),
    hazy(
      0.52,
      treeLine([380, 450], [700, 462], PAINT.leaf, 0.9) +
        treeLine([940, 466], [1300, 452], PAINT.leaf, 0.8),
    ),
    hazy(0.34, hill('M-20 440Q400 430 760 464T1620 440', PAINT.grass)),
  )
}

function woodEdge(): string {
  const far = layers(
    place(490, 482, fir(), { scale: 0.5 }),
    place(400, 484, roundTree(PAINT.leaf), { scale: 0.72 }),
    place(1180, 486, roundTree(PAINT.leaf), { scale: 0.52 }),
    place(1400, 490, fir(), { scale: 1.1 }),
    treeLine([-20, 480], [340, 484], PAINT.pine, 3),
    treeLine([1300, 484], [1620, 480], PAINT.pine, 2.6),
  )
  const near = layers(
    place(20, 520, roundTree(PAINT.leaf, 2), { scale: 1.1 }),
    place(290, 516, fir(PAINT.pine, 2), { scale: 1 }),
    place(1290, 516, roundTree(PAINT.blossom, 2), { scale: 0.8 }),
    place(1570, 520, roundTree(PAINT.leaf, 2), { scale: 1.1 }),
  )
  return hazy(0.44, far) + hazy(0.22, near)
}

function clearing(): string {
  const treeShade = scalloped(120, 720, 380, 110, 22) + scalloped(1530, 700, 340, 90, 20)
  return layers(
    hill('M-20 500Q400 505 800 516T1620 500', PAINT.grass),
    fill(oval(800, 650, 620, 190), outwards([0.3, '#e6f584', 0.9], [1, '#e6f584', 0])),
    fill(treeShade, PAINT.pine, 0.28),
    swathes(10, [0, 560, 1600, 900]),
    foregroundShade(),
    hazy(0.3, grassBank(42, [0, 504, 1600, 514], distantGrass(), 0.38)),
    flowerDrifts(8, [420, 480, 640, 506], 0.9),
    flowerDrifts(8, [980, 480, 1220, 506], 0.9),
    hazy(0.12, grassBank(36, [0, 524, 1600, 536], distantGrass(), 0.36)),
    turf(150, [0, 550, 1600, 980]),
    flowerDrifts(50, [0, 545, 1600, 900]),
    wornPatch(800, 664, 262, 64),
    pebbles(12, [580, 630, 1020, 712]),
  )
}

function oak(): string {
  return layers(
    canopy(
      [
        [50, 200, 150, 1.3],
        [190, 170, 100, 1.3],
        [310, 120, 140, 1.2],
      ],
      PAINT.leaf,
      6,
    ),
    place(150, 690, greatTrunk(), { scale: 0.98 }),
    place(478, 110, trailingVine(130)),

    canopy(
      [
        [550, 0, 100, 0.5],
        [440, 100, 96, 0.3],
        [-10, 150, 120, 0.5],
        [130, 110, 110, 0.4],
        [290, 60, 115],
        [420, -20, 110],
        [40, 20, 120],
        [190, -20, 110],
      ],
      PAINT.leaf,
      6,
    ),
  )
}

function birches(): string {
  const leaves = '#a5d655'
  return layers(
    canopy(
      [
        [1560, 220, 120, 1.3],
        [1360, 160, 110, 1.1],
      ],
      leaves,
      6,
    ),
    place(1530, 660, birchTrunk(), { scale: 0.85, mirrored: true }),
    place(1420, 700, birchTrunk()),
    place(1432, 440, birdhouse(), { turn: -3 }),
    place(1120, 60, trailingVine(120, leaves)),
    canopy(
      [
        [1240, 110, 95, 0.4],
        [1130, 10, 95, 0.3],
        [1610, 130, 110, 0.5],
        [1450, 90, 115, 0.2],
        [1290, 10, 110],
        [1540, -10, 120],
      ],
      leaves,
      6,
    ),
  )
}

function undergrowth(): string {
  const grass = tussock(PAINT.grass, 3.5)
  const deepGrass = tussock(PAINT.leaf, 4)
  return layers(
    place(350, 590, bush(PAINT.leaf, 3.5, PAINT.pink), { scale: 0.9 }),
    place(1330, 596, bush(PAINT.leaf, 3.5, PAINT.red), { scale: 0.8 }),
    grassBank(2, [430, 596, 520, 606], grass, 0.55),
    place(1170, 604, boulder(), { scale: 0.56 }),
    place(1112, 610, grass, { scale: 0.4 }),
    oak(),
    birches(),
    wildFlowers(5, [270, 660, 420, 690], 0.66),
    grassBank(3, [270, 690, 430, 712], grass, 0.62),
    place(1270, 700, logSeat(), { scale: 0.8, turn: -3 }),
    place(1330, 712, grass, { scale: 0.4 }),
    place(1170, 722, toadstools(PAINT.orange), { scale: 0.5 }),
    grassBank(3, [1390, 706, 1560, 716], grass, 0.5),
    place(300, 770, toadstools(), { scale: 0.95 }),
    grassBank(4, [0, 800, 190, 850], seedHead(150, 3), 1),
    grassBank(4, [-20, 820, 230, 880], grass, 1.2),
    grassBank(3, [1490, 800, 1600, 850], seedHead(160, 3), 1),
    grassBank(4, [1380, 850, 1620, 890], grass, 1.1),
    wildFlowers(6, [20, 880, 380, 950], 1.05),
    wildFlowers(6, [1230, 900, 1590, 960], 1.05),
    grassBank(21, [-20, 995, 1620, 1030], deepGrass, 1.1),
    wildFlowers(9, [380, 1020, 1240, 1050], 0.9),
    place(50, 1030, leafFan(PAINT.pine), { scale: 1.3, turn: 14 }),
    place(1570, 1040, leafFan(shade(PAINT.leaf, 0.6)), { scale: 1.15, turn: -22 }),
  )
}

function sunbeams(): string {
  const light = downwards([0, '#fffbd0', 0], [0.25, '#fffbd0', 0.26], [1, '#fffbd0', 0])
  return each(
    ['M560 110h40L860 700H690Z', 'M590 100h20L1040 700H940Z', 'M540 120h24L610 700H520Z'],
    (beam) => fill(beam, light),
  )
}

function nightLights(): string {
  return layers(
    lit(
      'night',
      line('M376 200V270M1306 190V300', 3.5),
      place(376, 268, lantern('night'), { scale: 0.85 }),
      place(1306, 298, lantern('night'), { scale: 0.75 }),
    ),
    lightPool(270, 480, 260, 320),
    lightPool(1320, 640, 260, 120),
    fireflies(18, [100, 380, 560, 860]),
    fireflies(18, [1040, 380, 1500, 860]),
  )
}

export function meadow(daylight: Daylight): string {
  return layers(
    sky(daylight, 440, daylight === 'day' ? [580, 120] : [1010, 170]),
    clouds(cloud(daylight), [1170, 370, 0.7], [500, 330, 0.62], [860, 130, 0.4]),
    lit(daylight, distance(), woodEdge(), clearing()),
    byDay(daylight, sunbeams()),
    atNight(daylight, lightPool(800, 660, 560, 180)),
    lit(daylight, undergrowth()),
    byDay(
      daylight,
      place(500, 450, butterfly(PAINT.orange), { turn: -20 }),
      place(1110, 470, butterfly(PAINT.blue), { turn: 24, scale: 0.7 }),
    ),
    atNight(daylight, nightLights()),
  )
}
