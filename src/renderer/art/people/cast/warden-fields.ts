import { fill, inked, line, patterned, solid } from '../../scenery/kit/brush'
import { PAINT, shade, tint } from '../../scenery/kit/colour'
import { oval, star } from '../../scenery/kit/shapes'
import { each, layers, mirroredPair, place, repeat } from '../../scenery/kit/svg'
import { INK } from '../../type-colours'
import type { Mood } from '../character'
import { SKINS } from '../kit/colours'
import { blush, ears, eyesAndBrows, mouth, skull } from '../kit/face'
import { cloth, figure, standing, type Figure } from '../kit/figure'
import { shoe } from '../kit/limbs'

const SKIN = SKINS.ivory
const BEARD = '#d98a3d'
const SMOCK = '#fbf0d8'
const STRAW = '#f7d37c'

function bee(x: number, y: number, turn: number): string {
  const art = layers(
    inked(oval(-3, -9, 5, 7) + oval(5, -8, 4, 6), '#e9f3ff', 2.4),
    patterned(
      oval(0, 0, 11, 8),
      3,
      fill(oval(0, 0, 11, 8), PAINT.yellow),
      line('M-5-8V8M1-8V8', 3),
    ),
  )
  return place(x, y, art, { turn })
}

function head(mood: Mood): string {
  const veil = 'M-92-44Q-112 10-92 62H92Q112 10 92-44Z'
  const mesh = repeat(14, (thread) => `M${thread * 22 - 200}-50l120 120m0-120l-120 120`)
  return layers(
    patterned(veil, 3.4, fill(veil, PAINT.white, 0.75), line(mesh, 1.6, PAINT.stone)),
    solid(oval(0, -42, 108, 30), STRAW, { depth: 7 }),
    solid('M-54-52Q-54-104 0-104T54-52Z', STRAW, {
      detail: line('M-56-66Q0-80 56-66', 11, PAINT.leaf),
    }),
    ears(SKIN, 60, 6),
    skull(SKIN, 58, 60, 60, blush(38, 14, 0.45, 12)),
    solid(
      `M-60 4Q-50 30-26 24H26Q50 30 60 4Q80 26 70 48Q80 74 56 88Q54 114 28 112Q16 132 0 124Q-16 132-28 112Q-54 114-56 88Q-80 74-70 48Q-80 26-60 4Z`,
      BEARD,
      {
        detail: mirroredPair(0, line('M46 54q4 14-4 24M20 82q4 12-3 22', 3, shade(BEARD, 1.6))),
      },
    ),
    eyesAndBrows(
      mood,
      { shape: 'sleepy', skin: SKIN, x: 24, y: -6, size: 0.85 },
      { colour: BEARD, weight: 9 },
    ),
    fill(oval(0, 48, 20, 15), SKIN),
    mouth(mood, 46, 0.9),
    mirroredPair(
      0,
      solid('M0 22Q26 14 40 42Q16 46 0 34Z', tint(BEARD, 0.6), { outline: 4, depth: 3 }),
    ),
    solid(oval(0, 16, 15, 12), '#ffb9a0', { outline: 4, depth: 4 }),
    bee(38, 84, -20),
  )
}

function skep(): string {
  const coils = line('M-40 14H40M-38-2H38M-34-18H34M-24-33H24', 3, shade(STRAW, 2.2))
  return (
    cloth('M-38 30Q-44-46 0-46T38 30Z', '#f2b94f', coils) + fill('M-9 30Q-9 12 0 12T9 30Z', INK)
  )
}

/** Hob, the beekeeper. */
export function wardenOfFields(mood: Mood): Figure {
  return figure(mood, {
    crown: 150,
    ground: 318,
    legs: standing(44, 318, 42, PAINT.bark, place(0, 0, shoe(PAINT.pine, 30), { scale: 1.55 })),
    body: layers(
      cloth(
        'M-50 40Q-104 56-116 160Q-126 230-100 254Q0 280 100 254Q126 230 116 160Q104 56 50 40Z',
        SMOCK,
        line('M-124 206Q0 240 124 206', 15, PAINT.leaf),
      ),
      inked(star(0, 223, 18, 3, 1), PAINT.yellow, 4),
      each([150, 182], (y) => inked(oval(0, y, 6), PAINT.wood, 3)),
    ),
    head: head(mood) + bee(-104, -92, 14) + bee(84, -104, -14),
    shoulder: [74, 88],
    reach: 0.82,
    sleeve: { colour: SMOCK, width: 40, hand: '#f2b94f' },
    rest: { elbow: [128, 140], wrist: [122, 190], hand: 'fist' },
    grip: { elbow: [-126, 196], wrist: [-104, 190] },
    collar: place(-98, 140, skep(), { turn: -6 }),
  })
}
