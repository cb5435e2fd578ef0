import { berrySvg, coinSvg } from '@renderer/art/props/items'
import { fill, glow, inked, line, outwards, solid } from '@renderer/art/scenery/kit/brush'
import { PAINT, tint } from '@renderer/art/scenery/kit/colour'
import { oval, star, twinkle } from '@renderer/art/scenery/kit/shapes'
import { layers, place } from '@renderer/art/scenery/kit/svg'
import { closedCapsule } from '@renderer/art/scenery/parts/acorn-capsule'
import { veinedLeaf } from '@renderer/art/scenery/parts/foliage'
import { INK, typeColour } from '@renderer/art/type-colours'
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

/** Over somebody who has something new to say. Its tail is at the origin. */
export const NEWS = drawing('news', [-8, -50, 46, 6], () => {
  const bubble = 'M0 0L6-13A19 18 0 1 1 15-8Z'
  return layers(
    line(bubble, 9, PAINT.white),
    inked(bubble, PAINT.yellow, 3.4),
    line('M20-35V-25M20-17h0', 5),
  )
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
    PAINT.white,
    2.2,
  ),
)

export const SNORE = drawing('snore', square(14), () => {
  const letter = 'M-7-7H7L-7 7H7'
  return line(letter, 8) + line(letter, 3.5, PAINT.white)
})

export const leaf = (colour: string): Drawing =>
  drawing(`leaf ${colour}`, square(14), () => place(0, 11, veinedLeaf(22, tint(colour), 2)))

/** Rays in the colour of a guardian's type, which spread from behind it. */
export function aura(type: string): Drawing {
  return drawing(`aura ${type}`, [-172, -252, 172, 92], () => {
    const colour = typeColour(type)
    const light = outwards(
      [0.3, PAINT.white, 0.95],
      [0.65, tint(colour, 1.6), 0.75],
      [1, colour, 0],
    )
    return layers(
      glow(oval(0, -80, 170), tint(colour), 1),
      fill(star(0, -80, 170, 16, 0.52), light),
    )
  })
}

/** The purse's own pictures, which are 100 square. */
export const FINDS = {
  coins: { key: 'coins', box: [-21, -42, 21, 0], svg: coinSvg },
  berry: { key: 'berry', box: [-26, -50, 26, 2], svg: berrySvg },
} satisfies Record<string, Drawing>
