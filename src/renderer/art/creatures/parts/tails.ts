import { at } from '../drawing/geometry'
import { copies, fan, line, patch, put, row, solid, type Drawing } from '../drawing/shapes'
import { fluffy, tipOf } from '../drawing/sketch'
import { shade, tint } from '../drawing/tones'
import { GOLD, IVORY } from '../palette'
import {
  blossom,
  bolt,
  cloud,
  crystal,
  droplet,
  feather,
  fin,
  flame,
  leaf,
  orb,
  star,
  stone,
  thorn,
} from './motifs'
import type { Part } from './part'

const WHIP = '-6,2,7 26,-4,6 38,-30,5 40,-54,4.5'
const THICK = '-14,0,21 24,8,16 54,-6,10 64,-34,3'
const BRUSH = '-8,6! 30,8 60,-18 62,-58 44,-76 44,-96! 18,-76 8,-46 6,-18'

/** A thin tail with something on the end. */
const tipped = (coat: string, tip: Drawing): Drawing => [
  solid(coat, WHIP),
  put(at(40, -52, 1, 6), tip),
]

const brush: Part = ({ coat, belly }) =>
  solid(
    coat,
    BRUSH,
    patch(belly, '0,-56! 18,-46! 26,-58! 38,-42! 46,-54! 70,-38! 70,-110! 0,-110!'),
  )

const emberBrush: Part = ({ coat, element }) => [
  put(at(38, -52, 0.95, 4), flame(element)),
  solid(coat, '-8,6! 28,2 54,-24 57,-58! 46,-46! 38,-60! 29,-46! 18,-56! 14,-30 4,-12'),
]

const ridged = (colour: string, ridge: Drawing): Drawing => [
  row(ridge, '10,-10 30,-6 46,-14', [0.6, 0.5]),
  solid(colour, THICK),
]

/** Rooted in the rump, and sweeping right and up. */
export const TAILS = {
  puff: ({ belly }) => solid(belly, fluffy('12,-6,16', 7, 5)),
  stub: ({ coat }) => solid(coat, '-8,4,13 14,-2,10 28,-18,3'),
  whip: ({ accent }) => solid(accent, '-6,2,5.5 30,2,5 42,-26,4 36,-52,3.4 50,-68,2.4'),
  cat: ({ coat, accent }) =>
    solid(
      coat,
      '-6,2,8 28,-8,8 32,-42,8.5 40,-70,9 58,-72,9',
      line('20,-24 44,-22 | 20,-44 44,-42', accent, 6),
      patch(accent, '60,-72,16'),
    ),
  spiral: ({ coat }) => solid(coat, '-8,2,10 34,-2,9 58,-32,8 42,-60,7 18,-48,6 24,-30,5 37,-36,4'),
  brush,
  ringed: ({ coat, accent }) =>
    solid(
      coat,
      '-6,2,9 28,-10,17 44,-44,21 44,-68,15',
      line('6,-24 30,12 | 16,-36 66,-22 | 18,-58 70,-54', accent, 9),
      patch(accent, '44,-86,22,12'),
    ),
  tassel: ({ coat, accent }) => tipped(coat, solid(accent, '0,6 -13,-8 -7,-24 6,-36! 8,-22 13,-6')),
  thick: ({ coat, belly }) => solid(coat, THICK, patch(belly, '-14,22,10 28,24,8 64,-2,5')),
  spiked: ({ coat, element }) => ridged(coat, thorn(element)),
  crystal: ({ coat, element }) => ridged(coat, crystal(element)),
  club: ({ coat, accent }) => [
    solid(coat, THICK),
    put(tipOf(THICK), put(at(0, 26, 3.2), stone(accent))),
  ],
  barb: ({ coat, element }) =>
    tipped(coat, solid(element, '0,0! -17,4! -10,-16 0,-32! 10,-16 17,4!')),
  sting: () => solid(IVORY, '-6,0,9 14,6,6 30,4,1.4'),
  ember: emberBrush,
  embers: (palette) => fan(emberBrush(palette), -42, 56, -10, 22),
  fire: ({ element }) => copies(flame(element), at(0, 4, 1, 100), at(0, 0, 1.45, 52)),
  smoke: ({ coat, belly }) => tipped(coat, put(at(2, -8, 0.9), cloud(belly))),
  leaf: ({ element }) => copies(leaf(element), at(0, 2, 0.95, 88), at(0, 0, 1.3, 42)),
  vine: ({ element, accent }) => [
    put(at(28, -8, 0.6, 90), leaf(element)),
    tipped(element, put(at(0, -6, 0.9), blossom(accent))),
  ],
  fin: ({ coat, element }) => [
    put(at(46, -20, 1, 30), fin(element)),
    solid(coat, '-10,0,17 24,0,13 48,-22,7'),
  ],
  bubbles: ({ coat, element }) =>
    tipped(coat, copies(orb(element), at(10, -26, 0.5), at(-12, -18, 0.42), at(0, -6, 0.95))),
  splash: ({ coat, element }) =>
    tipped(coat, copies(droplet(element), at(0, 4, 0.6, -44), at(0, 4, 0.6, 44), at(0, 4, 0.8))),
  fluke: ({ coat, element }) => [
    solid(element, '46,-30! 24,-44 18,-68! 40,-64 52,-50! 68,-58 90,-52! 76,-32'),
    solid(coat, '-10,0,18 30,-4,13 50,-36,7'),
  ],
  lamp: ({ coat, element }) =>
    tipped(coat, [put(at(0, -18, 1.2), orb(element)), solid(IVORY, '-7,4! -8,-4! 8,-4! 7,4!')]),
  plug: ({ accent, element }) =>
    tipped(accent, [
      solid(IVORY, '-6,-14,3 -6,-32,3 | 6,-14,3 6,-32,3'),
      solid(element, '-15,-19! 15,-19! 12,-3 0,4 -12,-3'),
    ]),
  sparks: ({ element }) => put(at(0, 0, 1.3), fan(bolt(element), 96, 26, 60)),
  star: ({ coat }) => tipped(coat, put(at(0, -10), star(GOLD))),
  rattle: ({ element }) =>
    put(at(0, 0, 1, 76), copies(orb(element), at(0, -58, 0.7), at(0, -38, 1), at(0, -14, 1.25))),
  wisp: ({ accent }) =>
    put(
      at(0, 0, 1, 70),
      solid(
        accent,
        '0,8 -22,-12 -26,-42! -12,-34! -6,-56 10,-76! 12,-50 16,-36! 28,-44! 24,-12',
        patch(tint(accent), '0,-10,10,22'),
      ),
    ),
  feathers: ({ accent, far }) => [
    fan(feather(far), 48, 100),
    put(at(0, 0, 1.15, 74), feather(accent)),
  ],
  plumes: ({ accent, element }) => [
    solid(accent, '-4,2,5 36,8,10 72,34,3'),
    solid(element, '-4,0,5 44,-14,12 88,6,3'),
    solid(accent, '-4,0,5 30,-36,13 76,-36,3'),
  ],
  streamers: ({ accent, element }) =>
    fan(
      [
        solid(accent, '-4,0,5 34,4,4 62,-8,4'),
        solid(element, '56,-6! 70,-22 96,-22! 82,-2', patch(shade(accent), '74,-12,6,4,-25')),
      ],
      34,
      -24,
      5,
    ),
} satisfies Record<string, Part>
