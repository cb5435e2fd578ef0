import { lightPool } from '../kit/brush'
import { atNight, byDay, hazy, lit, PAINT, type Daylight } from '../kit/colour'
import { each, layers, place } from '../kit/svg'
import { signpost, windmill } from '../parts/buildings'
import { butterfly, flowerDrifts, toadstools, wildFlowers } from '../parts/flowers'
import { bush, leafFan } from '../parts/foliage'
import { footpath, pebbles } from '../parts/footpaths'
import { grassBank, seedHead, turf, tussock } from '../parts/grass'
import { boulder, foregroundShade, hill, swathes, treeLine } from '../parts/land'
import { lampPost } from '../parts/lights'
import { mountains } from '../parts/mountains'
import { birds, cloud, clouds, fireflies, sky } from '../parts/sky'
import { fir, roundTree } from '../parts/trees'
import { cairn, guardianGate, pennant } from '../parts/waymarks'

function distance(daylight: Daylight): string {
  return layers(
    hazy(0.45, mountains([120, 430, 0.7], [1080, 430, 0.75], [1480, 430, 0.9])),
    hazy(0.34, hill('M-20 470Q200 450 330 340Q440 240 560 330Q760 470 1620 430', PAINT.leaf)),
    hazy(
      0.3,
      footpath([
        [444, 294, 7],
        [490, 330, 10],
        [400, 372, 13],
        [560, 420, 17],
        [470, 500, 22],
      ]),
    ),
    hazy(0.14, place(444, 304, guardianGate(), { scale: 0.3 })),
    hazy(0.3, place(540, 362, pennant(PAINT.red), { scale: 0.26 })),
    hazy(0.4, place(1240, 452, windmill(daylight), { scale: 0.3 })),
    hazy(0.3, treeLine([-10, 478], [330, 474], PAINT.pine, 0.9)),
    hazy(0.3, treeLine([700, 470], [1620, 480], PAINT.pine, 0.9)),
    hazy(0.16, hill('M-20 500Q300 450 640 480T1620 490', PAINT.grass)),
  )
}

function ground(): string {
  return layers(
    hill(
      'M-20 540Q260 480 560 484T1100 520T1620 520',
      PAINT.grass,
      swathes(16, [0, 560, 1600, 960]),
      foregroundShade(),
    ),
    turf(160, [0, 550, 1600, 1000]),
    flowerDrifts(44, [0, 550, 1600, 970], 1.1),
    footpath([
      [1330, 530, 22],
      [1160, 590, 44],
      [900, 660, 70],
      [620, 780, 120],
    ]),
    footpath(
      [
        [520, 488, 24],
        [640, 550, 46],
        [600, 660, 100],
        [440, 810, 250],
        [420, 1040, 380],
      ],
      pebbles(22, [220, 700, 720, 980]),
    ),
  )
}

function wayside(daylight: Daylight): string {
  return layers(
    hazy(0.2, place(250, 520, roundTree(PAINT.leaf, 2), { scale: 0.5 })),
    hazy(0.2, place(980, 524, fir(PAINT.pine, 2), { scale: 0.6 })),
    hazy(0.1, place(1440, 560, roundTree(PAINT.grass, 3), { scale: 0.9 })),
    each(
      [
        [470, 500, 0.4, PAINT.yellow],
        [706, 540, 0.55, PAINT.blue],
        [1120, 560, 0.6, PAINT.pink],
      ] as const,
      ([x, y, scale, colour]) => place(x, y, pennant(colour), { scale }),
    ),
    place(140, 600, fir(PAINT.leaf, 4), { scale: 0.95 }),
    place(20, 660, fir(PAINT.pine, 4), { scale: 1.5 }),
    place(1580, 700, fir(PAINT.pine, 4), { scale: 1.5 }),
    place(790, 636, signpost(), { scale: 0.8 }),
    place(846, 640, cairn(), { scale: 0.55 }),
    place(1040, 770, lampPost(daylight)),
    place(1400, 720, bush(PAINT.leaf, 4, PAINT.pink)),
    place(1220, 860, boulder(), { scale: 0.9 }),
    place(1310, 880, toadstools(), { scale: 0.7 }),
  )
}

function verge(): string {
  const grass = tussock(PAINT.leaf, 4)
  return layers(
    grassBank(3, [-20, 960, 60, 1020], grass, 1),
    grassBank(4, [1420, 930, 1610, 980], seedHead(170, 3), 1),
    grassBank(13, [860, 990, 1620, 1040], grass, 1),
    wildFlowers(12, [880, 990, 1600, 1040], 1),
    place(1600, 1030, leafFan(PAINT.pine), { scale: 1.1, turn: -20 }),
  )
}

/** A fork in the Gauntlet's road. Whoever is met stands on the wide way, about (420, 860). */
export function trail(daylight: Daylight): string {
  return layers(
    sky(daylight, 450, [760, 170]),
    clouds(cloud(daylight), [190, 260, 0.6], [980, 300, 0.55], [1380, 170, 0.7]),
    byDay(daylight, birds(600, 200)),
    lit(daylight, distance(daylight), ground(), wayside(daylight)),
    atNight(daylight, lightPool(440, 800, 560, 260), lightPool(1080, 760, 200, 70)),
    lit(daylight, verge()),
    byDay(daylight, place(930, 830, butterfly(PAINT.yellow), { turn: 20, scale: 0.8 })),
    atNight(daylight, fireflies(26, [40, 480, 1580, 960])),
  )
}
