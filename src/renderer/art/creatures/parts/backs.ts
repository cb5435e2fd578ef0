import { at } from '../drawing/geometry'
import { copies, line, overhang, put, row, solid, type Drawing } from '../drawing/shapes'
import { fluffy, shaggy } from '../drawing/sketch'
import { shade, tint } from '../drawing/tones'
import { CORAL, LEAF, ROSE, WOOD, type Palette } from '../palette'
import {
  blossom,
  bolt,
  cloud,
  coral,
  crystal,
  droplet,
  fin,
  flame,
  leaf,
  orb,
  stone,
  thorn,
  toadstool,
  type Motif,
} from './motifs'
import type { Wrap } from './part'

const SPINE = '-30,2 8,-2 44,14'
const DOME = '-50,20! -36,-18 4,-34 42,-16 56,24! 4,32'

const ridge =
  (motif: Motif, size = 1): Wrap =>
  ({ element }) => ({
    behind: row(motif(element), SPINE, [0.75 * size, size, 0.9 * size, 0.65 * size]),
  })

function shell({ accent, belly }: Palette): Drawing {
  const wave = line('-13,6 -6,-6 7,-6 8,4 0,4', tint(accent), 3)
  return [
    solid(accent, DOME, copies(wave, at(-24, 4), at(4, -14), at(6, 14), at(34, 6))),
    overhang(belly, '-51,21,5.5 4,33,6.5 57,25,5.5'),
  ]
}

/** What grows along the spine or rides on it. The origin is the middle of the back. */
export const BACKS = {
  leaves: ridge(leaf),
  flames: ridge(flame, 0.85),
  crystals: ridge(crystal),
  bolts: ridge(bolt),
  thorns: ridge(thorn),
  toadstools: ({ element }) => ({
    behind: row(toadstool(element), '-26,0 8,-2 42,10', [0.7, 1.15, 0.8]),
  }),
  sail: ({ element }) => ({ behind: copies(fin(element), at(28, 8, 0.8, 40), at(0, 4, 1.1, 16)) }),
  stones: ({ accent }) => ({ behind: row(stone(accent), SPINE, [0.8, 1.1, 0.95, 0.7]) }),
  bubbles: ({ element }) => ({
    behind: copies(
      orb(element),
      at(22, -30, 0.65),
      at(-16, -6, 0.8),
      at(36, 2, 0.85),
      at(10, -10, 1.25),
    ),
  }),
  quills: ({ accent, belly }) => ({
    behind: [
      solid(belly, shaggy('8,8,48,34,10', 14, 22, 0.6)),
      solid(accent, shaggy('8,12,42,28,10', 12, 18, 0.6)),
    ],
  }),
  shell: (palette) => ({ front: shell(palette) }),
  spring: (palette) => ({
    front: [
      copies(
        droplet(palette.element),
        at(0, -28, 0.6, -36),
        at(12, -28, 0.6, 44),
        at(6, -28, 0.8, 4),
      ),
      shell(palette),
    ],
  }),
  corals: () => ({ behind: row(coral(CORAL), SPINE, [0.7, 1, 0.75]) }),
  pond: ({ element }) => ({
    behind: copies(
      [solid(LEAF, '0,6,2.6 1,-52,2'), solid(WOOD, '1,-34,6 1,-52,6')],
      at(12, 0, 1, -4),
      at(28, 4, 0.8, 8),
    ),
    front: [
      overhang(element, '6,4,44,15,4 | -14,10,6 -14,26,6 | 22,10,7 22,34,7'),
      solid(LEAF, '-4,0,18,6'),
      put(at(-4, -8, 0.55), blossom(ROSE)),
    ],
  }),
  armour: ({ accent }) => ({
    front: overhang(
      accent,
      '-44,22! -34,-10 4,-24 42,-8 58,30! 44,34 32,29! 18,35 6,29! -8,33 -20,25! -32,28',
      line('-16,-22 -22,0 -20,25 | 10,-24 10,2 6,29 | 34,-14 36,8 32,29', shade(shade(accent))),
    ),
  }),
  grove: ({ element, accent, belly }) => ({
    behind: [
      solid(WOOD, '10,10,13 12,-20,8 8,-44,8 | 12,-20,6 34,-40,5'),
      solid(element, fluffy('14,-58,50,27', 11, 7)),
      copies(blossom(accent), at(-16, -58, 0.55), at(20, -72, 0.62), at(46, -52, 0.5)),
      put(at(12, -46, 0.36), blossom(belly)),
    ],
    front: overhang(element, fluffy('8,8,42,13,8', 11, 5)),
  }),
  blooms: ({ element, accent }) => ({
    behind: row(leaf(element), SPINE, [0.8, 1.1, 1.05, 0.8]),
    front: copies(blossom(accent), at(-4, 0, 0.6), at(28, 6, 0.72)),
  }),
  clouds: ({ belly }) => ({ behind: copies(cloud(belly), at(38, 0, 0.8), at(2, -12, 1.15)) }),
} satisfies Record<string, Wrap>
