import { fill, inked, line, rod, solid } from '../../scenery/kit/brush'
import { PAINT } from '../../scenery/kit/colour'
import { oval, scalloped, slab } from '../../scenery/kit/shapes'
import { layers, mirroredPair, place, repeat } from '../../scenery/kit/svg'
import type { Mood } from '../character'
import { HAIR_COLOURS, SKINS } from '../kit/colours'
import { blush, eyesAndBrows, mouth, nose, skull } from '../kit/face'
import { cloth, figure, standing, type Figure } from '../kit/figure'
import { shoe } from '../kit/limbs'

const SKIN = SKINS.ivory
const DRESS = '#f58a9c'
const CRUST = '#eaa94f'

function head(mood: Mood): string {
  const dots = fill(
    oval(-40, -40, 5) +
      oval(-16, -58, 5) +
      oval(12, -48, 5) +
      oval(38, -50, 5) +
      oval(54, -24, 4) +
      oval(-56, -18, 4),
    PAINT.white,
  )
  const flour = fill(
    scalloped(36, 34, 13, 8, 7) + oval(20, 44, 2) + oval(50, 22, 2.4),
    PAINT.white,
    0.9,
  )
  return layers(
    mirroredPair(
      0,
      solid(scalloped(56, -2, 14, 20, 7), HAIR_COLOURS.gold, { outline: 4, depth: 3 }),
    ),
    skull(SKIN, 56, 74, 62, blush(40, 28, 0.45, 13) + flour),
    place(
      8,
      -68,
      mirroredPair(
        0,
        cloth('M0 0Q8-34 42-30Q40 2 0 0Z', PAINT.teal, fill(oval(24, -17, 4.5), PAINT.white)),
      ),
      { turn: 10 },
    ),
    cloth('M-61-4Q-70-72 0-72T61-4Q44-34 0-34T-61-4Z', PAINT.teal, dots),
    inked(oval(8, -68, 10, 9), PAINT.teal, 4),
    eyesAndBrows(
      mood,
      { shape: 'lashes', skin: SKIN, x: 24, y: 6, size: 0.95 },
      { colour: HAIR_COLOURS.gold, weight: 4 },
    ),
    nose(SKIN, 'M-8 20Q-9 30 0 30T8 20'),
    mouth(mood, 38, 1, 'M-14 0Q0 13 14 0'),
  )
}

function longLoaf(): string {
  const slashes = line(
    repeat(5, (cut) => `M-9 ${cut * 30 - 82}l18-12`),
    6,
    PAINT.cream,
  )
  return layers(
    line('M-8-132q-8-8 0-15t0-14M10-134q-8-8 0-15', 4.5, PAINT.white, 0.9),
    cloth(slab(-20, -122, 40, 210, 20), CRUST, slashes),
  )
}

/** Crumb, whose bread comes out at all hours. */
export function baker(mood: Mood): Figure {
  const handprint = fill(
    oval(0, 0, 9) +
      oval(-11, -8, 3, 6) +
      oval(-4, -15, 3, 7) +
      oval(4, -15, 3, 7) +
      oval(11, -9, 3, 6),
    PAINT.earth,
  )
  return figure(mood, {
    crown: 116,
    ground: 262,
    legs: standing(24, 262, 20, SKIN, shoe(PAINT.red, 20)),
    body: layers(
      cloth('M-36 52Q-94 80-96 160Q-96 232 0 232T96 160Q94 80 36 52Z', DRESS),
      cloth(
        'M-32 84H32L38 130Q70 150 66 198Q50 222 0 222T-66 198Q-70 150-38 130Z',
        PAINT.white,
        place(24, 184, handprint, { turn: 18 }),
      ),
      line('M-30 84L-28 62M30 84L28 62', 5, PAINT.white),
      rod('M-88 132Q0 146 88 132', 6, PAINT.teal, 3),
    ),
    head: head(mood),
    shoulder: [58, 88],
    reach: 0.85,
    sleeve: { colour: DRESS, width: 30, hand: SKIN, cuff: PAINT.white },
    grip: { elbow: [-122, 160], wrist: [-92, 156] },
    prop: place(-92, 96, longLoaf(), { turn: -11 }),
  })
}
