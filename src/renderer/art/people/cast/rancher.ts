import { inked, line, rod, solid, stitches } from '../../scenery/kit/brush'
import { PAINT } from '../../scenery/kit/colour'
import { oval, scalloped, slab, leafShape } from '../../scenery/kit/shapes'
import { layers, mirroredPair, place, repeat } from '../../scenery/kit/svg'
import type { Mood } from '../character'
import { SKINS } from '../kit/colours'
import { blush, eyesAndBrows, freckles, mouth, nose, skull } from '../kit/face'
import { cloth, figure, type Figure } from '../kit/figure'
import { limb, shoe } from '../kit/limbs'

const SKIN = SKINS.peach
const HAIR = '#8a5236'
const SHIRT = '#ee6a5c'
const DENIM = '#4f86c9'
const STRAW = '#ffe08a'

function chick(): string {
  return layers(
    solid(oval(0, 0, 16, 14), PAINT.yellow, { outline: 3.6, depth: 3 }),
    line('M-5-3h0M6-3h0', 4),
    line('M0-14l-3-6M0-14l4-5', 2.6),
    inked('M-3 2H5L1 7Z', PAINT.orange, 2),
  )
}

function head(mood: Mood): string {
  return layers(
    solid(
      'M-50-40Q-82-10-70 20L-82 34L-64 36L-68 58L-44 50H44L68 58L64 36L82 34L70 20Q82-10 50-40Z',
      HAIR,
      { depth: 6 },
    ),
    place(6, -94, chick()),
    solid(scalloped(6, -70, 34, 16, 9), HAIR, { depth: 5 }),
    skull(SKIN, 53, 44, 60, blush(36, 30, 0.3) + freckles(SKIN, 30, 27)),
    solid(
      'M-58 10Q-70-68 0-68T58 10Q48-8 44-30L32-22L26-38Q0-22-26-28L-22-38Q-46-24-58 10Z',
      HAIR,
      { depth: 5 },
    ),
    rod('M-24-66L-54-86M34-68L62-80M-46-40L-76-46M60 22L84 10', 2.6, STRAW, 2.2),
    eyesAndBrows(mood, { shape: 'almond', skin: SKIN, x: 24, y: 9 }, { colour: HAIR, weight: 6.5 }),
    nose(SKIN, 'M-6 24Q0 33 7 24'),
    mouth(mood, 40, 0.9, 'M-11 4Q2 6 12 1'),
    rod('M-11 44L-44 54', 2.4, STRAW, 2),
    place(-42, 53, inked(leafShape(20, 7), STRAW, 2.4), { turn: -108 }),
  )
}

function wheelchair(): string {
  const treads = line(
    repeat(7, (tread) => `M-44 ${tread * 18 - 58}l12 7l12-7`),
    4,
    '#8d88a8',
  )
  const wheel = layers(
    solid(oval(-12, 0, 34, 64), '#57507a', { depth: 5, detail: treads }),
    solid(oval(6, 0, 30, 62), '#57507a', { depth: 5 }),
    inked(oval(9, 0, 18, 44), PAINT.yellow, 4),
    line('M9-42V42M-5-26L23 26M-5 26L23-26', 2.6),
    inked(oval(10, 0, 6, 10), PAINT.red, 3),
  )
  return layers(
    mirroredPair(0, rod('M52 180V72l16-6', 7, PAINT.leaf)),
    cloth(slab(-54, 88, 108, 100, 10), PAINT.pine),
    mirroredPair(0, place(84, 200, wheel, { turn: -6 })),
  )
}

function lap(): string {
  return layers(
    mirroredPair(
      0,
      rod('M54 176L46 246', 6, PAINT.leaf) + inked(oval(50, 253, 7, 10), '#57507a', 4),
    ),
    rod('M-44 250H44', 7, PAINT.stone),
    inked(slab(-58, 172, 116, 18, 8), PAINT.pine, 4.5),
    mirroredPair(
      0,
      limb('M22 184L19 220', 26, DENIM) + place(17, 245, shoe(PAINT.yellow, 28), { scale: 0.9 }),
    ),
  )
}

/** Bramble, who runs the ranch. */
export function rancher(mood: Mood): Figure {
  const checks = line(
    repeat(6, (check) => `M${check * 20 - 50} 50v120M-60 ${check * 20 + 66}h120`),
    6,
    PAINT.cream,
    0.4,
  )
  const bucket = layers(
    line('M-20 0Q0-38 20 0', 3.4),
    inked(scalloped(0, 0, 19, 9, 7), PAINT.violet, 3),
    cloth('M-23 0H23L18 36H-18Z', PAINT.stone, line('M-22 10H22', 2.6)),
  )
  return figure(mood, {
    crown: 126,
    ground: 266,
    behind: wheelchair(),
    legs: lap(),
    body: layers(
      cloth('M-28 56Q-52 66-50 110L-44 160H44L50 110Q52 66 28 56Z', SHIRT, checks),
      cloth(
        'M-32 60H-20V96H20V60H32V128L46 140V170H-46V140L-32 128Z',
        DENIM,
        stitches('M-14 112H14V132H-14Z', 2, PAINT.cream),
      ),
      mirroredPair(
        0,
        inked(oval(25, 102, 4), PAINT.yellow, 2.4) +
          solid(oval(23, 174, 24, 18), DENIM, { depth: 5 }),
      ),
    ),
    head: head(mood),
    shoulder: [46, 84],
    reach: 0.85,
    sleeve: { colour: SHIRT, width: 25, hand: SKIN, cuff: PAINT.cream },
    rest: { elbow: [88, 110], wrist: [88, 138], hand: 'fist' },
    grip: { elbow: [-76, 134], wrist: [-102, 112] },
    prop: place(-118, 124, bucket),
  })
}
