import type { HabitatId } from '@game/adventure/ids'
import { fill, inked, shadow, solid } from '../scenery/kit/brush'
import { graded, PAINT, shade, type Daylight } from '../scenery/kit/colour'
import { chance } from '../scenery/kit/scatter'
import { twinkle } from '../scenery/kit/shapes'
import { each, layers, place, repeat, svgDocument } from '../scenery/kit/svg'
import { blossomHead, daisyHead, lupin, onStem } from '../scenery/parts/flowers'
import { bush, canopy } from '../scenery/parts/foliage'
import { bulrushes, seedHead, sheaf, tussock } from '../scenery/parts/grass'
import { crag, crystals } from '../scenery/parts/rocks'
import { glowcaps, waterLily } from '../scenery/parts/wetland'
import { SNOW, snowyFir, snowyRock } from '../scenery/parts/winter'

/** A row of blades that fans out from the middle and is tallest there. */
function row(
  count: number,
  halfWidth: number,
  height: number,
  colour: string,
  outline: number,
): string {
  const between = chance(colour)
  const blades = Array.from({ length: count }, (_, index) => {
    // From the outside in, so that the middle blades lie on top.
    const side = (index % 2 ? 1 : -1) * (1 - index / count)
    const tall = height * (1 - 0.42 * side * side) * between(0.84, 1)
    return { x: side * halfWidth, height: tall, lean: side * 92 + between(-26, 26), colour }
  })
  return sheaf(blades, outline)
}

/** Three rows of blades from the darkest to the palest, with `between` standing among them. */
function thicket(dark: string, pale: string, behind: string, between: string): string {
  return layers(
    fill('M140 372Q400 120 660 372Q400 396 140 372Z', shade(dark)),
    behind,
    place(400, 362, row(25, 265, 350, shade(dark, 0.9), 6)),
    place(400, 368, row(22, 265, 285, dark, 3.5)),
    between,
    place(400, 374, row(20, 255, 195, pale, 3.5)),
  )
}

function fringe(colour: string): string {
  return repeat(6, (index) =>
    place(175 + index * 90, 380 + (index % 2) * 4, tussock(colour, 3.5), {
      scale: 0.78,
      mirrored: index % 2 === 0,
    }),
  )
}

function meadowGrass(): string {
  const ears = each(
    [
      [230, -12],
      [350, -4],
      [520, 4],
    ] as const,
    ([x, turn]) => place(x, 360, seedHead(275, 3.5), { turn }),
  )
  const flowers = layers(
    place(250, 320, onStem(daisyHead()), { scale: 1.2, turn: -14 }),
    place(540, 300, onStem(blossomHead(PAINT.pink)), { scale: 1.15, turn: 8 }),
  )
  return thicket(PAINT.leaf, PAINT.grass, ears, flowers) + fringe(PAINT.lime)
}

function reeds(): string {
  const heads = each([240, 400, 560], (x) =>
    place(x, 340, bulrushes(), { scale: x === 400 ? 2.4 : 2.1, turn: (x - 400) / 16 }),
  )
  return layers(
    thicket('#3fb596', '#8fdc9a', '', heads),
    place(250, 362, waterLily(PAINT.pink), { scale: 1.2 }),
    place(560, 366, waterLily(PAINT.white)),
  )
}

function boulders(): string {
  const stone = '#9b8fc0'
  return layers(
    place(230, 270, crystals('#7fe3f0'), { scale: 1.15, turn: -22 }),
    place(580, 270, crystals('#d59bff'), { scale: 1.25, turn: 20 }),
    place(400, 366, crag(shade(stone, 0.6), 400, 330)),
    place(220, 374, crag(stone, 270, 200)),
    place(580, 374, crag(stone, 280, 180)),
    place(400, 380, crag(PAINT.stone, 200, 110)),
    place(500, 380, crystals(PAINT.pink), { scale: 0.6 }),
  )
}

function emberBushes(): string {
  return layers(
    canopy(
      [
        [400, 130, 125, 0.8],
        [270, 205, 125, 0.5],
        [535, 205, 125, 0.8],
        [400, 265, 140],
      ],
      '#f0604a',
      6,
    ),
    place(215, 356, bush(PAINT.orange, 4, PAINT.yellow), { scale: 1.3 }),
    place(585, 356, bush(PAINT.orange, 4, PAINT.yellow), { scale: 1.3, mirrored: true }),
    place(400, 380, crag('#7a5a78', 210, 84)),
    inked(twinkle(190, 90, 16) + twinkle(600, 70, 20) + twinkle(680, 160, 11), PAINT.yellow, 3),
  )
}

function rushes(): string {
  const flowers = each([230, 330, 480, 570], (x) =>
    place(x, 330, lupin('#d98cf0'), { scale: 1.25, turn: (x - 400) / 12 }),
  )
  return layers(
    thicket('#5f8f96', '#8fb86e', '', flowers),
    place(220, 378, glowcaps('#8ff0dc'), { scale: 1.1 }),
    place(570, 380, glowcaps('#e6a8ff'), { scale: 0.9, mirrored: true }),
  )
}

function snowdrift(): string {
  return layers(
    place(630, 330, crystals('#a8e6ff'), { scale: 1.15, turn: 20 }),
    solid(
      'M120 360Q200 250 260 150Q340 30 450 40Q520 50 530 96Q490 84 486 116Q600 170 680 360Z',
      SNOW,
      { outline: 6, depth: 30 },
    ),
    place(230, 350, snowyFir(6), { scale: 0.86, turn: -4 }),
    place(520, 340, snowyRock(), { scale: 1.15 }),
    place(345, 346, snowyFir(8), { scale: 0.52, turn: 3 }),
    solid(
      'M80 366Q140 316 230 332Q310 300 400 326Q470 306 540 332Q640 312 720 366Q400 400 80 366Z',
      SNOW,
      { outline: 5, depth: 12 },
    ),
    fill(twinkle(380, 110, 16) + twinkle(450, 170, 11), '#9fd0f5'),
  )
}

const COVER: Record<HabitatId, () => string> = {
  fields: meadowGrass,
  lake: reeds,
  caves: boulders,
  ridge: emberBushes,
  marsh: rushes,
  summit: snowdrift,
}

const LANTERN = [0.66, 0.72, 0.62] as const

/** Lantern light would turn red leaves brown and snow grey, so they have the lava and the moon. */
const NIGHT_LIGHT: Partial<Record<HabitatId, readonly [number, number, number]>> = {
  ridge: [0.84, 0.62, 0.5],
  summit: [0.5, 0.68, 0.8],
}

/** The cover that hides a monster in `habitat`. ViewBox "0 0 800 400"; rooted at (400, 380). */
export function tallGrassSvg(daylight: Daylight, habitat: HabitatId = 'fields'): string {
  const clump = shadow(400, 372, 350, 24) + COVER[habitat]()
  // At night it stands in a pool of light, so it is brighter than the ground.
  const byNight = graded(clump, NIGHT_LIGHT[habitat] ?? LANTERN, [0.02, 0.02, 0.16])
  return svgDocument(800, 400, daylight === 'day' ? clump : byNight)
}
