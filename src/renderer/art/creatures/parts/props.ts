import { at } from '../drawing/geometry'
import { copies, line, patch, put, solid, type Drawing } from '../drawing/shapes'
import { fluffy } from '../drawing/sketch'
import { shade, tint } from '../drawing/tones'
import { GOLD, IVORY, LEAF, ROSE, WOOD } from '../palette'
import { blossom, bolt, crystal, flame, leaf, orb, star } from './motifs'
import type { Part } from './part'

const onStick = (length: number, top: Drawing): Drawing => [
  solid(WOOD, `3,${length * 0.5},3.4 -5,${-length},3.4`),
  put(at(-5, -length, 1, -6), top),
]

/** Things to hold, gripped at the origin. */
export const PROPS = {
  acorn: () =>
    put(at(-6, -14, 1, -16), [
      solid('#e9a55a', '-15,-6! -12,12 0,21! 12,12 15,-6!'),
      solid(WOOD, '-18,-3! -12,-15 12,-15 18,-3! | 0,-14,2.5 3,-24,2.5'),
    ]),
  berry: () => [put(at(-6, -26, 0.45, 30), leaf(LEAF)), put(at(-6, -14, 1.05), orb('#ff6b7d'))],
  wand: () => onStick(34, put(at(0, -8, 0.85), star(GOLD))),
  flower: () => onStick(34, blossom(ROSE)),
  clover: () =>
    onStick(36, solid(LEAF, fluffy('0,-6,9', 4, 14), line('-9,-6 9,-6 | 0,-15 0,3', tint(LEAF)))),
  parasol: () => [
    solid(LEAF, '3,16,3 -4,-40,3 2,-84,3'),
    solid(
      LEAF,
      '-50,-66! -28,-100 12,-110 48,-92 58,-76! 34,-78 18,-70! 0,-76 -18,-66! -32,-72',
      line('6,-108 -12,-92 -18,-68 | 6,-108 18,-92 18,-72', tint(LEAF)),
    ),
  ],
  staff: ({ element }) =>
    onStick(60, [
      solid(GOLD, '-18,-24,2 -14,-4,4 0,3,4.5 14,-4,4 18,-24,2'),
      put(at(0, -15, 0.85), orb(element)),
    ]),
  flask: ({ element }) =>
    put(at(-4, -16), [
      solid(WOOD, '0,-24,4.5 0,-30,5'),
      solid(
        '#e2f7ff',
        '0,2,17 | 0,-8,6 0,-21,6',
        patch(element, '0,12,20,14'),
        patch(tint(element), '-5,6,3 | 6,9,2'),
      ),
    ]),
  trident: ({ element }) =>
    onStick(56, [
      solid(GOLD, '-16,-26,2 -15,-6,4 0,2,4.5 15,-6,4 16,-26,2 | 0,0,4.5 0,-34,2'),
      put(at(0, 2, 0.45), orb(element)),
    ]),
  spade: () =>
    onStick(
      40,
      solid('#c9d3e0', '-14,2! -14,-18 0,-36! 14,-18 14,2!', line('0,0 0,-18', '#8d97b0')),
    ),
  mallet: ({ accent }) =>
    onStick(
      44,
      solid(
        accent,
        '-24,-20! 24,-20! 27,-5 24,10! -24,10! -27,-5',
        line('-14,-20 -14,10 | 14,-20 14,10', IVORY, 3),
      ),
    ),
  orb: ({ element }) => put(at(-4, -20, 1.3), orb(element)),
  flame: ({ element }) => put(at(-2, -8, 0.8, -8), flame(element)),
  bolt: ({ element }) =>
    onStick(26, [put(at(0, -4, 0.75), bolt(element)), solid(IVORY, '-7,0,4 7,0,4')]),
  crystal: ({ element }) => copies(crystal(element), at(0, -2, 0.55, -44), at(0, -2, 0.9, -8)),
  lantern: () => [
    solid(WOOD, '0,0,2.2 -4,18,2.2'),
    solid(
      GOLD,
      '-4,34,16,18',
      patch('#fff6b8', '-5,34,8,12'),
      line('-12,18 -15,34 -12,50 | 4,18 7,34 4,50', shade(GOLD), 1.6),
    ),
    solid(WOOD, '-11,17,3 3,17,3 | -10,52,2.6 2,52,2.6'),
  ],
  honey: () =>
    put(at(-8, -16), [
      solid(
        '#e08a5a',
        '0,2,21,19',
        patch(GOLD, '0,-14,20,8 | -8,-10,4 -8,4,4 | 6,-10,3.4 6,-2,3.4'),
      ),
      solid(GOLD, '-13,-16,4.5 13,-16,4.5'),
    ]),
} satisfies Record<string, Part>
