import { downwards, fill, glow, inked, lightPool, line, patterned, rod } from '../kit/brush'
import { shadow, solid, stitches } from '../kit/brush'
import { atNight, byDay, graded, hazy, lit, PAINT, shade, tint } from '../kit/colour'
import type { Daylight } from '../kit/colour'
import { FULL_FRAME, oval, slab, star } from '../kit/shapes'
import { cycle, each, layers, mirroredPair, place, repeat } from '../kit/svg'
import { airBalloon } from '../parts/buildings'
import { flowerDrifts, wildFlowers } from '../parts/flowers'
import { bush, leafFan } from '../parts/foliage'
import { pebbles } from '../parts/footpaths'
import { grassBank, turf, tussock } from '../parts/grass'
import { fence, foregroundShade, hill, swathes, treeLine } from '../parts/land'
import { bunting, lampPost } from '../parts/lights'
import { mountains } from '../parts/mountains'
import { birds, cloud, cloudIn, clouds, fireflies, sky, stars } from '../parts/sky'
import { fir, roundTree } from '../parts/trees'

const FURS = [PAINT.orange, PAINT.violet, PAINT.lime, PAINT.pink, PAINT.blue, PAINT.yellow] as const
const EARS = [
  'M-17-30l-3-20l16 11ZM17-30l3-20l-16 11Z',
  oval(-15, -38, 8) + oval(15, -38, 8),
  oval(-9, -48, 5, 15) + oval(9, -48, 5, 15),
  'M0-38q-14-14-4-20q6 6 4 20q4-16 14-13q0 10-14 13Z',
  'M-7-38L0-56L7-38Z',
] as const

/** A small round onlooker, sitting on the origin. */
function onlooker(index: number): string {
  const fur = cycle(FURS, index)
  return layers(
    inked(cycle(EARS, index), shade(fur, 0.5), 3),
    inked('M-22 0C-28-54 28-54 22 0Z', fur, 3),
    line('M-8-25v3M8-25v3', 4.5),
    line(index % 3 ? 'M-4-15q4 4 8 0' : oval(0, -13, 2.5), 2.5),
  )
}

/** Two rows of onlookers under a striped awning, 560 wide, standing on the origin. */
function grandstand(): string {
  const row = (y: number, count: number, first: number): string =>
    repeat(count, (seat) =>
      place((seat - (count - 1) / 2) * 54, y + (seat % 2) * 4, onlooker(first + seat)),
    ) + solid(slab(-280, y - 2, 560, 26), PAINT.wood, { outline: 3.5, depth: 6 })
  const stripe = (index: number): string => {
    const [top, hem] = [index * 40 - 260, index * 46 - 299]
    const cloth = index % 2 ? PAINT.cream : PAINT.yellow
    return inked(`M${top}-196h40L${hem + 46}-154q-23 30-46 0Z`, cloth, 3)
  }
  return layers(
    shadow(0, 4, 320, 16),
    inked(slab(-270, -160, 540, 150), shade(PAINT.bark, 1.2), 3),
    row(-72, 9, 0),
    row(-24, 10, 13),
    rod('M-276 0V-160M276 0V-160', 9, PAINT.bark, 3),
    repeat(13, stripe),
  )
}

/** A team's round tent, 300 wide, standing on the origin. */
function pavilion(colour: string): string {
  const roof = 'M0-262Q50-186 156-150Q0-118-156-150Q-50-186 0-262Z'
  const wall = 'M-138-150L-150 0Q0 22 150 0L138-150Z'
  const stripes = (draw: (x: number) => string): string =>
    each([-150, -66, 18, 102], (x) => fill(draw(x), colour))
  return layers(
    shadow(10, 8, 190, 24),
    patterned(
      wall,
      4,
      fill(wall, PAINT.cream),
      stripes((x) => `M${x} -160h44V20h-44Z`),
      fill('M-150-160H150V-108Q0-84-150-108Z', PAINT.violet, 0.3),
    ),
    inked('M0-116Q-12-40-54 9Q0 13 54 9Q12-40 0-116Z', shade(colour, 3), 4),
    rod('M0-258V-320', 5, PAINT.bark, 3),
    inked('M3-320q30-6 66 14q-34 4-66 20Z', colour, 3.5),
    patterned(
      roof,
      4,
      fill(roof, PAINT.cream),
      stripes((x) => `M0-280L${x * 1.2}-120h54Z`),
    ),
    rod('M-156-150Q0-118 156-150', 7, PAINT.yellow, 3.5),
  )
}

function distance(): string {
  return layers(
    hazy(0.5, mountains([420, 370, 0.5], [1230, 370, 0.6])),
    hazy(0.5, hill('M-20 330Q300 300 700 360T1620 320', PAINT.leaf)),
    hazy(0.36, treeLine([-20, 410], [1620, 410], PAINT.pine, 2)),
    hazy(
      0.22,
      mirroredPair(800, place(330, 440, fir(), { scale: 0.7 })) +
        place(450, 436, roundTree(PAINT.blossom, 2), { scale: 0.6 }) +
        place(1170, 436, roundTree(PAINT.leaf, 2), { scale: 0.56 }),
    ),
  )
}

function green(daylight: Daylight): string {
  return layers(
    hill('M-20 430Q800 410 1620 430', PAINT.grass),
    swathes(10, [0, 470, 1600, 900]),
    foregroundShade(),
    turf(110, [0, 470, 1600, 980]),
    flowerDrifts(40, [0, 460, 1600, 900]),
    hazy(0.2, place(800, 456, grandstand(), { scale: 0.82 })),
    mirroredPair(
      800,
      fence([310, 474, 48], [372, 468, 48], [434, 464, 48], [496, 460, 48], [556, 458, 48]) +
        place(300, 490, lampPost(daylight), { scale: 0.62 }),
    ),
    bunting([302, 332], [572, 330], 20, 8, 0.55),
    bunting([1028, 330], [1298, 332], 20, 8, 0.55),
    place(120, 510, pavilion(PAINT.blue), { scale: 0.86 }),
    place(1480, 510, pavilion(PAINT.red), { scale: 0.86, mirrored: true }),
  )
}

function sand(): string {
  const chalk = tint(PAINT.cream)
  return layers(
    inked(oval(800, 622, 520, 128), shade(PAINT.wood, 0.6), 4),
    inked(oval(800, 610, 520, 126), PAINT.cream, 4),
    stitches(oval(800, 610, 509, 119), 8, PAINT.wood),
    inked(oval(800, 610, 496, 111), downwards([0, shade(PAINT.earth, 0.5)], [1, PAINT.earth]), 3),
    line(oval(800, 612, 130, 34) + 'M800 502V578M800 646V718', 5, chalk, 0.8),
    `<g transform="translate(800 614) scale(1 0.28)">${fill(star(0, 0, 96), chalk, 0.8)}</g>`,
    pebbles(14, [420, 560, 1180, 680]),
  )
}

function verges(): string {
  return layers(
    mirroredPair(800, place(30, 800, bush(PAINT.leaf, 4, PAINT.pink), { scale: 1.1 })),
    wildFlowers(14, [20, 960, 1590, 1010], 0.9),
    grassBank(21, [-20, 995, 1620, 1030], tussock(PAINT.leaf, 4), 1.1),
    mirroredPair(800, place(40, 1030, leafFan(PAINT.pine), { scale: 1.2, turn: 14 })),
  )
}

const ground = (daylight: Daylight): string => layers(distance(), green(daylight), sand(), verges())

/** Where duels are fought. The monsters stand on the sand, about (800, 630). */
export function ring(daylight: Daylight): string {
  return layers(
    sky(daylight, 380, [640, 130]),
    clouds(cloud(daylight), [980, 250, 0.6], [520, 300, 0.45], [1400, 120, 0.5]),
    byDay(daylight, birds(860, 110)),
    lit(daylight, hazy(0.25, place(1060, 90, airBalloon(daylight), { scale: 0.4 }))),
    lit(daylight, ground(daylight)),
    atNight(daylight, lightPool(800, 590, 760, 240), fireflies(24, [0, 380, 1600, 760])),
  )
}

/** The ring once a duel has run long. */
export function dusk(daylight: Daylight): string {
  const [top, middle, low] =
    daylight === 'day' ? ['#5b4a9e', '#f08a8a', '#ffd27a'] : ['#1d1640', '#6b3577', '#e0706a']
  const depth = daylight === 'day' ? 1 : 0.72
  return layers(
    fill(FULL_FRAME, downwards([0, top], [0.22, middle], [0.38, low])),
    stars(30, [0, 0, 1600, 140]),
    glow(oval(800, 300, 520, 300), '#ffd27a', 0.8),
    fill(oval(800, 310, 120), '#ffe9a8'),
    clouds(cloudIn([low, middle, top]), [1060, 220, 0.6], [520, 270, 0.45]),
    graded(ground('night'), [0.86 * depth, 0.58 * depth, 0.56 * depth], [0.08, 0.02, 0.14]),
    lightPool(800, 590, 700, 200),
    fireflies(24, [0, 380, 1600, 760]),
  )
}
