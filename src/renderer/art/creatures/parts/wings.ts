import { at } from '../drawing/geometry'
import { copies, line, patch, put, solid, type Drawing } from '../drawing/shapes'
import { shade, tint, WHITE } from '../drawing/tones'
import { crystal, feather, fin, flame, leaf } from './motifs'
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
  flame: ({ coat, element }) => pinioned(coat, put(at(0, 0, 0.95, 0, 0.85), flame(element))),
  frost: ({ coat, element }) => pinioned(coat, put(at(0, 0, 1.05), crystal(element))),
  storm: ({ coat, element }) =>
    pinioned(
      coat,
      solid(
        shade(coat),
        '0,4! -11,-22 -9,-43 4,-60! 13,-40 10,-18',
        patch(element, '-16,-28! -7,-36! 0,-27! 7,-37! 16,-29! 16,-64! -16,-64!'),
      ),
    ),
  leathery: ({ coat, accent }) => [
    solid(
      accent,
      '-4,8! 26,-84! 68,-94 104,-72! 88,-56 92,-26! 70,-24 60,4! 30,-2',
      line('28,-80 64,-60 90,-28 | 28,-80 50,-40 59,0', shade(shade(accent))),
    ),
    solid(coat, '-2,4,8 8,-44,6 26,-86,6 | 26,-86,6 68,-94,4.5 104,-72,2 | 26,-86,5 20,-100,1.6'),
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
        '0,4! -15,-36 -9,-74 12,-78 21,-44',
        line('0,0 2,-40 3,-66 | 2,-30 12,-52', '#9fd0ee', 1.8),
      ),
      at(0, 0, 0.9, 84),
      at(0, 0, 1.2, 44),
    ),
  fairy: ({ element }) =>
    copies(
      solid(
        tint(element),
        '0,4! -17,-36 -10,-64 10,-84! 22,-44',
        patch(element, '2,-18,12,30'),
        patch(WHITE, '4,-58,4 | -6,-46,2.6'),
      ),
      at(0, 0, 0.85, 104),
      at(0, 0, 1.3, 52),
    ),
  leaf: ({ element }) => copies(leaf(element), at(0, 0, 1.25, 96), at(0, 0, 1.75, 48)),
  fin: ({ element }) => put(at(0, 0, 1.6, 52), fin(element)),
} satisfies Record<string, Part>
