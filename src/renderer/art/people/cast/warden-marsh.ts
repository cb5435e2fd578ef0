import { fill, inked, line, rod, solid, stitches } from '../../scenery/kit/brush'
import { PAINT } from '../../scenery/kit/colour'
import { oval } from '../../scenery/kit/shapes'
import { layers, mirroredPair, place } from '../../scenery/kit/svg'
import { INK } from '../../type-colours'
import type { Mood } from '../character'
import { HAIR_COLOURS } from '../kit/colours'
import { eyesAndBrows, mouth, nose, skull } from '../kit/face'
import { cloth, figure, standing, type Figure } from '../kit/figure'
import { limb, shoe } from '../kit/limbs'

const SKIN = '#f3dcc8'
const HAIR = HAIR_COLOURS.black
const COAT = '#4b6f7c'
const FELT = '#5c5484'

/** It enjoys whatever dismays him. */
function frog(mood: Mood): string {
  const isAgape = mood === 'surprised' || mood === 'worried'
  return layers(
    mirroredPair(0, inked(oval(19, -7, 10, 8), PAINT.leaf, 3.4)),
    solid(oval(0, -15, 21, 15), PAINT.grass, {
      outline: 4,
      depth: 4,
      detail: fill(oval(0, -2, 13, 8), PAINT.cream),
    }),
    mirroredPair(0, inked(oval(11, -30, 7.5), PAINT.white, 3.2) + fill(oval(10, -30, 3.2), INK)),
    isAgape ? inked('M-9-19H9Q0-5-9-19Z', PAINT.pink, 2.6) : line('M-11-19q11 7 22 0', 2.8),
  )
}

function head(mood: Mood): string {
  const bags = mirroredPair(0, line('M12 24q9 6 19-1', 2.6, '#a98bb0'))
  return layers(
    solid('M-46-36Q-62 20-58 68L-48 58L-42 72H42L48 58L58 68Q62 20 46-36Z', HAIR, { depth: 5 }),
    skull(SKIN, 43, 26, 82, bags),
    solid('M-46-40H10Q-14-24-34-20Q-40 0-46 20Z', HAIR, { outline: 4, depth: 3 }),
    place(
      0,
      -36,
      layers(
        cloth(
          'M-38 0L-46-84Q0-96 46-84L38 0Z',
          FELT,
          line('M-44-14H44', 16, PAINT.lime) + stitches('M14-68h18v18h-18Z', 2, PAINT.cream),
        ),
        limb('M-62-4Q0 6 62-4', 9, FELT),
        place(0, -88, frog(mood)),
      ),
      { turn: 3 },
    ),
    eyesAndBrows(
      mood,
      { shape: 'sleepy', skin: SKIN, x: 21, y: 8, size: 0.95 },
      { colour: HAIR, weight: 4 },
    ),
    nose(SKIN, 'M-3 16Q-12 48 0 48Q10 47 7 36'),
    mouth(mood, 58, 0.78, 'M-12 7Q0-1 12 7'),
  )
}

/** The rain is on the inside. */
function umbrella(): string {
  const drops = 'M-48 18v10M-30 40v10M-18 14v10M-50 62v10M-26 78v10M18 20v10'
  return layers(
    line(drops, 7.5) + line(drops, 3.5, '#a8e0ff'),
    rod('M0-62V196q0 16-14 14', 4, PAINT.bark, 3),
    cloth(
      'M-64 4Q-60-52 0-52T64 4Q48-10 32 4Q16-10 0 4Q-16-10-32 4Q-48-10-64 4Z',
      PAINT.violet,
      line('M0-52V4M0-52Q-32-36-32 4M0-52Q32-36 32 4', 2.8),
    ),
  )
}

/** Sedge, the poet. */
export function wardenOfMarsh(mood: Mood): Figure {
  return figure(mood, {
    crown: 178,
    ground: 338,
    behind: place(-104, -30, umbrella(), { turn: -6 }),
    legs: standing(15, 338, 13, FELT, shoe('#57466b', 28, line('M-16-22H16', 12, PAINT.cream))),
    body: layers(
      cloth(
        'M-22 76Q-42 84-42 130L-36 180L-52 272L-14 256L0 200L14 256L52 272L36 180L42 130Q42 84 22 76Z',
        COAT,
        line('M0 140V204', 3.4),
      ),
      inked('M-20 78L0 146L20 78Z', PAINT.cream, 4),
      mirroredPair(
        0,
        inked('M0 94Q18 84 24 98Q22 120 12 122Q4 108 0 94Z', PAINT.violet, 3.4) +
          inked(oval(13, 166, 3.5) + oval(13, 184, 3.5), PAINT.stone, 2.4),
      ),
    ),
    head: head(mood),
    shoulder: [32, 102],
    reach: 1.1,
    sleeve: { colour: COAT, width: 17, hand: SKIN, cuff: PAINT.cream },
    rest: { elbow: [74, 196], wrist: [22, 150], hand: 'open' },
    grip: { elbow: [-50, 186], wrist: [-76, 146] },
  })
}
