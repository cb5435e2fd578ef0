import { downwards, fill, inked, lightPool, line, outwards, shadow, solid } from '../kit/brush'
import { atNight, byDay, hazy, lit, mix, PAINT, shade, tint, type Daylight } from '../kit/colour'
import { scatter } from '../kit/scatter'
import { oval, slab } from '../kit/shapes'
import { clipped, cycle, each, layers, mirroredPair, place, repeat } from '../kit/svg'
import { bellTower, cottage, windmill } from '../parts/buildings'
import { butterfly, flowerDrifts, wildFlowers } from '../parts/flowers'
import { bush, leafFan } from '../parts/foliage'
import { grassBank, turf, tussock } from '../parts/grass'
import { fence, hill, treeLine } from '../parts/land'
import { bunting, stringLights } from '../parts/lights'
import { mountains } from '../parts/mountains'
import { birds, cloud, clouds, fireflies, sky } from '../parts/sky'
import { gabledHouse, longHouse, well } from '../parts/townhouses'
import { roundTree } from '../parts/trees'

const PAVING = '#f3dcb0'
const SQUARE =
  'M-20 610Q300 560 740 556Q790 520 806 482H820Q840 520 900 556Q1300 560 1620 610V800Q1400 930 1060 950L1120 1010H480L540 950Q200 930-20 800Z'

function outskirts(daylight: Daylight): string {
  return layers(
    hazy(0.45, mountains([720, 420, 0.4], [900, 420, 0.45])),
    hazy(0.45, hill('M-20 380Q400 400 700 410T1620 360', PAINT.leaf)),
    hazy(
      0.3,
      place(700, 440, windmill(daylight), { scale: 0.5 }) +
        hill('M-20 450Q500 410 800 446T1620 420', PAINT.grass),
    ),
    hazy(
      0.28,
      place(890, 474, cottage(daylight, PAINT.orange), { scale: 0.62 }) +
        treeLine([520, 480], [770, 476], PAINT.leaf, 1.1),
    ),
    hill('M-20 500Q800 462 1620 500', PAINT.grass),
    flowerDrifts(12, [600, 496, 1020, 540], 0.8),
  )
}

/** Rows of cobbles, which grow towards the front. */
function cobbles(): string {
  const tones = [
    tint(PAVING, 0.6),
    shade(PAVING, 0.35),
    mix(PAVING, PAINT.blossom, 0.4),
    tint(PAVING, 0.3),
    mix(PAVING, PAINT.stone, 0.3),
  ] as const
  return repeat(11, (row) => {
    const scale = 0.55 + row * 0.13
    const y = 572 + row * (21 + row * 2)
    return repeat(Math.ceil(21 / scale), (index) => {
      const x = Math.round((index + (row % 2) / 2) * 80 * scale)
      const stone =
        fill(slab(-35, -9, 70, 24, 11), shade(PAVING, 0.7)) +
        fill(slab(-35, -12, 70, 23, 11), cycle(tones, index * index + row * 3))
      return place(x, Math.round(y + ((x - 800) / 150) ** 2), stone, { scale })
    })
  })
}

function square(): string {
  return layers(
    line(SQUARE, 5, shade(PAVING)),
    clipped(
      SQUARE,
      fill(SQUARE, PAVING),
      cobbles(),
      fill(oval(800, 690, 760, 130), outwards([0.4, PAINT.cream, 0.65], [1, PAINT.cream, 0])),
      fill('M0 780H1600V1000H0Z', downwards([0, PAINT.bark, 0], [1, PAINT.bark, 0.3])),
    ),
  )
}

function planter(): string {
  return layers(
    shadow(8, 2, 64),
    wildFlowers(5, [-40, -40, 40, -30], 0.62),
    solid('M-52-56H52L42 0Q0 10-42 0Z', PAINT.wood, {
      outline: 4,
      detail: line('M-26-56l4 64M0-56v66M26-56l-4 64', 2.5, shade(PAINT.wood, 1.4)),
    }),
    inked(slab(-54, -44, 108, 9, 3), PAINT.stone, 3),
  )
}

function houses(daylight: Daylight): string {
  return layers(
    hazy(
      0.16,
      place(300, 520, roundTree(PAINT.leaf, 2), { scale: 1.2 }) +
        place(1300, 520, roundTree(PAINT.blossom, 2), { scale: 1.25 }) +
        place(1010, 540, bellTower(daylight), { scale: 1.25 }),
    ),
    fence([900, 552, 44], [945, 554, 44], [990, 556, 44], [1035, 558, 44]),
    place(430, 566, longHouse(daylight, PAINT.cream, PAINT.red), { scale: 0.8 }),
    place(1200, 568, longHouse(daylight, '#ffe6a8', PAINT.blue), { scale: 0.8, mirrored: true }),
    place(130, 620, gabledHouse(daylight, '#ffe3dc', PAINT.teal), { scale: 1.14 }),
    place(1480, 622, gabledHouse(daylight, PAINT.cream, PAINT.violet), {
      scale: 1.16,
      mirrored: true,
    }),
    place(1052, 572, bush(PAINT.leaf, 5, PAINT.pink), { scale: 0.42 }),
    place(610, 622, well(), { scale: 0.86 }),
    place(270, 650, planter(), { scale: 0.8 }),
    place(1330, 650, planter(), { scale: 0.8, mirrored: true }),
  )
}

function verges(): string {
  const grass = tussock(PAINT.leaf, 4)
  return layers(
    mirroredPair(
      800,
      repeat(11, (index) =>
        place(130 + index * 40, 880 + index * 8.5 + (index % 2) * 6, tussock(PAINT.grass, 4), {
          scale: 0.42,
        }),
      ),
    ),
    turf(10, [0, 930, 420, 990]),
    place(70, 900, bush(PAINT.leaf, 4, PAINT.pink), { scale: 1.2 }),
    place(1540, 910, bush(PAINT.leaf, 4, PAINT.yellow), { scale: 1.2 }),
    wildFlowers(8, [20, 970, 470, 1020], 1),
    wildFlowers(8, [1130, 970, 1590, 1020], 1),
    grassBank(7, [-20, 1020, 480, 1040], grass, 0.8),
    grassBank(7, [1120, 1020, 1620, 1040], grass, 0.8),
    place(30, 1040, leafFan(PAINT.pine), { turn: 14 }),
    scatter(14, [480, 760, 1120, 930], ({ x, y }) => fill(oval(x, y, 7, 3.5), PAINT.pink)),
  )
}

export function village(daylight: Daylight): string {
  return layers(
    sky(daylight, 430, [570, 290]),
    clouds(cloud(daylight), [860, 330, 0.6], [1180, 150, 0.4], [470, 150, 0.42]),
    byDay(daylight, birds(700, 130)),
    lit(daylight, outskirts(daylight), square(), houses(daylight)),
    atNight(
      daylight,
      each([380, 800, 1220], (x) => lightPool(x, 700, 420, 160)),
    ),
    lit(
      daylight,
      stringLights(daylight, [-10, 20], [1610, 10], 50, 19),
      bunting([134, 130], [1478, 124], 56, 24),
      verges(),
    ),
    byDay(daylight, place(230, 800, butterfly(PAINT.orange), { turn: 16, scale: 0.8 })),
    atNight(daylight, fireflies(14, [0, 780, 1600, 980])),
  )
}
