import { at } from '../drawing/geometry'
import { copies, line, patch, put, solid } from '../drawing/shapes'
import { fluffy } from '../drawing/sketch'
import { shade, tint } from '../drawing/tones'
import { GOLD, IVORY } from '../palette'
import { bolt, crystal, feather, fin, flame, leaf, orb } from './motifs'
import type { Part } from './part'

/** The right ear, rooted in the top corner of the skull. The left is its mirror image. */
export const EARS = {
  pointed: ({ coat, accent }) =>
    solid(
      coat,
      '-22,2! -8,-22 14,-38! 21,-14 16,14!',
      patch(accent, '-9,2! 0,-14 11,-25! 13,-8 9,10!'),
    ),
  tall: ({ coat, accent, belly }) =>
    solid(
      coat,
      '-22,2! -10,-32 20,-60! 29,-24 16,16!',
      patch(accent, '-9,4! -1,-24 17,-44! 20,-20 10,10!'),
      patch(belly, '-10,4! -3,-16! 2,-9! 10,-19! 10,-7! 16,-8! 10,12!'),
    ),
  tufted: ({ coat, accent, belly }) =>
    solid(
      coat,
      '-22,2! -8,-24 8,-38! 10,-56! 16,-46! 26,-52! 20,-34! 23,-12 16,14!',
      patch(belly, '-8,2! 1,-14 11,-24! 14,-8 9,10!'),
      patch(accent, '18,-48,24,18'),
    ),
  round: ({ coat, accent }) => solid(coat, '6,-8,17', patch(accent, '5,-6,9.5')),
  saucer: ({ coat, accent }) => solid(coat, '15,-16,27,30,25', patch(accent, '13,-13,18,21,25')),
  long: ({ coat, accent }) =>
    solid(coat, '-8,6,9 0,-34,16 12,-68,8', patch(accent, '-7,0,3 0,-34,8.5 10,-62,3')),
  lop: ({ coat, accent }) =>
    solid(coat, '-4,0,9 22,-14,11 46,-2,15 56,24,10', patch(accent, '60,32,22,22')),
  floppy: ({ accent }) => solid(accent, '-10,-4 16,-17 42,-2 56,30 42,46 20,26'),
  side: ({ coat, accent }) =>
    solid(coat, '6,8! 28,-4 52,2! 36,22 10,26!', patch(accent, '14,14! 30,5 43,5! 32,16')),
  cup: ({ coat, belly }) => solid(coat, '27,24,17', patch(belly, '28,24,10')),
  fin: ({ element }) => put(at(12, 22, 0.95, 58), fin(element)),
  leaf: ({ element }) => put(at(2, 0, 1.1, 38), leaf(element)),
  flame: ({ element }) => copies(flame(element), at(16, 30, 0.6, 85), at(10, 8, 0.78, 42)),
  plume: ({ accent, belly }) => [
    put(at(12, 16, 0.8, 68), feather(belly)),
    put(at(6, 6, 1, 36), feather(accent)),
  ],
  bat: ({ coat, accent }) =>
    solid(
      coat,
      '-18,2! -4,-34 38,-52! 34,-34! 42,-22! 33,-10! 36,2! 14,20!',
      patch(accent, '-6,4! 5,-24 29,-40! 25,-14 12,10!'),
    ),
} satisfies Record<string, Part>

/** The right horn or feeler, rooted on the crown. */
export const HORNS = {
  nubs: () => solid(IVORY, '0,6,8.5 4,-9,7 10,-19,3'),
  swept: () =>
    solid(
      IVORY,
      '0,8,10 12,-20,8 34,-42,1.6',
      line('0,-12 16,-4 | 10,-26 22,-18', shade(shade(IVORY)), 1.8),
    ),
  bull: () => solid(IVORY, '10,14,11 42,6,10 60,-14,6.5 56,-40,1.6'),
  ram: () =>
    solid(
      GOLD,
      '0,6,11 24,-12,13 48,6,11 42,32,7 30,26,3',
      line('12,-22 16,2 | 36,-22 28,2 | 60,2 36,8', shade(shade(GOLD)), 1.8),
    ),
  antlers: () =>
    solid(
      GOLD,
      '0,6,5.5 10,-24,5 26,-50,3.4 | 9,-20,4.4 -2,-34,3.8 -4,-44,3 | 12,-26,4.4 28,-26,3.8 38,-33,3',
    ),
  pincers: ({ accent }) =>
    solid(
      accent,
      '-8,8! 12,-14! 0,-20! 14,-28! 12,-38! 0,-42! 8,-50! -10,-70! 22,-60 35,-28 16,12!',
    ),
  feelers: ({ far, accent }) => [
    solid(far, '-2,6,2.6 2,-18,2.2 14,-32,2'),
    solid(accent, '16,-34,7.5'),
  ],
  curls: ({ accent }) => solid(accent, '-2,6,3 2,-26,2.6 18,-44,2.6 31,-34,3 22,-26,4'),
  fronds: ({ accent }) =>
    solid(
      accent,
      fluffy('-2,4,2 8,-24,9 28,-46,4', 10, 3.5),
      line('-2,2 8,-24 26,-44', tint(accent), 2),
    ),
  bolts: ({ element }) => put(at(0, 2, 0.95, 14), bolt(element)),
  lamps: ({ far, element }) => [
    solid(far, '-2,6,3 4,-14,3 12,-26,3'),
    put(at(14, -32, 0.7), orb(element)),
  ],
  crystals: ({ element }) => copies(crystal(element), at(8, 6, 0.55, 48), at(0, 2, 0.8, 14)),
} satisfies Record<string, Part>
