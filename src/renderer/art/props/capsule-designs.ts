import type { CapsuleId } from '@game/adventure/ids'
import { fill, inked, line, rod, solid } from '../scenery/kit/brush'
import { PAINT, shade, tint } from '../scenery/kit/colour'
import { oval, scalloped, slab, star, twinkle } from '../scenery/kit/shapes'
import { each, layers, mirroredPair, place, repeat } from '../scenery/kit/svg'
import { CAP_SHAPE, capsuleCap, capsuleNut, NUT_SHAPE } from '../scenery/parts/acorn-capsule'
import { daisyHead } from '../scenery/parts/flowers'
import { veinedLeaf } from '../scenery/parts/foliage'

/** The two halves of a capsule, which meet at the origin, and the colour of the lip between them. */
export interface CapsuleDesign {
  nut: () => string
  cap: () => string
  rim: string
}

function shell(path: string, colour: string, detail = ''): string {
  return solid(path, colour, { outline: 8, depth: 11, detail })
}

function design(
  colour: string,
  markings: string,
  cap: () => string,
  shape = NUT_SHAPE,
): CapsuleDesign {
  const gleam = line('M-44 24q3 14 12 24', 8, tint(colour, 2.6))
  return { nut: () => shell(shape, colour, markings + gleam), cap, rim: shade(colour) }
}

function sturdyCap(): string {
  const steel = '#9aa8c7'
  return layers(
    rod('M-20-56V-76H20V-56', 9, steel, 6),
    shell('M-72 0V-36L-48-60H48L72-36V0Z', steel, line('M-26-60V0M26-60V0', 4, shade(steel, 1.6))),
    shell(slab(-78, -18, 156, 26), shade(steel)),
    fill(
      each([-58, -34, 34, 58], (x) => oval(x, -5, 5)),
      PAINT.white,
    ),
    inked('M-18-22H18V6Q14 20 0 26Q-14 20-18 6Z', PAINT.yellow, 6),
  )
}

function primeCap(): string {
  return layers(
    shell('M-56-30Q0-84 56-30Z', '#d93f57'),
    shell(
      'M-68 2L-78-62L-38-34L0-80L38-34L78-62L68 2Q0 16-68 2Z',
      PAINT.yellow,
      line('M-72-12Q0 2 72-12', 4, shade(PAINT.yellow, 1.6)),
    ),
    inked(oval(-76, -62, 8) + oval(76, -62, 8) + oval(0, -80, 9), PAINT.white, 6),
    inked('M0-34l18 22l-18 26l-18-26Z', '#ff5f8a', 6),
  )
}

function fieldsCap(): string {
  return layers(
    shell(CAP_SHAPE, PAINT.leaf),
    each([108, -108, 146, -146, 180], (turn) =>
      place(0, -54, veinedLeaf(Math.abs(turn) < 120 ? 88 : 76, PAINT.leaf, 6), { turn }),
    ),
    place(0, -54, daisyHead(), { scale: 1.25 }),
  )
}

function lakeCap(): string {
  const foam = '#e4f8ff'
  return layers(
    shell(
      'M-72 0C-84-56-34-88 16-84Q56-80 58-50Q36-62 26-46Q24-26 52-28Q76-30 72 0Q0 16-72 0Z',
      '#3f8fe8',
      line('M-56-36C-40-78 30-92 58-54', 16, foam),
    ),
    inked(oval(76, -62, 7), foam, 5),
    place(-22, -4, inked(star(0, 0, 24), PAINT.orange, 6), { turn: -16 }),
  )
}

function cavesCap(): string {
  const shard = shell(
    'M-17 0L-21-44L0-68L21-44L17 0Z',
    '#c58cff',
    fill('M0-68V0H24V-50Z', '#7a5fd6', 0.45),
  )
  return layers(
    mirroredPair(0, place(30, -22, shard, { turn: 36, scale: 0.88 })),
    place(0, -24, shard),
    shell('M-74 2L-66-24L-30-34L0-26L34-36L68-22L74 2L30 10L-28 8Z', '#7d7499'),
  )
}

function ridgeCap(): string {
  const flame =
    'M-66 4Q-88-26-64-64Q-56-44-40-42Q-40-74 4-90Q-2-62 24-46Q40-52 50-72Q92-30 66 4Q0 16-66 4Z'
  return shell(flame, '#ff6a3d', place(0, 8, fill(flame, PAINT.yellow), { scale: 0.6 }))
}

function marshCap(): string {
  const spots = fill(
    oval(-44, -22, 14, 11) + oval(-2, -54, 15, 12) + oval(44, -24, 15, 12) + oval(2, -12, 9, 7),
    '#d8ffb0',
  )
  return shell(
    'M-86 2Q-70-16-54-46Q-34-84 0-84T54-46Q70-16 86 2Q78 18 54 10Q0 22-54 10Q-78 18-86 2Z',
    '#b45fd0',
    spots,
  )
}

function summitCap(): string {
  return layers(
    shell(
      'M-72 0L-42-56L-28-44L2-88L34-42L46-52L72 0Z',
      '#6f86dc',
      fill('M-70-30l24 4l16-8l18 12l16-16l18 16l16-10l30 4V-90H-70Z', PAINT.white),
    ),
    shell(scalloped(0, 0, 72, 11, 12), PAINT.white),
  )
}

function starCap(): string {
  const wing = shell('M56-8Q62-50 94-58Q98-40 88-32Q94-18 80-12Q78 2 56 2Z', PAINT.white)
  return layers(
    mirroredPair(0, place(-6, 0, wing)),
    place(0, 0, shell(CAP_SHAPE, '#4a48b0'), { scale: 0.9 }),
    shell(star(0, -36, 54, 5, 0.54), PAINT.yellow, fill(twinkle(0, -36, 20), PAINT.white)),
  )
}

const SNOWFLAKE = repeat(6, (arm) =>
  place(4, 44, line('M0 0V-21M-6-18l6 6l6-6', 4, '#4f8fdc'), { turn: arm * 60 }),
)
const RAINBOW = each([PAINT.pink, PAINT.yellow, '#8ff0c4', PAINT.blue], (colour, band) =>
  line(`M-70 ${12 + band * 15}Q0 ${44 + band * 15} 70 ${12 + band * 15}`, 16, colour),
)

export const CAPSULE_DESIGNS: Record<CapsuleId, CapsuleDesign> = {
  catch: { nut: capsuleNut, cap: capsuleCap, rim: PAINT.orange },
  sturdy: design(
    '#d98a52',
    line('M-70 50H70', 13, '#6f7ba0'),
    sturdyCap,
    'M-61-8L-63 44L-34 72L0 83L34 72L63 44L61-8Z',
  ),
  prime: design('#d93f57', line('M-64 30L0 62L64 30', 10, PAINT.yellow), primeCap),
  fields: design(
    '#d5ee7a',
    line('M-20 14Q-22 50-6 72M22 14Q24 50 6 72', 4, PAINT.grass),
    fieldsCap,
  ),
  lake: design(
    '#8fe3f2',
    line(`M-72 40${'q12 14 24 0'.repeat(6)}M-60 60${'q12 14 24 0'.repeat(5)}`, 5, '#3f8fe8'),
    lakeCap,
  ),
  caves: design(
    PAINT.stone,
    line('M-24 0L-18 44L0 82L20 44L26 0M-62 36L-18 44H20L62 36', 4, '#7d7499'),
    cavesCap,
    'M-61-8L-62 36L-36 66L0 83L36 66L62 36L61-8Z',
  ),
  ridge: design('#5f4a6e', fill('M16 16L-16 48H0L-6 74L26 38H9Z', PAINT.yellow), ridgeCap),
  marsh: design(
    '#5fa88a',
    fill(oval(14, 40, 10) + oval(-10, 60, 6) + oval(36, 30, 5), '#d8ffb0'),
    marshCap,
  ),
  summit: design('#d2f0ff', SNOWFLAKE, summitCap),
  star: design(PAINT.white, RAINBOW, starCap),
}
