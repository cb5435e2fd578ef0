import { fill, glow, inked, line, solid, stitches } from '../../art/scenery/kit/brush'
import { PAINT, shade, tint } from '../../art/scenery/kit/colour'
import { oval, star, twinkle } from '../../art/scenery/kit/shapes'
import { each, layers, place } from '../../art/scenery/kit/svg'
import { closedCapsule } from '../../art/scenery/parts/acorn-capsule'
import { berry, veinedLeaf } from '../../art/scenery/parts/foliage'
import { INK, typeColour } from '../../art/type-colours'
import type { Drawing } from '../painting/sprites'
import { drawing, square } from './drawing'

export const SHADOW = drawing('shadow', [-52, -18, 52, 18], () =>
  fill(oval(0, 0, 50, 16), '#1c2a55', 0.24),
)

export const RIPPLE = drawing('ripple', [-40, -14, 40, 14], () =>
  line(oval(0, 0, 36, 10), 3, PAINT.white, 0.8),
)

export const RING = drawing('ring', [-54, -26, 54, 26], () =>
  layers(line(oval(0, 0, 46, 18), 9, INK, 0.3), line(oval(0, 0, 46, 18), 4.5, PAINT.white)),
)

/** Points down at its origin. */
export const MARKER = drawing('marker', [-32, -58, 32, 8], () => {
  const arrow = 'M-11-50H11V-28H24L0 0L-24-28H-11Z'
  return line(arrow, 12, PAINT.white) + solid(arrow, PAINT.yellow, { outline: 4.5, depth: 6 })
})

export const SPARKLE = drawing('sparkle', square(16), () =>
  layers(inked(twinkle(0, 0, 14), PAINT.yellow, 1.8), fill(twinkle(0, 0, 8), PAINT.white)),
)

export const BADGE = drawing('badge', square(16), () =>
  layers(inked(oval(0, 0, 14), PAINT.cream, 2.5), place(0, 1, closedCapsule(), { scale: 0.115 })),
)

export const PAW = drawing('paw', square(16), () =>
  inked(
    'M-7 8Q-8 0 0-1Q8 0 7 8Q0 11-7 8Z' +
      oval(-9, -4, 3.4, 4) +
      oval(0, -9, 3.6, 4.2) +
      oval(9, -4, 3.4, 4),
    PAINT.yellow,
    2,
  ),
)

export const SNORE = drawing('snore', square(14), () => {
  const letter = 'M-7-7H7L-7 7H7'
  return line(letter, 8) + line(letter, 3.5, PAINT.white)
})

export const LEAF = drawing('leaf', square(14), () => place(0, 11, veinedLeaf(22, PAINT.grass, 2)))

export function aura(type: string): Drawing {
  return drawing(`aura ${type}`, [-170, -220, 170, 70], () => {
    const colour = typeColour(type)
    return layers(
      glow(oval(0, -76, 168, 142), tint(colour), 1),
      fill(oval(0, 0, 112, 40), colour, 0.5),
      line(oval(0, 0, 112, 40), 5, tint(colour, 2)),
      stitches(oval(0, 0, 132, 50), 4, PAINT.white),
    )
  })
}

function coin(): string {
  return layers(
    solid(oval(0, 0, 13), PAINT.yellow, { outline: 3, depth: 3 }),
    fill(star(0, 0, 7), shade(PAINT.yellow, 1.8)),
  )
}

const HEAP = [
  [0, -28],
  [-11, -13],
  [11, -11],
] as const

export const FINDS = {
  coins: drawing('coins', [-28, -46, 28, 6], () => each(HEAP, ([x, y]) => place(x, y, coin()))),
  berry: drawing('berry', [-28, -60, 28, 6], () =>
    layers(
      each([-50, 40], (turn) => place(0, -33, veinedLeaf(23, PAINT.grass, 2.5), { turn })),
      each(HEAP, ([x, y]) => place(x * 0.9, y, berry(PAINT.red), { scale: 1.15 })),
    ),
  ),
}
