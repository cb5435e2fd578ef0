import { downwards, fill, glow, lightPool } from '../kit/brush'
import { atNight, byDay, hazy, lit, PAINT, shade, type Daylight } from '../kit/colour'
import { oval, scalloped } from '../kit/shapes'
import { each, layers, mirroredPair, place } from '../kit/svg'
import { butterfly, flowerDrifts, toadstools, wildFlowers } from '../parts/flowers'
import { bush, canopy, fir, greatTrunk, leafFan, roundTree, trailingVine } from '../parts/foliage'
import { grassBank, seedHead, turf, tussock } from '../parts/grass'
import { bareEarth, boulder, hill, mountains, pebbles, treeLine } from '../parts/land'
import { cloud, clouds, fireflies, sky } from '../parts/sky'

function distance(): string {
  return layers(
    hazy(0.35, mountains([560, 440, 0.62], [1010, 440, 0.5], [300, 440, 0.5])),
    hazy(0.55, hill('M-20 400Q300 370 620 425T1100 410T1620 390', PAINT.leaf)),
    hazy(0.5, treeLine([380, 456], [1240, 462], PAINT.leaf, 0.9)),
    hazy(0.3, hill('M-20 440Q400 430 760 468T1620 440', PAINT.grass)),
  )
}

/** The wood on the left of the clearing; the right is its reflection. */
function woodEdge(): string {
  return layers(
    hazy(
      0.42,
      place(470, 480, fir(), { scale: 0.55 }) +
        place(390, 484, roundTree(PAINT.leaf), { scale: 0.7 }) +
        place(40, 490, fir(), { scale: 1.4 }),
    ),
    hazy(
      0.22,
      place(290, 510, fir(PAINT.pine, 2), { scale: 1.05 }) +
        place(160, 515, roundTree(PAINT.leaf, 2), { scale: 1.1 }),
    ),
  )
}

function clearing(): string {
  const patch =
    'M540 668Q520 628 620 616Q700 594 810 602Q930 596 1000 622Q1090 636 1062 676Q1060 714 950 720Q860 744 760 730Q660 736 600 708Q540 698 540 668Z'
  return layers(
    hill(
      'M-20 500Q400 505 800 520T1620 500',
      PAINT.grass,
      glow(oval(800, 660, 640, 190), '#f4ff9e', 0),
    ),
    fill(scalloped(800, 664, 470, 118, 34), PAINT.lime, 0.55),
    hazy(0.16, grassBank(46, [0, 522, 1600, 540], tussock(PAINT.grass, 0), 0.42)),
    turf(150, [0, 550, 1600, 980]),
    flowerDrifts(44, [0, 545, 1600, 900]),
    bareEarth(
      patch,
      fill(oval(790, 664, 190, 42), PAINT.cream, 0.35),
      pebbles(14, [560, 620, 1050, 725]),
    ),
    turf(12, [590, 722, 1010, 744], PAINT.grass),
  )
}

function framingTree(): string {
  return layers(
    canopy(
      [
        [60, 190, 170, 1.4],
        [330, 110, 150, 1.2],
      ],
      PAINT.leaf,
      6,
    ),
    place(130, 690, greatTrunk(), { scale: 0.98 }),
    place(470, 110, trailingVine(130)),
    place(520, 70, trailingVine(100)),
    canopy(
      [
        [560, 0, 120, 0.5],
        [420, 60, 130],
        [-10, 130, 150, 0.5],
        [230, 40, 160],
        [60, -10, 150],
      ],
      PAINT.leaf,
      6,
    ),
  )
}

function undergrowth(): string {
  const grass = tussock(PAINT.grass, 3.5)
  const deepGrass = tussock(PAINT.leaf, 4)
  return layers(
    place(340, 590, bush(PAINT.leaf, 3.5, PAINT.pink), { scale: 0.9 }),
    place(1270, 592, bush(PAINT.leaf, 3.5, PAINT.red), { scale: 0.95 }),
    mirroredPair(800, grassBank(4, [420, 590, 500, 610], grass, 0.6) + framingTree()),
    wildFlowers(6, [230, 640, 420, 690], 0.6),
    wildFlowers(6, [1170, 640, 1380, 680], 0.6),
    mirroredPair(800, grassBank(6, [220, 660, 420, 710], grass, 0.68)),
    place(1260, 745, boulder(), { scale: 0.95 }),
    place(300, 756, toadstools(), { scale: 0.9 }),
    mirroredPair(
      800,
      grassBank(4, [0, 800, 200, 850], seedHead(150, 3), 1) +
        grassBank(7, [-20, 810, 250, 880], grass, 1.2),
    ),
    wildFlowers(7, [20, 860, 380, 930], 1.05),
    wildFlowers(7, [1230, 860, 1590, 930], 1.05),
    grassBank(26, [-20, 985, 1620, 1030], deepGrass, 1.15),
    wildFlowers(10, [380, 1010, 1240, 1050], 0.9),
    mirroredPair(800, place(60, 1020, leafFan(shade(PAINT.leaf, 0.8)), { scale: 1.4, turn: 14 })),
  )
}

function sunbeams(): string {
  const light = downwards([0, '#fffbd0', 0], [0.25, '#fffbd0', 0.3], [1, '#fffbd0', 0])
  const beams = ['M470 60h60L800 700H640Z', 'M580 20h34L960 700H870Z', 'M370 120h40L570 700H470Z']
  return each(beams, (beam) => fill(beam, light))
}

export function meadow(daylight: Daylight): string {
  return layers(
    sky(daylight, 440, daylight === 'day' ? [560, 90] : [1030, 170]),
    clouds(cloud(daylight), [1130, 330, 0.8], [480, 310, 0.6], [860, 130, 0.4]),
    lit(daylight, distance(), mirroredPair(800, woodEdge()), clearing()),
    byDay(daylight, sunbeams()),
    atNight(daylight, lightPool(800, 660, 520, 170)),
    lit(daylight, undergrowth()),
    byDay(
      daylight,
      place(450, 500, butterfly(PAINT.orange), { turn: -20 }),
      place(1170, 470, butterfly(PAINT.pink), { turn: 24, scale: 0.8 }),
    ),
    atNight(daylight, fireflies(22, [100, 380, 560, 860]), fireflies(22, [1040, 380, 1500, 860])),
  )
}
