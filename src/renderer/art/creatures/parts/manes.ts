import { at } from '../drawing/geometry'
import { copies, fan, line, overhang, patch, put, solid, type Drawing } from '../drawing/shapes'
import { fluffy, shaggy } from '../drawing/sketch'
import { shade, tint } from '../drawing/tones'
import { GOLD } from '../palette'
import { bolt, crystal, fin, flame, leaf, orb, petal } from './motifs'
import type { Part } from './part'

const halo = (ray: Drawing): Drawing =>
  fan(put(at(0, -34, 0.9), ray), -150, -112, -72, -34, 4, 40, 180, 146, 76, 110)

/** What lies between the body and the head, in the head's own frame. */
export const MANES = {
  bib: ({ belly }) =>
    overhang(
      belly,
      '-36,24! -42,48! -32,48! -28,68! -18,62! -6,80! 6,62! 18,68! 22,50! 36,50! 36,22!',
    ),
  ruff: ({ belly }) => overhang(belly, fluffy('0,40,46,22', 10, 7)),
  lion: ({ accent }) => overhang(accent, shaggy('6,12,58,60', 13, 16)),
  fire: ({ element }) => halo(flame(element)),
  sparks: ({ element }) => halo(bolt(element)),
  frill: ({ element }) => fan(put(at(0, -32), fin(element)), -124, -80, 134, 94, 54),
  leaves: ({ element }) => put(at(0, 32), fan(leaf(element), -100, 104, -134, 138, 182)),
  petals: ({ accent }) => put(at(0, 28, 0.95), fan(petal(accent), -92, 96, -126, 130, -162, 166)),
  icicles: ({ element }) => put(at(0, 28), fan(crystal(element), -108, 110, -144, 146, 182)),
  scarf: ({ element }) => [
    solid(
      element,
      '26,42,7 56,42,10 82,30,8 | 26,44,7 48,60,9 66,66,7',
      line('68,24 74,46 | 58,52 52,72', tint(element), 4),
    ),
    overhang(element, '-32,38,9 -2,48,11 32,38,10'),
  ],
  bandana: ({ element }) =>
    overhang(
      element,
      '-38,28! -30,56 -10,76! 20,60 40,28!',
      patch(tint(element), '-18,54,3 | -8,64,3 | 4,54,3 | 20,48,3'),
    ),
  bell: ({ element }) => [
    solid(element, '-32,37,5 -4,47,6 32,37,5'),
    solid(GOLD, '-8,58,10', line('-8,60 -8,67 | -17,56 1,56', shade(shade(GOLD)))),
  ],
  beads: ({ element }) =>
    copies(
      orb(element),
      at(-32, 42, 0.5),
      at(32, 42, 0.5),
      at(-21, 52, 0.55),
      at(17, 52, 0.55),
      at(-3, 57, 0.7),
    ),
} satisfies Record<string, Part>
