import { fill, inked, line, rod, solid, stitches } from '../../scenery/kit/brush'
import { PAINT, shade, tint } from '../../scenery/kit/colour'
import { oval, leafShape } from '../../scenery/kit/shapes'
import { each, layers, mirroredPair, place, repeat } from '../../scenery/kit/svg'
import { INK } from '../../type-colours'
import type { Mood } from '../character'
import { SKINS } from '../kit/colours'
import { ears, eyesAndBrows, mouth, nose, skull } from '../kit/face'
import { cloth, figure, standing, type Figure } from '../kit/figure'
import { shoe } from '../kit/limbs'

const SKIN = SKINS.bronze
const HAIR = '#f3eff8'
const WOOL = '#cf5f82'

function head(mood: Mood): string {
  const halfMoon = 'M7 15Q8 31 25 31T43 15M7 15Q4 11 0 11'
  const wrinkles =
    line('M41 2l7-4M20 40q4 5 2 11', 2.4, shade(SKIN, 1.8)) +
    fill(oval(36, 38, 9, 6), PAINT.red, 0.35)
  return layers(
    solid('M-62 26C-84-40-46-78 0-78S84-40 62 26Z', HAIR, { depth: 6 }),
    place(
      56,
      -14,
      rod('M0 14V-34', 6, PAINT.yellow, 3) + inked('M-5-37L0-51L5-37Z', PAINT.cream, 3),
      { turn: 32 },
    ),
    ears(SKIN, 55),
    skull(SKIN, 54, 30, 64, mirroredPair(0, wrinkles)),
    solid('M-57 4C-70-44-38-76 0-76S70-44 57 4Q52-34 2-50Q-50-34-57 4Z', HAIR, {
      depth: 5,
      detail: mirroredPair(0, line('M2-52V-76M10-62Q44-54 56-24', 2.6, shade(HAIR, 1.8))),
    }),
    eyesAndBrows(
      mood,
      { shape: 'round', skin: SKIN, x: 24, y: 6, size: 0.95 },
      { colour: HAIR, weight: 6 },
    ),
    mirroredPair(
      0,
      line(halfMoon + 'M43 15L54 8', 5.6) + line(halfMoon + 'M43 15L54 8', 2.4, PAINT.yellow),
    ),
    nose(SKIN, 'M-3 14Q-11 34 0 34Q9 34 8 27'),
    mouth(mood, 44, 0.85, 'M-12 1Q2 11 14-2'),
  )
}

function plait(): string {
  const links = repeat(6, (link) =>
    place(
      -40 + (link % 2) * 5 + link,
      138 - link * 17 - link * link * 0.2,
      solid(oval(0, 0, 11 + link * 0.6, 13), HAIR, { outline: 4, depth: 4 }),
      { turn: link % 2 ? 30 : -30 },
    ),
  )
  return (
    inked('M-42 150L-52 174L-42 169L-38 177L-30 169L-36 150Z', HAIR, 4) +
    links +
    rod('M-46 152h13', 5, PAINT.teal, 3)
  )
}

function pocket(x: number, y: number, colour: string, peeping: string): string {
  const patch = inked('M-18 0H18V20Q18 32 0 32T-18 20Z', colour, 4) + stitches('M-12 7H12', 2, INK)
  return place(x, y, peeping + patch, { turn: x / 14 })
}

function cardigan(): string {
  const ribs = line(
    repeat(13, (rib) => `M${rib * 15 - 90} 218v26`),
    2.6,
    shade(WOOL, 1.6),
  )
  const feather = place(0, 4, inked(leafShape(40, 13), PAINT.blue, 3.4) + line('M0 0V-28', 2), {
    turn: 16,
  })
  const lens = rod('M0 6V-6', 4, PAINT.bark, 3) + inked(oval(0, -14, 11), '#cdeeff', 4)
  const snail =
    rod('M6 2V-12M6-12l-3-8M6-12l6-7', 3, PAINT.lime, 2.6) +
    inked(oval(-6, -5, 10), PAINT.orange, 3.4) +
    line('M-6-5q4-3 4 3', 2)
  return layers(
    cloth(
      'M-32 54Q-78 64-90 150Q-100 200-90 228Q0 248 90 228Q100 200 90 150Q78 64 32 54Z',
      WOOL,
      ribs + line('M-96 212Q0 230 96 212', 3, shade(WOOL, 1.6)),
    ),
    inked('M-24 56L0 116L24 56Z', PAINT.cream, 4),
    line('M0 116V238', 4),
    each([134, 162, 190], (y) => inked(oval(9, y, 5), PAINT.yellow, 2.8)),
    pocket(42, 118, PAINT.yellow, feather),
    pocket(52, 180, PAINT.teal, lens),
    pocket(-58, 184, PAINT.lime, snail),
  )
}

/** Tansy, the old naturalist. */
export function mentor(mood: Mood): Figure {
  return figure(mood, {
    crown: 92,
    ground: 272,
    legs: standing(26, 272, 18, '#6f7499', shoe(PAINT.bark, 26)),
    body: cardigan(),
    collar: plait(),
    head: head(mood),
    shoulder: [54, 86],
    reach: 0.9,
    sleeve: { colour: WOOL, width: 30, hand: SKIN, cuff: tint(WOOL) },
    rest: { elbow: [96, 130], wrist: [92, 166], hand: 'fist' },
    grip: { elbow: [-92, 150], wrist: [-106, 128] },
    prop: rod('M-120 268L-116 84Q-114 58-132 62Q-144 68-138 82', 8, PAINT.wood),
  })
}
