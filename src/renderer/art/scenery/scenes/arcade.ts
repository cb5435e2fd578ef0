import { INK } from '../../type-colours'
import { downwards, fill, glow, inked, lightPool, line, patterned, rod, solid } from '../kit/brush'
import { atNight, hazy, lamplit, lit, PAINT, shade, type Daylight } from '../kit/colour'
import { scatter } from '../kit/scatter'
import { oval, slab, star } from '../kit/shapes'
import { clipped, cycle, each, layers, mirroredPair, place, repeat } from '../kit/svg'
import { closedCapsule } from '../parts/acorn-capsule'
import { bellTower, cottage } from '../parts/buildings'
import { balloons, bigWheel, drum, trophy } from '../parts/fairground'
import { hill, treeLine } from '../parts/land'
import { bunting, stringLights } from '../parts/lights'
import { cloud, clouds, sky } from '../parts/sky'

const DOORWAY = 'M800 230Q740 440 470 560L450 720H1150L1130 560Q860 440 800 230Z'
const CANVAS_SHADOW = '#8a3a78'
const FLOOR = 'M0 720H1600V1000H0Z'

function outside(daylight: Daylight): string {
  const fair = layers(
    hazy(0.35, treeLine([400, 620], [1200, 620], PAINT.leaf, 1.2)),
    hill('M-20 640Q800 610 1620 640', PAINT.grass),
    hazy(
      0.15,
      place(800, 520, bigWheel(daylight), { scale: 0.7 }) +
        place(1020, 670, bellTower(daylight), { scale: 0.5 }) +
        place(570, 680, cottage(daylight, PAINT.red), { scale: 0.6 }) +
        place(1080, 684, cottage(daylight, PAINT.blue), { scale: 0.5 }),
    ),
  )
  return clipped(
    DOORWAY,
    sky(daylight, 640, [400, 200]),
    clouds(cloud(daylight), [620, 580, 0.5]),
    lit(daylight, fair),
  )
}

function walls(): string {
  const panel = (colour: string): string =>
    solid('M0 150Q6 450 0 730H80Q86 450 80 150Z', colour, { outline: 3, depth: 16 })
  return layers(
    fill('M0 0H1600V740H0Z', PAINT.cream),
    repeat(21, (index) => place(index * 80 - 40, 0, panel(index % 2 ? PAINT.cream : '#6cc9c0'))),
    fill('M0 190H1600V420H0Z', downwards([0, CANVAS_SHADOW, 0.5], [1, CANVAS_SHADOW, 0])),
  )
}

function floor(): string {
  // Rows and columns both spread from a vanishing point at (800, 380).
  const corner = (column: number, row: number): string => {
    const spread = 1.128 ** row
    return `${800 + column * 100 * spread} ${380 + 340 * spread}`
  }
  const tiles = repeat(6, (row) =>
    repeat(9, (index) => {
      const column = index * 2 - 9 + (row % 2)
      return `M${corner(column, row)}L${corner(column + 1, row)} ${corner(column + 1, row + 1)} ${corner(column, row + 1)}Z`
    }),
  )
  const confetti = scatter(70, [0, 750, 1600, 1000], ({ x, y, index, between }) =>
    place(
      x,
      y,
      fill(slab(-7, -3, 14, 6, 2), cycle([PAINT.red, PAINT.yellow, PAINT.teal, PAINT.pink], index)),
      { turn: between(-50, 50) },
    ),
  )
  return layers(
    fill(FLOOR, PAINT.cream),
    fill(tiles, '#9a86dc'),
    fill(FLOOR, downwards([0, INK, 0.32], [0.5, INK, 0])),
    confetti,
    rod('M-10 720H1610', 12, PAINT.wood),
  )
}

function roof(): string {
  const hem = (index: number): number => 196 - 46 * ((index - 8) / 8) ** 2
  const gores = repeat(16, (index) => {
    const [left, right] = [index * 100, index * 100 + 100]
    const [leftY, rightY] = [hem(index), hem(index + 1)]
    const gore = `M800-220Q${400 + left / 2} 60 ${left} ${leftY}L${right} ${rightY}Q${400 + right / 2} 60 800-220Z`
    const scallop = `M${left} ${leftY}v14c4 54 96 54 100 ${rightY - leftY}v-14Z`
    const colour = index % 2 ? PAINT.cream : PAINT.red
    return layers(
      solid(gore, colour, { outline: 3.5, depth: 10 }),
      solid(scallop, index % 2 ? PAINT.yellow : PAINT.red, { depth: 8 }),
      fill(star(left + 50, (leftY + rightY) / 2 + 28, 12), index % 2 ? PAINT.red : PAINT.cream),
    )
  })
  return layers(
    fill('M0 0H1600V160H0Z', shade(PAINT.red, 1.5)),
    gores,
    fill('M0 0H1600V190H0Z', downwards([0, CANVAS_SHADOW, 0.5], [1, CANVAS_SHADOW, 0])),
    rod('M0 150Q800 242 1600 150', 10, PAINT.yellow),
  )
}

function doorFlap(): string {
  const folds = line(
    'M760 230Q680 440 460 556M720 230Q640 420 450 550M456 570L462 720',
    4,
    shade(PAINT.yellow, 1.3),
  )
  return layers(
    solid(
      'M802 200Q780 480 478 566Q490 650 500 722H410Q420 630 436 548Q600 420 660 200Z',
      PAINT.yellow,
      { depth: 14, detail: folds },
    ),
    rod('M432 548Q450 572 482 568', 9, PAINT.red),
  )
}

function curtain(): string {
  const cloth = 'M-20-20H260Q240 330 70 540Q130 720 136 900Q50 930-20 906Z'
  const folds =
    'M40-20Q50 300 14 540Q30 720 20 920M120-20Q120 300 34 540Q70 720 66 920M196-20Q180 320 54 540Q100 720 104 920'
  return layers(
    place(16, 10, fill(cloth, INK, 0.2)),
    patterned(
      cloth,
      7,
      fill(cloth, PAINT.red),
      line(folds, 22, shade(PAINT.red)),
      place(-16, 0, line(folds, 7, '#ff9580')),
      line('M260-20Q240 330 70 540Q130 720 136 900Q50 930-20 906', 26, PAINT.yellow),
    ),
    rod('M-10 526Q36 560 76 538M72 544q14 30 8 56', 10, PAINT.yellow),
    inked('M80 594q16 4 18 48H62q2-44 18-48Z', PAINT.yellow),
  )
}

export function arcade(daylight: Daylight): string {
  const inside = layers(
    mirroredPair(800, doorFlap()),
    floor(),
    roof(),
    bunting([180, 250], [800, 250], 50, 12),
    bunting([800, 250], [1420, 250], 50, 12),
    mirroredPair(800, curtain()),
    place(140, 830, balloons(), { turn: 3 }),
    place(150, 940, drum(PAINT.teal)),
    place(1460, 940, drum(PAINT.blue)),
    place(1460, 838, trophy()),
    each(
      [
        [1340, 950, -20],
        [1290, 966, 70],
        [270, 960, 24],
      ] as const,
      ([x, y, turn]) => place(x, y, closedCapsule(), { scale: 0.34, turn }),
    ),
    each(
      [
        [1490, 330],
        [1440, 440],
      ] as const,
      ([x, y]) => line(`M${x} 0V${y}`, 2.5) + solid(star(x, y, 36), PAINT.yellow, { depth: 7 }),
    ),
  )
  return layers(
    lamplit(daylight, walls()),
    outside(daylight),
    lamplit(daylight, inside),
    glow(oval(800, 880, 700, 150), '#fff2c0', 0.3),
    atNight(
      daylight,
      each([300, 800, 1300], (x) => lightPool(x, 150, 380, 240) + lightPool(x, 880, 340, 130)),
    ),
    lamplit(
      daylight,
      repeat(3, (index) =>
        stringLights(daylight, [index * 540 - 10, 50], [index * 540 + 530, 50], 66, 8),
      ),
    ),
  )
}
