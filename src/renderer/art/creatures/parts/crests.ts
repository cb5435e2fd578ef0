import { at } from '../drawing/geometry'
import { copies, fan, line, overhang, patch, put, row, solid } from '../drawing/shapes'
import { fluffy, shaggy } from '../drawing/sketch'
import { shade, tint, WHITE } from '../drawing/tones'
import { CORAL, GOLD, IVORY, LEAF, ROSE } from '../palette'
import {
  blossom,
  bolt,
  coral,
  crystal,
  scallop,
  droplet,
  feather,
  fin,
  flame,
  gem,
  leaf,
  orb,
  petal,
  star,
  stone,
  thorn,
  toadstool,
  type Motif,
} from './motifs'
import type { Wrap } from './part'

/** One large copy between two small ones. */
const spray =
  (motif: Motif, size = 1): Wrap =>
  ({ element }) => ({
    behind: copies(
      motif(element),
      at(-10, 4, size * 0.7, -36),
      at(14, 4, size * 0.76, 44),
      at(0, 0, size, 4),
    ),
  })

/** What grows on a head or is worn on it. The origin is the top of the skull. */
export const CRESTS = {
  tuft: ({ coat }) => ({
    behind: solid(coat, '-14,8! -18,-6 -24,-14! -8,-10! -8,-20 -2,-29! 6,-12! 20,-16! 14,8!'),
  }),
  forelock: ({ accent }) => ({
    front: overhang(
      accent,
      '28,4! 14,-14 -12,-18 -34,-4 -38,16! -26,10! -18,22! -6,11! 6,18! 12,8',
    ),
  }),
  curl: ({ accent }) => ({
    front: solid(accent, '0,8,10 4,-12,9 -8,-26,6.5 -21,-19,4 -15,-11,2.4'),
  }),
  mohawk: ({ accent }) => ({ behind: solid(accent, shaggy('10,4,34,20,14', 9, 17, 0.7)) }),
  comb: ({ accent }) => ({
    behind: solid(accent, '-12,6,7 -20,-14,9 | 0,6,8 0,-23,11 | 10,8,7 23,-12,10'),
  }),
  quill: ({ accent }) => ({ behind: copies(feather(accent), at(6, 4, 0.6, 48), at(0, 4, 0.8, 8)) }),
  plumes: ({ accent, element }) => ({
    behind: [
      put(at(14, 8, 0.9, 74), feather(accent)),
      put(at(6, 4, 1.15, 42), feather(element)),
      put(at(-4, 4, 1.05, 10), feather(accent)),
    ],
  }),
  sprout: ({ element }) => ({
    behind: [
      solid(element, '0,6,3.6 0,-16,3'),
      copies(leaf(element), at(0, -13, 0.6, -62, -1), at(0, -13, 0.78, 48)),
    ],
  }),
  leaves: spray(leaf, 1.3),
  flower: ({ element, accent }) => ({
    front: [
      copies(leaf(element), at(24, -2, 0.7, 100), at(20, -4, 0.7, -50)),
      put(at(24, -4, 1), blossom(accent)),
    ],
  }),
  garland: ({ element, accent, belly }) => ({
    front: [
      row(leaf(element), '-34,12 0,2 38,14', [0.6, 0.7, 0.7, 0.6]),
      copies(blossom(belly), at(-30, 8, 0.65), at(32, 10, 0.75)),
      put(at(0, 0, 0.95), blossom(accent)),
    ],
  }),
  sunflower: ({ accent }) => ({
    behind: put(at(0, 42), [
      fan(put(at(0, -40, 0.88), petal(shade(accent))), -105, -75, -45, -15, 15, 45, 75, 105),
      fan(put(at(0, -40, 0.86), petal(accent)), -120, -90, -60, -30, 0, 30, 60, 90, 120),
    ]),
  }),
  bellflower: ({ accent, element }) => ({
    front: [
      solid(element, '4,-22,4 10,-40,3.4 24,-42,3'),
      overhang(
        accent,
        '2,-30 34,-16 50,10 68,20! 48,28 32,18! 14,26! -4,15! -26,23! -38,13! -52,22 -68,14! -48,4 -30,-18',
        line('0,-24 -4,12 | 14,-22 31,14 | -14,-20 -36,10', tint(accent)),
      ),
    ],
  }),
  lilypad: () => ({
    front: [
      overhang(LEAF, '0,-14 36,-6 50,10 22,14! 8,2! 6,15! -30,12 -48,2 -30,-10'),
      put(at(-6, -14, 0.75), blossom(ROSE)),
    ],
  }),
  toadstool: ({ element }) => ({
    behind: copies(toadstool(element), at(22, 4, 0.62, 28), at(-6, -2, 0.85, -10)),
  }),
  cap: ({ element }) => ({
    front: overhang(
      element,
      '2,-42 48,-26 70,10 40,17 0,11 -40,14 -66,6 -44,-26',
      patch(IVORY, '-28,-16,10,8 | 8,-28,9,6 | 38,-6,10,8 | 0,-2,6,4 | -52,2,5,4'),
    ),
  }),
  flame: ({ element }) => ({ behind: put(at(0, 2, 0.9, 6), flame(element)) }),
  blaze: spray(flame, 1.1),
  fountain: spray(droplet, 0.85),
  lure: ({ far }) => ({
    front: [
      solid(far, '0,4,3.4 -4,-26,3 -28,-38,2.6 -44,-26,2.4'),
      put(at(-46, -16, 0.75), orb('#ffe98a')),
    ],
  }),
  wave: ({ element }) => ({
    behind: solid(
      element,
      '-20,10! -26,-16 -6,-40 22,-40 36,-22! 20,-26 12,-14 30,10!',
      patch(WHITE, fluffy('14,-42,34,9,14', 9, 4)),
    ),
  }),
  tiara: ({ element }) => ({
    behind: put(at(0, 0, 0.95, 4), scallop(tint(element))),
    front: copies(orb(WHITE), at(-17, 4, 0.36), at(17, 5, 0.36), at(0, 1, 0.5)),
  }),
  coral: () => ({ behind: copies(coral(CORAL), at(16, 6, 0.72, 26), at(-8, 2, 0.95, -10)) }),
  fin: ({ element }) => ({ behind: put(at(8, 6, 0.95, 20), fin(element)) }),
  bolt: ({ element }) => ({ behind: put(at(0, 2, 0.95, 4), bolt(element)) }),
  bolts: spray(bolt, 1.1),
  crystals: spray(crystal),
  stones: ({ accent }) => ({ behind: row(stone(accent), '-22,6 4,0 30,10', [0.6, 0.85, 0.65]) }),
  thorns: ({ element }) => ({ behind: row(thorn(element), '-14,2 16,2 42,22', [0.8, 1, 0.8]) }),
  spire: ({ element }) => ({
    front: solid(
      element,
      '-22,10! -24,-16 -26,-44! -12,-18 -2,8! -12,13',
      line('-24,-2 -8,-8 | -25,-16 -14,-22', tint(element)),
    ),
  }),
  bubbles: ({ element }) => ({
    behind: copies(orb(element), at(16, -30, 0.55), at(24, 0, 0.7), at(2, -10, 1.1)),
  }),
  gem: ({ element }) => ({ front: put(at(-7, 17), gem(element)) }),
  star: ({ far }) => ({
    behind: [solid(far, '0,6,2.6 2,-12,2.4 10,-24,2.4'), put(at(12, -30, 0.8, 14), star(GOLD))],
  }),
  crescent: ({ element }) => ({
    behind: solid(GOLD, '-20,-46! -30,-18 0,4 30,-18 20,-46! 16,-24 0,-15 -16,-24'),
    front: put(at(-6, 16, 0.9), gem(element)),
  }),
  halo: ({ element }) => ({
    behind: put(at(0, 36), [
      solid(GOLD, '-52,14,3 -58,-34,4 0,-70,4.5 58,-34,4 52,14,3'),
      copies(star(GOLD), at(0, -72, 0.75), at(-62, -22, 0.45), at(62, -22, 0.45)),
    ]),
    front: put(at(-6, 16, 0.9), gem(element)),
  }),
  crown: ({ element }) => ({
    front: put(at(2, 2, 1, 8), [
      solid(GOLD, '-20,4! -27,-26! -12,-14! 0,-33! 12,-14! 27,-26! 20,4! 0,8'),
      put(at(0, -5, 0.6), gem(element)),
    ]),
  }),
  headband: ({ element }) => ({
    behind: solid(element, '44,22,4 64,8,7 82,12,2 | 44,24,4 64,30,7 74,44,2'),
    front: solid(element, '-41,9! 0,6 43,12! 49,25! 0,18 -47,21!'),
  }),
  nightcap: ({ accent, belly }) => ({
    front: [
      solid(
        accent,
        '-38,10! -18,-24 24,-36 60,-18 70,14! 50,-4! 44,16!',
        line('-12,-30 6,8 | 20,-40 30,10 | 54,-28 44,-4', tint(accent), 6),
      ),
      overhang(belly, '-39,12,7 2,6,8 44,18,7'),
      solid(belly, fluffy('69,18,9', 6, 3)),
    ],
  }),
  wizard: ({ accent, element }) => ({
    front: [
      overhang(accent, '0,-6 44,2 68,20 36,20 -4,14 -46,14 -64,6 -36,-4'),
      solid(
        accent,
        '-30,0! -12,-38 14,-60 46,-50! 24,-40! 34,6! 0,6',
        patch(element, '-40,-12! 0,-6 40,-6! 40,14! -40,14!'),
      ),
    ],
  }),
  jester: ({ accent, element }) => ({
    behind: [
      solid(element, '-14,10,20 -40,-20,12 -66,-8,3'),
      solid(accent, '14,10,22 42,-22,13 70,-6,3'),
      copies(orb(GOLD), at(-68, -2, 0.55), at(72, 0, 0.55)),
    ],
  }),
  helmet: ({ accent }) => ({
    front: [
      overhang(accent, '-50,18! -32,-12 4,-22 38,-8 54,24! 2,15'),
      solid(accent, '-54,19,4 0,15,4.5 57,25,4'),
      solid(IVORY, '-14,-3,12,13', patch('#fff27a', '-15,-3,8'), patch(WHITE, '-17,-6,3')),
    ],
  }),
  pot: ({ accent, belly }) => ({
    front: [
      solid(
        accent,
        '-40,12! -42,-12 -20,-32! 26,-30! 46,-8 44,18!',
        line('-42,-6! -28,-16! -16,-4! -2,-16! 12,-3! 26,-14! 44,0', belly, 3),
      ),
      overhang(accent, '-45,12,6.5 0,11,7 49,19,6.5'),
    ],
  }),
  strawHat: ({ accent }) => ({
    front: [
      overhang(GOLD, '0,8,64,13,6'),
      solid(
        GOLD,
        '-28,3! -20,-20 6,-25 28,-14 32,9! 2,10',
        patch(accent, '-34,-7! 2,0 38,0! 36,14! -34,12!'),
      ),
    ],
  }),
  cherry: () => ({
    front: [
      solid(WHITE, fluffy('0,-2,20,8', 7, 4)),
      solid(LEAF, '2,-26,2 6,-38,2 14,-44,2'),
      put(at(0, -18, 0.8), orb('#ff5f72')),
    ],
  }),
  sailor: ({ element }) => ({
    front: put(at(6, 0, 1, 10), [
      solid(WHITE, '-26,0! -36,-18 0,-28 36,-18 26,0!'),
      overhang(element, '-27,2,5 0,3,6 27,2,5'),
      solid(CORAL, '0,-31,6.5'),
    ]),
  }),
} satisfies Record<string, Wrap>
