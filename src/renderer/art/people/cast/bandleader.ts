import { fill, inked, line, rod, solid } from '../../scenery/kit/brush'
import { PAINT, shade, tint } from '../../scenery/kit/colour'
import { oval, scalloped, slab, star } from '../../scenery/kit/shapes'
import { each, layers, mirroredPair, place } from '../../scenery/kit/svg'
import type { Mood } from '../character'
import { SKINS } from '../kit/colours'
import { blush, ears, eyesAndBrows, mouth, nose, skull } from '../kit/face'
import { cloth, figure, standing, type Figure } from '../kit/figure'
import { shoe } from '../kit/limbs'

const SKIN = SKINS.chestnut
const JACKET = '#e2493f'
const BRASS = '#ffcb45'

function shako(): string {
  return layers(
    solid('M0-60Q-22-84-8-104Q6-118 24-108Q12-102 16-90Q16-72 0-60Z', PAINT.white, {
      outline: 4,
      depth: 4,
    }),
    cloth(
      'M-46 0L-52-60Q0-74 52-60L46 0Z',
      JACKET,
      line('M-54-54Q0-68 54-54M-46-36Q0-2 46-36', 5, BRASS),
    ),
    inked(star(0, -44, 14, 8, 0.6), BRASS, 3),
    inked('M-54 0Q0-14 54 0Q30 12 0 10Q-30 12-54 0Z', '#3f3f70', 4.5),
  )
}

function head(mood: Mood): string {
  return layers(
    ears(SKIN, 54, 4),
    skull(SKIN, 50, 70, 68, blush(40, 32, 0.45, 14)),
    mirroredPair(0, solid(scalloped(52, -14, 11, 20, 7), '#c9c5d9', { outline: 4, depth: 3 })),
    place(0, -40, shako(), { turn: 4 }),
    eyesAndBrows(
      mood,
      { shape: 'round', skin: SKIN, x: 22, y: 5, size: 0.95 },
      { colour: '#c9c5d9', weight: 6 },
    ),
    mouth(mood, 48, 0.8),
    mirroredPair(0, inked('M0 31Q14 28 26 34Q36 36 38 27Q44 44 24 43Q8 43 0 38Z', '#c9c5d9', 3)),
    nose(tint(SKIN, 1.2), 'M-8 17Q-16 31 0 31T8 17'),
  )
}

function tuba(): string {
  return layers(
    rod('M4 70V104Q4 130 30 130T56 104V62Q56 44 40 46', 17, BRASS),
    rod('M24 66V108M38 66V108', 6, BRASS, 3),
    line('M20 58h8M34 58h8', 5),
    cloth(
      'M-44-50Q-12-20-10 84H18Q14-20 44-50Z',
      BRASS,
      line('M-12-20Q-2 10-1 60', 4, PAINT.white),
    ),
    inked(oval(0, -52, 46, 16), BRASS, 5),
    fill(oval(0, -51, 33, 9), shade(BRASS, 3)),
  )
}

/** Maestro Fen, and the tuba. */
export function bandleader(mood: Mood): Figure {
  const braid = each(
    [98, 122, 146],
    (y) =>
      rod(`M-28 ${y}Q0 ${y + 8} 28 ${y}`, 4, BRASS, 2.2) +
      inked(oval(-30, y, 5) + oval(30, y, 5), BRASS, 2.4),
  )
  const epaulette =
    inked('M36 70h36v18l-6-4l-6 5l-6-5l-6 5l-6-5l-6 4Z', BRASS, 3.2) +
    inked(oval(54, 68, 20, 8), BRASS, 3.6)
  return figure(mood, {
    crown: 164,
    ground: 292,
    legs: standing(20, 292, 25, PAINT.white, shoe('#3f3f70', 44)),
    body: layers(
      cloth(
        'M-34 58Q-68 68-66 120Q-62 160-50 176L-58 214L0 198L58 214L50 176Q62 160 66 120Q68 68 34 58Z',
        JACKET,
        line('M-60 176Q0 186 60 176', 13, PAINT.white),
      ),
      braid,
      inked(slab(-10, 172, 20, 18, 4), BRASS, 3),
    ),
    collar: epaulette,
    head: head(mood),
    shoulder: [52, 88],
    reach: 0.92,
    sleeve: { colour: JACKET, width: 25, hand: PAINT.white, cuff: BRASS },
    grip: { elbow: [-142, 150], wrist: [-104, 166] },
    prop: place(-108, 76, tuba(), { turn: -8 }),
  })
}
