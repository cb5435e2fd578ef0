import { at } from '../drawing/geometry'
import { copies, line, patch, put, solid, type Drawing } from '../drawing/shapes'
import { shade, tint, WHITE } from '../drawing/tones'
import { bolt, crystal, feather, fin, flame, leaf } from './motifs'
import type { Part } from './part'

/** A feathered arm, with five of anything for flight feathers. */
function pinioned(arm: string, quill: Drawing): Drawing {
  return [
    copies(
      quill,
      at(12, -6, 0.8, 128),
      at(22, -22, 1, 110),
      at(30, -38, 1.15, 88),
      at(36, -52, 1.25, 64),
      at(40, -62, 1.25, 38),
    ),
    solid(
      arm,
      '-8,6! -4,-30 16,-60 52,-82! 54,-66 46,-58! 51,-46 40,-38! 42,-24 29,-20! 28,-4 14,-2!',
    ),
  ]
}

const GLASS = '#e2f7ff'

/** The right wing, rooted in the shoulder and raised. */
export const WINGS = {
  feathered: ({ coat, accent }) => pinioned(coat, feather(accent)),
  flame: ({ coat, element }) => pinioned(coat, put(at(0, 0, 0.92, 0, 0.75), flame(element))),
  frost: ({ coat, element }) => pinioned(coat, put(at(0, 0, 1.05), crystal(element))),
  storm: ({ coat, element }) => pinioned(coat, put(at(0, 0, 1.05, 0, 1.2), bolt(element))),
  leathery: ({ coat, accent }) => [
    solid(
      accent,
      '-4,4! 30,-76! 76,-80 112,-52! 92,-46 88,-22! 68,-26 54,-2! 30,-8',
      line('32,-72 64,-54 86,-24 | 32,-72 48,-40 53,-6', shade(shade(accent))),
    ),
    solid(coat, '-2,4,8 10,-40,6 30,-78,6 | 30,-78,6 74,-80,4.5 112,-52,2 | 30,-78,5 26,-92,1.6'),
  ],
  butterfly: ({ accent, element, belly }) => [
    solid(element, '-4,0! 44,-4 72,26 56,56 22,44', patch(belly, '48,30,11 | 28,18,5')),
    solid(
      accent,
      '-4,4! 14,-50 58,-86 94,-74 88,-28 48,-2',
      patch(belly, '62,-48,21,18,-35 | 26,-18,6 | 88,-70,4 | 72,-78,4'),
      patch(element, '62,-48,12,10,-35'),
    ),
  ],
  moth: ({ accent, element, belly }) => [
    solid(
      accent,
      '-4,-4! 48,0 64,28 56,54 68,88! 42,66 16,42',
      patch(belly, '40,28,9'),
      patch(element, '40,28,5'),
    ),
    solid(
      accent,
      '-4,4! 20,-46 62,-70 102,-66! 88,-34 64,-4',
      line('0,-6 24,-44 62,-66 100,-64', element, 8),
      patch(belly, '58,-48! 42,-32 56,-16 72,-28! 58,-30'),
    ),
  ],
  glass: () =>
    copies(
      solid(
        GLASS,
        '0,4! -12,-36 -6,-74 10,-78 18,-44',
        line('0,0 2,-40 3,-66 | 2,-30 11,-50', '#9fd0ee', 1.8),
      ),
      at(0, 0, 0.8, 84),
      at(0, 0, 1.1, 42),
    ),
  fairy: ({ element }) =>
    copies(
      solid(
        tint(element),
        '0,4! -17,-36 -10,-64 10,-84! 22,-44',
        patch(element, '2,-18,12,30'),
        patch(WHITE, '4,-58,4 | -6,-46,2.6'),
      ),
      at(0, 0, 0.7, 104),
      at(0, 0, 1.05, 48),
    ),
  leaf: ({ element }) => copies(leaf(element), at(0, 0, 1.25, 96), at(0, 0, 1.75, 48)),
  fin: ({ element }) => put(at(0, 0, 1.6, 52), fin(element)),
} satisfies Record<string, Part>
