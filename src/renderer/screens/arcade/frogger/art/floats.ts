import { fill, inked, line, solid } from '@renderer/art/scenery/kit/brush'
import { PAINT, shade, tint } from '@renderer/art/scenery/kit/colour'
import { scatter } from '@renderer/art/scenery/kit/scatter'
import { leafShape, oval, scalloped, slab } from '@renderer/art/scenery/kit/shapes'
import { each, layers, place, repeat } from '@renderer/art/scenery/kit/svg'
import { INK } from '@renderer/art/type-colours'
import { blossomHead } from '@renderer/art/scenery/parts/flowers'
import { ART_SCALE, DEEP_WATER, drawing, FOAM, frames, type Drawing } from './drawing'

const BARK = '#b87a4b'

/** The shadow and the lapping foam under something that floats, `reach` either side of the middle. */
export function waterline(reach: number, y: number): string {
  const waves = Math.round(reach / 22)
  const wave = (2 * reach) / waves
  return (
    fill(slab(-reach - 6, y - 22, 2 * reach + 14, 38, 19), DEEP_WATER, 0.45) +
    line(`M${-reach} ${y}${`q${wave / 2} 10 ${wave} 0`.repeat(waves)}`, 8, FOAM, 0.85)
  )
}

export function log(cells: number): Drawing {
  const reach = (cells * ART_SCALE) / 2 - 2
  const end = reach - 17
  const trunk = `M${-end}-33Q0-38 ${end}-33V33Q0 37 ${-end} 33C${-reach - 6} 33 ${-reach - 6}-33 ${-end}-33Z`
  const grain = scatter(cells * 4, [-reach, -20, end - 50, 24], ({ x, y, index, between }) =>
    line(
      `M${x} ${y}q22 ${between(-5, 5)} ${between(36, 70)} 0`,
      3.2,
      index % 3 ? shade(BARK, 1.4) : tint(BARK),
    ),
  )
  const knot =
    inked(oval(0, 0, 13, 8), tint(BARK), 3, shade(BARK, 1.8)) +
    fill(oval(0, 0, 5, 2.5), shade(BARK, 1.8))
  const moss =
    fill(scalloped(0, 0, 44, 17), PAINT.leaf) + fill(scalloped(-4, -5, 34, 12), PAINT.lime)
  const detail =
    grain +
    place(reach * (cells % 2 ? -0.5 : 0.35), 6, knot) +
    place(reach * (cells % 2 ? 0.3 : -0.45), -30, moss)
  const sprig = each([-50, 25], (turn) =>
    place(0, 0, inked(leafShape(24, 11), PAINT.grass, 3), { turn }),
  )
  return drawing(
    2 * reach + 24,
    112,
    waterline(reach - 6, 35),
    place(reach * (cells % 2 ? -0.7 : 0.6), -30, sprig),
    solid(trunk, BARK, { outline: 4.5, depth: 14, detail }),
    inked(oval(end, 0, 17, 33), PAINT.earth, 4.5),
    line(oval(end, 0, 9.5, 21) + oval(end, 0, 3, 8), 2.5, PAINT.wood),
  )
}

const TURTLE_SKIN = '#d8e58a'
const TURTLE_SHELL = oval(-5, 0, 36, 33)

/** Four flippers in mid-stroke, each drawn by `paint`. */
function flippers(progress: number, paint: (path: string) => string): string {
  const stroke = Math.sin(progress * 2 * Math.PI) * 22
  return each([-1, 1], (side) =>
    layers(
      place(14, side * 20, paint(leafShape(30, 15)), { turn: 90 + side * (75 + stroke) }),
      place(-24, side * 17, paint(leafShape(25, 13)), { turn: 90 + side * (128 - stroke) }),
    ),
  )
}

/** Seen from above, paddling to the right. */
export function turtle(shell: string): Drawing[] {
  const plates = layers(
    inked('M-20 0l7-13h16l7 13l-7 13h-16Z', tint(shell), 3, shade(shell, 1.8)),
    line('M-20 0h-13M10 0h13M-13-13l-7-11M3-13l7-11M-13 13l-7 11M3 13l7 11', 3, shade(shell, 1.8)),
    line(oval(-5, 0, 29, 26.5), 3, shade(shell, 1.8)),
  )
  return frames(6, (progress) =>
    drawing(
      124,
      112,
      fill(oval(0, 8, 50, 42), DEEP_WATER, 0.4),
      line('M20 40Q-16 52-44 28M20-36Q-16-46-44-24', 5, FOAM, 0.7),
      flippers(progress, (path) => inked(path, TURTLE_SKIN, 3.5)),
      inked(oval(37, 0, 16, 14), TURTLE_SKIN, 4),
      fill(oval(42, -6, 3) + oval(42, 6, 3), INK),
      solid(TURTLE_SHELL, shell, { outline: 4.5, depth: 7, detail: plates }),
    ),
  )
}

const SILHOUETTE = shade(DEEP_WATER, 1.2)

export const SUNKEN_TURTLE = drawing(
  124,
  112,
  flippers(0, (path) => fill(path, SILHOUETTE)),
  fill(oval(37, 0, 16, 14), SILHOUETTE),
  fill(TURTLE_SHELL, SILHOUETTE),
)

const PAD_GREEN = '#3fae68'

export const LILY_PAD = drawing(
  170,
  130,
  fill(oval(3, 9, 72, 47), DEEP_WATER, 0.4),
  line(oval(0, 4, 73, 48), 4, FOAM, 0.75),
  solid('M6 12L38 35C84 14 74-43 0-43C-88-43-86 48 12 43Z', PAD_GREEN, {
    outline: 4.5,
    depth: 7,
    detail: repeat(7, (vein) => {
      const angle = 1.9 + vein * 0.76
      return line(`M2 2l${Math.cos(angle) * 48} ${Math.sin(angle) * 30}`, 3, tint(PAD_GREEN, 1.3))
    }),
  }),
)

export const LILY_BUD = drawing(70, 70, blossomHead(PAINT.pink))

export const RIPPLES = [
  drawing(110, 30, line('M-46-2q11 10 23 0q11 10 23 0q11 10 23 0', 4.5, FOAM)),
  drawing(110, 30, line('M-44-5H6m14 0h12M-16 7H26', 4.5, FOAM)),
  drawing(110, 30, line('M-36 0q12 10 24 0q12 10 24 0q12 10 24 0', 5, DEEP_WATER)),
]
