import { downwards, fill, glow, inked, line, solid } from '../kit/brush'
import { graded, hazy, luminous, PAINT, shade, tint, type Daylight } from '../kit/colour'
import { oval } from '../kit/shapes'
import { each, layers, place } from '../kit/svg'
import { mist, paintedSky } from '../parts/air'
import { bellTower, cottage, sailingBoat, windmill } from '../parts/buildings'
import { flowerDrifts, wildFlowers } from '../parts/flowers'
import { bush } from '../parts/foliage'
import { footpath } from '../parts/footpaths'
import { grassBank, turf, tussock } from '../parts/grass'
import { field, foregroundShade, haystack, hill, lake, swathes, treeLine } from '../parts/land'
import { mountains } from '../parts/mountains'
import { crystals } from '../parts/rocks'
import { cloudIn, clouds, fireflies, moon, stars } from '../parts/sky'
import { fir, roundTree } from '../parts/trees'

const DUSK = ['#453c96', '#e58a9c', '#ffd68a'] as const
const NIGHT = ['#12143f', '#2c2f7e', '#6f62b4'] as const

const STONE = '#9a8fb8'
const CINDER = '#b8604e'
const LAVA = luminous('#ffb25a')

function caves(): string {
  const crag = 'M-20 540V410L34 372L78 384L124 324Q200 308 272 326L300 378L346 388L392 448L470 540Z'
  const facets =
    fill('M272 326L246 390L290 440L276 540H480V380Z', shade(STONE, 0.8)) +
    fill('M124 324L140 380L96 430L110 540H40L60 440L78 384Z', tint(STONE, 0.6)) +
    line('M20 450l44-12M300 470l50 10M170 372l52-6M318 420l30 6', 3, shade(STONE, 2))
  return layers(
    solid(crag, STONE, { outline: 3, depth: 10, detail: facets }),
    inked('M146 520L152 458L180 420L226 416L256 452L264 520Z', shade(STONE, 4), 3),
    glow(oval(204, 484, 56), '#8ff3ff', 0.7),
    place(128, 520, crystals('#a8f0ff'), { scale: 0.34, turn: -10 }),
    place(284, 516, crystals('#ffc4e6'), { scale: 0.28, turn: 12 }),
    place(36, 380, fir(), { scale: 0.17 }) + place(330, 392, fir(), { scale: 0.2 }),
  )
}

function ridge(): string {
  const cone =
    'M1170 530L1250 462L1278 456L1326 380L1346 332Q1400 318 1454 332L1490 400L1520 410L1570 462L1640 484V560H1170Z'
  const facets =
    fill('M1420 320L1436 400L1410 450L1460 560H1660V320Z', shade(CINDER, 0.9)) +
    fill('M1346 332L1352 400L1300 470L1290 560H1200L1278 456Z', tint(CINDER, 0.5)) +
    fill(
      'M1340 320H1460L1466 356q-14 20-24 0q-6 52-22 44q-8-44-22-40q-10 26-24 6q-14 34-40-4Z',
      LAVA,
    ) +
    line('M1424 400q-6 40 26 62t14 50M1352 372q-4 34-30 56', 5, LAVA)
  return (
    glow(oval(1400, 322, 130, 80), '#ff9a5a', 0.6) +
    solid(cone, CINDER, { outline: 3, depth: 10, detail: facets })
  )
}

function heights(): string {
  return layers(
    hazy(0.45, mountains([470, 470, 0.5], [1290, 470, 0.5])),
    hazy(0.1, mountains([1070, 500, 0.9])),
    hazy(0.45, hill('M-20 470Q400 440 800 474T1620 460', PAINT.leaf)),
    hazy(0.2, ridge() + caves()),
  )
}

function lowlands(): string {
  const shore =
    'M-20 566Q140 546 330 554Q470 556 500 576Q510 590 470 598Q560 616 510 640Q380 672 220 652Q80 668-20 650Z'
  const pools =
    'M1190 600Q1260 570 1380 580T1620 574V650Q1500 664 1420 640Q1330 668 1220 648Q1160 636 1230 620Q1170 614 1190 600Z'
  return layers(
    hazy(
      0.25,
      hill(
        'M-20 520Q260 520 400 480Q560 376 720 470Q820 520 1100 506T1620 520',
        PAINT.grass,
        field('M470 470Q570 440 690 476L720 520H420Z', PAINT.yellow, [560, 400]),
      ),
    ),
    hazy(
      0.2,
      place(680, 462, windmill('day'), { scale: 0.3 }) +
        place(470, 490, haystack(), { scale: 0.26 }) +
        treeLine([-10, 540], [330, 534], PAINT.pine, 0.7) +
        treeLine([1080, 530], [1620, 548], PAINT.pine, 0.8),
    ),
    hazy(0.1, hill('M-20 548Q500 530 800 540T1620 556', PAINT.grass)),
    lake(shore, [90, 560, 510, 640]) + place(190, 600, sailingBoat(), { scale: 0.5 }),
    inked(pools, '#5f9f98', 3),
    grassBank(9, [1180, 600, 1600, 650], tussock(PAINT.pine, 3), 0.4),
    mist(2, [1260, 560, 1600, 590], '#e6f4ff'),
    treeLine([470, 690], [640, 700], PAINT.leaf, 0.6) +
      treeLine([1040, 700], [1240, 684], PAINT.leaf, 0.6),
    place(580, 580, fir(), { scale: 0.2 }) +
      place(1130, 580, roundTree(PAINT.leaf, 2), { scale: 0.18 }),
  )
}

/** Its windows are lit, or dark once everybody is in bed. */
function tuffet(windows: Daylight): string {
  return layers(
    footpath([
      [820, 760, 44],
      [880, 690, 28],
      [810, 640, 18],
      [850, 590, 10],
    ]),
    place(842, 580, bellTower(windows), { scale: 0.52 }),
    place(690, 590, roundTree(PAINT.blossom), { scale: 0.2 }),
    place(1040, 596, fir(), { scale: 0.24 }),
    each(
      [
        [762, 592, PAINT.blue, 0.44],
        [930, 590, PAINT.red, 0.46],
        [668, 636, PAINT.orange, 0.52],
        [1004, 634, PAINT.teal, 0.52],
        [746, 668, PAINT.red, 0.58],
        [944, 674, PAINT.violet, 0.56],
      ] as const,
      ([x, y, roof, scale]) => place(x, y, cottage(windows, roof), { scale }),
    ),
    place(1084, 664, roundTree(PAINT.leaf), { scale: 0.24 }),
  )
}

function hilltop(): string {
  return layers(
    hill(
      'M-20 700Q300 690 560 730T1100 726T1620 690',
      PAINT.grass,
      swathes(10, [0, 750, 1600, 960]),
      turf(130, [0, 740, 1600, 1000]),
      flowerDrifts(40, [0, 750, 1600, 960], 1.1),
      foregroundShade(),
    ),
    place(40, 740, bush(PAINT.leaf, 4, PAINT.pink)),
    place(1570, 730, bush(PAINT.pine, 4, PAINT.yellow)),
    wildFlowers(14, [20, 970, 1590, 1020], 0.9),
    grassBank(21, [-20, 1000, 1620, 1030], tussock(PAINT.leaf, 4), 1.1),
  )
}

const land = (windows: Daylight): string =>
  layers(heights(), lowlands(), tuffet(windows), hilltop())

/** It is evening in either theme, and a little darker in the dark one. */
function evening(
  art: string,
  [red, green, blue]: readonly [number, number, number],
  daylight: Daylight,
): string {
  const depth = daylight === 'day' ? 1 : 0.72
  return graded(art, [red * depth, green * depth, blue * depth], [0.04, 0.03, 0.15])
}

/** Every habitat at once, seen from Tuffet Hill at dusk. */
export function valley(daylight: Daylight): string {
  return layers(
    paintedSky(DUSK, 480),
    stars(50, [0, 0, 1600, 190]),
    glow(oval(790, 450, 560, 300), '#ffd27a', 0.85),
    fill(oval(790, 456, 84), downwards([0, '#fff4c4'], [1, '#ffc46e'])),
    clouds(
      cloudIn(['#ffe0b0', '#f5a0a4', '#a871b4']),
      [420, 250, 0.7],
      [1300, 190, 0.6],
      [760, 330, 0.4],
    ),
    evening(land('night'), [0.8, 0.7, 0.66], daylight),
    fireflies(26, [0, 560, 1600, 900]),
  )
}

/** The same view, an hour later. */
export function asleep(daylight: Daylight): string {
  return layers(
    paintedSky(NIGHT, 480),
    stars(190, [0, 0, 1600, 440]),
    moon(800, 190, 56),
    clouds(cloudIn(['#8f92d8', '#6568b6', '#4a4c9a']), [420, 250, 0.6], [1300, 190, 0.5]),
    evening(land('day'), [0.36, 0.46, 0.62], daylight),
    fireflies(36, [0, 520, 1600, 900]),
  )
}
