import { at } from '../drawing/geometry'
import { copies, line, patch } from '../drawing/shapes'
import { shade, tint } from '../drawing/tones'
import type { Part } from './part'

export const SPARKLE = '0,-9! 2.5,-2.5! 9,0! 2.5,2.5! 0,9! -2.5,2.5! -9,0! -2.5,-2.5!'
const SCATTER = [
  at(10, -30, 1.1),
  at(34, -14),
  at(12, -4, 0.7),
  at(40, 16, 0.8),
  at(-16, -34, 0.7),
  at(36, -38, 0.7),
]

/** Painted on a torso of radius 50, and clipped to it. */
export const MARKINGS = {
  spots: ({ accent }) => copies(patch(accent, '0,0,8,7'), ...SCATTER),
  dapples: ({ belly }) => copies(patch(belly, '0,0,5.5,5'), ...SCATTER),
  patches: ({ accent }) =>
    patch(accent, '-6,-50 22,-54 26,-28 10,-14 -8,-24 | 36,-22 60,-24 62,4 42,4'),
  embers: ({ element }) => copies(patch(element, '1,-10! 6,2 0,7 -6,2'), ...SCATTER),
  stars: ({ element }) => copies(patch(tint(element), SPARKLE), ...SCATTER),
  diamonds: ({ accent }) => copies(patch(accent, '0,-10! 8,0! 0,10! -8,0!'), ...SCATTER),
  scales: ({ coat }) => copies(line('-7,-3 0,4 7,-3', shade(shade(coat)), 2), ...SCATTER),
  stripes: ({ accent }) =>
    patch(
      accent,
      '-14,-70! -12,-34 -6,-16! 0,-36 0,-70! | 14,-70! 14,-30 16,-8! 26,-32 30,-70! | 54,-56! 40,-26 34,-4! 52,-22 70,-46! | 70,-6! 36,18! 70,10!',
    ),
  bands: ({ accent }) => patch(accent, '-70,-22,7 0,-10,8 70,-22,7 | -70,10,7 0,22,8 70,10,7'),
  saddle: ({ accent }) => patch(accent, '-24,-70! -14,-24 14,-10 40,-14 76,-4! 70,-70!'),
  zigzag: ({ element }) => line('-60,2! -40,-12! -22,4! -4,-12! 14,4! 32,-12! 56,4', element, 7),
} satisfies Record<string, Part>

/** Painted on a skull, under the face. */
export const MASKS = {
  patch: ({ accent }) => patch(accent, '22,-8,26,28'),
  cap: ({ accent }) => patch(accent, '-60,-14! -28,-22 -8,-6! 16,-22 64,-6! 50,-60! -50,-60!'),
  tabby: ({ accent }) =>
    patch(
      accent,
      '-12,-46! -6,-20! 1,-46! | 8,-46! 10,-25! 20,-44! | -30,-42! -21,-25! -19,-46! | 56,-8! 36,0! 58,2!',
    ),
  blaze: ({ belly }) => patch(belly, '-14,-50! -15,-20 -9,8! 0,-20 6,-50!'),
  brows: ({ belly }) => patch(belly, '-27,-24,6,4,-14 | 13,-24,7,4.5,14'),
  freckles: ({ accent }) => patch(accent, '24,-28,6,5 | 38,-14,4 | 8,-33,3.4'),
  spark: ({ element }) => patch(element, '0,-42! -15,-22! -7,-22! -10,-10! 4,-28! -4,-28!'),
  moon: ({ element }) => patch(element, '-6,-35! -16,-24 -6,-14 3,-20! -7,-23'),
} satisfies Record<string, Part>
