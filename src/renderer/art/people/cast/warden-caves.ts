import { fill, glow, inked, line, rod, solid } from '../../scenery/kit/brush'
import { PAINT, tint } from '../../scenery/kit/colour'
import { oval, scalloped, slab } from '../../scenery/kit/shapes'
import { layers, mirroredPair, place } from '../../scenery/kit/svg'
import type { Mood } from '../character'
import { HAIR_COLOURS, SKINS } from '../kit/colours'
import { blush, ears, eyesAndBrows, mouth, nose, skull } from '../kit/face'
import { cloth, figure, standing, type Figure } from '../kit/figure'
import { limb, shoe } from '../kit/limbs'

const SKIN = SKINS.umber
const HAIR = HAIR_COLOURS.black
const OVERALLS = '#9d7ff0'
const CRYSTAL = '#8fe6f0'

function head(mood: Mood): string {
  const lens = inked(oval(23, -46, 20), PAINT.yellow, 4.5) + inked(oval(23, -46, 12), CRYSTAL, 3)
  return layers(
    mirroredPair(0, solid(scalloped(50, -58, 28, 27, 10), HAIR, { depth: 5 })),
    ears(SKIN, 57, 16),
    mirroredPair(0, inked('M59 28l6 10l-6 11l-6-11Z', CRYSTAL, 2.8)),
    skull(SKIN, 56, 44, 58, blush(38, 32, 0.4)),
    solid('M-58 0Q-66-68 0-68T58 0Q46-34 0-34T-58 0Z', HAIR, { depth: 4 }),
    rod('M-56-30Q0-56 56-30', 9, PAINT.wood, 3),
    mirroredPair(0, lens),
    line('M-29-47l6-6M17-47l6-6', 3.4, PAINT.white),
    eyesAndBrows(
      mood,
      { shape: 'lashes', skin: SKIN, x: 25, y: 12, size: 1.2 },
      { colour: HAIR, weight: 4 },
    ),
    nose(tint(SKIN, 1.2), 'M-6 27Q0 35 6 27'),
    mouth(mood, 40, 0.85),
  )
}

function hammer(): string {
  const bands =
    line('M-30-40V40M30-40V40', 8, PAINT.yellow) +
    line('M-35-40V40M-25-40V40M25-40V40M35-40V40', 2.4)
  return layers(
    rod('M0 0V246', 11, PAINT.wood),
    line('M-5 196l10-5M-5 208l10-5M-5 220l10-5', 3),
    cloth(slab(-52, -36, 104, 72, 13), '#9a97b8', bands),
    inked('M0-17l11 15l-11 19l-11-19Z', CRYSTAL, 3),
  )
}

function lamp(): string {
  return layers(
    glow(oval(0, 16, 40), '#fff3a8', 0.9),
    inked(slab(-11, 2, 22, 28, 6), '#fff3a8', 3.6),
    rod('M-10 2H10M-10 30H10', 4, PAINT.orange, 2.8),
    fill('M0 9Q8 22 0 24Q-8 22 0 9Z', PAINT.orange),
  )
}

/** Mica, who keeps the lamps. */
export function wardenOfCaves(mood: Mood): Figure {
  return figure(mood, {
    crown: 132,
    ground: 186,
    legs: standing(18, 186, 22, OVERALLS, shoe(PAINT.bark, 22)),
    body: layers(
      cloth(
        'M-26 52Q-44 80-42 146Q0 158 42 146Q44 80 26 52Z',
        OVERALLS,
        line('M-46 120Q0 130 46 120', 10, PAINT.bark),
      ),
      limb('M-24 60Q0 74 24 60', 13, PAINT.cream),
      place(6, 122, lamp()),
    ),
    head: head(mood),
    shoulder: [30, 80],
    reach: 0.62,
    sleeve: { colour: OVERALLS, width: 18, hand: SKIN, cuff: PAINT.cream },
    rest: { elbow: [50, 100], wrist: [54, 122], hand: 'fist' },
    grip: { elbow: [-52, 116], wrist: [-74, 108] },
    behind: place(-104, -76, hammer(), { turn: -4 }),
  })
}
