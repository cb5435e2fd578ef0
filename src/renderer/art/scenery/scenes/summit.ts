import { downwards, fill, inked, lightPool, line, shadow, solid } from '../kit/brush'
import { atNight, hazy, lit, PAINT, shade, type Daylight } from '../kit/colour'
import { scatter } from '../kit/scatter'
import { oval, twinkle } from '../kit/shapes'
import { clipped, each, layers, place } from '../kit/svg'
import { cloudSea, snowfall } from '../parts/air'
import { blossomHead, onStem } from '../parts/flowers'
import { grassBank } from '../parts/grass'
import { bunting, lampPost } from '../parts/lights'
import { mountains } from '../parts/mountains'
import { crag, glowingCrystals } from '../parts/rocks'
import { cloud, clouds, sky } from '../parts/sky'
import { SNOW, snowRipples, snowyFir, snowyRock } from '../parts/winter'

const ICE = '#a8e6ff'
const STONE = '#8794c8'

function peaks(): string {
  return layers(
    hazy(0.4, mountains([720, 470, 0.5], [1420, 470, 0.9], [200, 470, 0.9])),
    mountains([1110, 500, 1.3], [470, 500, 0.85]),
    cloudSea(['#ffffff', '#f1f4ff', '#b4c4f0'], 462, 500, 550),
  )
}

function snowfield(): string {
  const brow = 'M-20 520Q200 500 420 556Q600 590 800 574T1200 560Q1400 510 1620 520V1040H-20Z'
  const tarn =
    'M490 680Q480 650 570 640Q610 612 740 618Q860 600 960 622Q1070 620 1080 654Q1140 680 1060 702Q1000 736 860 728Q720 746 620 718Q500 716 490 680Z'
  return layers(
    inked(brow, downwards([0, PAINT.white], [0.3, '#e4efff'], [1, '#93aee8']), 3.5, '#8fa6dc'),
    snowRipples(22, [0, 590, 1600, 960]),
    line(tarn, 22, PAINT.white),
    clipped(
      tarn,
      fill(tarn, downwards([0, '#9fdcf7'], [1, '#d8f6ff'])),
      line('M640 740l110-140M950 740l110-140', 34, PAINT.white, 0.4),
      line('M686 740l110-140M560 680l50-8l24 14l40-4M1060 660l-60 4l-20-14', 3, PAINT.white, 0.8),
      place(0, 8, line(tarn, 12, '#7fb4e8', 0.5)),
    ),
    line(tarn, 3, '#8fa6dc'),
    scatter(18, [0, 580, 1600, 900], ({ x, y, between }) =>
      fill(twinkle(x, y, between(5, 11)), PAINT.white),
    ),
  )
}

/** A shelf of rock with snow on its top and icicles at its lip, whose right end is at the origin. */
function shelf(): string {
  const icicles = each(
    [
      [-22, 44],
      [-50, 76],
      [-80, 40],
      [-128, 62],
      [-156, 34],
      [-220, 70],
    ] as const,
    ([x, length]) =>
      solid(`M${x - 11} 10L${x} ${30 + length}L${x + 11} 10Z`, ICE, { outline: 3, depth: 5 }),
  )
  const facets =
    fill('M-60 0L-84 110L-50 260H60V0Z', shade(STONE)) +
    line('M-190 110l40 20l-8 40M-110 150l26-40', 3, shade(STONE, 1.6))
  return layers(
    solid('M-360 0H-6L8 80L-4 130L26 220Q-160 240-360 226Z', STONE, { detail: facets }),
    icicles,
    solid(
      'M-360-50Q-160-64-40-26Q16-14 8 16Q-14 34-40 20Q-76 40-110 20Q-150 40-190 20Q-260 40-360 20Z',
      SNOW,
      { depth: 12 },
    ),
  )
}

function cliff(): string {
  return layers(
    place(150, 290, shelf()),
    place(50, 262, snowyFir(6), { scale: 0.66 }),
    place(270, 450, shelf()),
    place(200, 440, snowyFir(8), { scale: 0.4 }),
  )
}

function cairn(): string {
  const stones = [
    [0, 0, 130, 52],
    [4, -44, 100, 44],
    [-2, -82, 74, 38],
    [2, -114, 46, 30],
  ] as const
  return (
    each(stones, ([x, y, width, height]) => place(x, y, crag(STONE, width, height, 4))) +
    solid('M-22-136Q0-162 24-134Q0-124-22-136Z', SNOW, { outline: 3.5, depth: 4 })
  )
}

function slopes(daylight: Daylight): string {
  const drift = (path: string): string => solid(path, SNOW, { depth: 24 })
  return layers(
    hazy(
      0.3,
      each(
        [
          [440, 590, 0.36],
          [490, 594, 0.24],
          [1290, 580, 0.26],
        ] as const,
        ([x, y, scale]) => place(x, y, snowyFir(3), { scale }),
      ),
    ),
    cliff(),
    place(320, 690, glowingCrystals(ICE, STONE), { scale: 1.05 }),
    fill(
      'M-20 650Q30 620 90 646Q150 620 200 652Q250 640 290 690Q250 770 100 770H-20Z',
      downwards([0, PAINT.white], [0.5, SNOW], [1, SNOW, 0]),
    ),
    place(1170, 610, cairn(), { scale: 0.85 }),
    bunting([1172, 490], [1500, 330], 26, 8, 0.7),
    shadow(1530, 700, 170, 26),
    place(1520, 700, snowyFir(3.5), { scale: 1.6 }),
    place(1330, 750, lampPost(daylight), { scale: 0.66, mirrored: true }),
    place(1370, 760, snowyRock(), { scale: 0.6, mirrored: true }),
    each([0, 1, 2, 3, 4, 5], (step) =>
      fill(
        oval(700 - step * 26 + (step % 2) * 34, 770 + step * 30, 11 + step, 5 + step / 2),
        '#9db6e8',
      ),
    ),
    place(1470, 960, glowingCrystals('#ffc4e6', STONE), { scale: 1.1, turn: -10 }),
    grassBank(4, [120, 930, 380, 960], onStem(blossomHead(PAINT.blue)), 0.85),
    drift('M-20 880Q100 850 200 920Q380 920 500 1060H-20Z'),
    drift('M1620 920Q1480 900 1380 950Q1200 940 1080 1060H1620Z'),
  )
}

export function summit(daylight: Daylight): string {
  return layers(
    sky(daylight, 520, [620, 150]),
    clouds(cloud(daylight), [1330, 250, 0.6], [880, 300, 0.4]),
    lit(daylight, peaks(), snowfield()),
    atNight(
      daylight,
      lightPool(1290, 700, 260, 110),
      fill(oval(800, 672, 270, 52), '#c9e6ff', 0.25),
    ),
    lit(daylight, slopes(daylight)),
    snowfall(110, [0, 0, 1600, 1000]),
  )
}
