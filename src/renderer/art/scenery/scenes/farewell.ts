import { downwards, fill, glow, lightPool, line, rod, shadow, solid } from '../kit/brush'
import { atNight, byDay, graded, hazy, lit, PAINT, shade, tint, type Daylight } from '../kit/colour'
import { FULL_FRAME, oval } from '../kit/shapes'
import { each, layers, mirroredPair, place, repeat } from '../kit/svg'
import { windmill } from '../parts/buildings'
import { blossomHead, flowerDrifts, toadstools, wildFlowers } from '../parts/flowers'
import { bush, canopy, trailingVine } from '../parts/foliage'
import { footpath, pebbles } from '../parts/footpaths'
import { grassBank, seedHead, turf, tussock } from '../parts/grass'
import { fence, foregroundShade, hill, swathes, treeLine } from '../parts/land'
import { lantern } from '../parts/lights'
import { mountains } from '../parts/mountains'
import { birds, cloud, cloudIn, clouds, fireflies, moon, sky, sun } from '../parts/sky'
import { fir, greatTrunk, roundTree } from '../parts/trees'

const PATH = [
  [800, 1080, 290],
  [800, 800, 150],
  [790, 700, 100],
  [852, 620, 58],
  [752, 556, 32],
  [834, 510, 16],
  [790, 484, 8],
  [800, 472, 3],
] as const

function sunset(): string {
  const ray = fill('M0 0L-70-1000H70Z', downwards([0.3, '#fff2b8', 0], [1, '#fff2b8', 0.3]))
  return layers(
    fill(
      FULL_FRAME,
      downwards([0, '#8583dc'], [0.17, '#e79ac4'], [0.33, '#ffb88a'], [0.46, '#ffe9a0']),
    ),
    repeat(9, (index) => place(800, 440, ray, { turn: index * 19 - 76 })),
    sun(800, 420, 86, '#fff6c8'),
  )
}

function country(daylight: Daylight): string {
  const air = daylight === 'day' ? '#e6d2dc' : '#bfe6ee'
  const path = footpath(PATH, pebbles(36, [600, 640, 1000, 1000]))
  return layers(
    hazy(
      0.45,
      mountains([330, 480, 0.7], [560, 480, 0.42], [1080, 480, 0.46], [1330, 480, 0.8]),
      air,
    ),
    hazy(
      0.55,
      hill('M-20 450Q240 430 500 466Q800 474 1100 464Q1380 430 1620 456', PAINT.leaf) +
        place(1130, 468, windmill(daylight), { scale: 0.3 }),
      air,
    ),
    hazy(
      0.42,
      treeLine([200, 492], [620, 506], PAINT.pine, 0.7) +
        hill('M-20 480Q300 480 640 512T1620 490', PAINT.grass),
      air,
    ),
    hazy(
      0.28,
      treeLine([1000, 548], [1500, 516], PAINT.leaf, 1) +
        hill('M-20 570Q500 580 900 552T1620 530', PAINT.grass) +
        place(480, 580, roundTree(PAINT.leaf), { scale: 0.42 }) +
        place(400, 584, fir(), { scale: 0.5 }) +
        flowerDrifts(30, [200, 585, 1500, 630], 0.55),
      air,
    ),
    hill(
      'M-20 660Q400 610 800 634T1620 640',
      PAINT.grass,
      swathes(12, [0, 670, 1600, 960]),
      foregroundShade(),
      turf(150, [0, 650, 1600, 1000]),
      flowerDrifts(44, [0, 660, 1600, 980], 1.1),
    ),
    path,
  )
}

/** The right-hand half of the gate, swung open towards the viewer, and the post that it hangs on. */
function gateLeaf(daylight: Daylight): string {
  const picket = (index: number): string => {
    const [x, foot, height] = [1014 + index * 30, 716 + index * 7, 128 + index * 11]
    return solid(`M${x - 10} ${foot}v${-height}q10-22 20 2V${foot + 4}Z`, PAINT.cream, {
      outline: 4,
      depth: 5,
    })
  }
  return layers(
    fence([1640, 740, 130], [1480, 732, 128], [1320, 726, 126], [1170, 722, 124]),
    fill('M966 724L1080 900H1170L1000 724Z', shade(PAINT.pine, 2), 0.16),
    shadow(990, 726, 44),
    solid('M962 724V530Q982 508 1002 530V724Q982 734 962 724Z', PAINT.wood, {
      detail: line('M976 560q6 50 0 90M988 650v50', 2.5, shade(PAINT.wood, 1.4)),
    }),
    repeat(5, picket),
    rod('M1002 690L1140 622', 9, tint(PAINT.wood), 3.5),
    rod('M998 616L1146 618M998 692L1146 722', 10, tint(PAINT.wood), 3.5),
    place(982, 440, lantern(daylight), { scale: 0.8 }),
    place(966, 580, trailingVine(130)),
    each(
      [
        [962, 590],
        [978, 642],
        [958, 690],
      ] as const,
      ([x, y]) => place(x, y, blossomHead(PAINT.pink), { scale: 0.5 }),
    ),
  )
}

function hilltop(daylight: Daylight): string {
  const grass = tussock(PAINT.grass, 3.5)
  const maple = daylight === 'day' ? '#ffa552' : '#f08cb0'
  return layers(
    place(1500, 690, roundTree(maple, 3.5), { scale: 1.3 }),

    mirroredPair(800, gateLeaf(daylight)),
    canopy(
      [
        [40, 230, 140, 1.2],
        [290, 170, 120, 1],
      ],
      maple,
      6,
    ),
    place(130, 790, greatTrunk()),
    canopy(
      [
        [440, 200, 90, 0.5],
        [-10, 170, 120, 0.5],
        [150, 170, 120, 0.3],
        [340, 100, 120],
        [60, 40, 140],
        [230, 10, 120],
      ],
      maple,
      6,
    ),
    place(300, 830, toadstools(), { scale: 0.8 }),
    place(1420, 790, bush(PAINT.leaf, 4, PAINT.red), { scale: 0.9 }),
    wildFlowers(3, [1200, 760, 1300, 780], 0.6),
    grassBank(2, [1200, 785, 1320, 800], grass, 0.5),
    mirroredPair(
      800,
      grassBank(4, [0, 940, 260, 990], seedHead(160, 3), 1) +
        grassBank(8, [-20, 975, 520, 1030], tussock(PAINT.leaf, 4), 1.1),
    ),
    wildFlowers(7, [10, 1000, 520, 1050], 1),
    wildFlowers(7, [1090, 1000, 1600, 1050], 1),
  )
}

export function farewell(daylight: Daylight): string {
  const land = country(daylight) + hilltop(daylight)
  const cloudArt = daylight === 'day' ? cloudIn(['#ffe9d6', '#ffc4c4', '#ffe2a6']) : cloud(daylight)
  return layers(
    daylight === 'day' ? sunset() : sky(daylight, 470, [800, 390]) + moon(800, 390, 100),
    clouds(
      cloudArt,
      [1200, 290, 0.95],
      [520, 380, 0.6],
      [1040, 400, 0.42],
      [1480, 150, 0.7],
      [690, 150, 0.45],
    ),
    byDay(
      daylight,
      birds(930, 250, '#8a5a8c'),
      graded(land, [1, 0.9, 0.8], [0.06, 0.01, 0.05]),
      glow(oval(800, 470, 520, 170), '#ffe9a0', 0.65),
    ),
    atNight(
      daylight,
      lit(daylight, land),
      lightPool(620, 660, 300, 240),
      lightPool(980, 660, 300, 240),
      lightPool(800, 820, 380, 240),
      fireflies(40, [100, 440, 1500, 940]),
    ),
  )
}
