import { fill, inked, line, rod, solid } from '../../scenery/kit/brush'
import { PAINT, shade, tint } from '../../scenery/kit/colour'
import { oval } from '../../scenery/kit/shapes'
import { layers, mirroredPair, place } from '../../scenery/kit/svg'
import type { Mood } from '../character'
import { SKINS } from '../kit/colours'
import { blush, ears, eyesAndBrows, mouth, plaster, skull } from '../kit/face'
import { cloth, figure, type Figure } from '../kit/figure'
import { limb, shoe } from '../kit/limbs'

const SKIN = SKINS.peach
const HAIR = '#46508f'
const SCARF = '#ff8f33'
const JACKET = PAINT.teal

function head(mood: Mood): string {
  return layers(
    solid(
      'M56 10Q76-50 30-76Q0-98-44-100Q-32-88-30-80Q-66-86-98-70Q-76-64-68-54Q-92-44-104-22Q-82-28-68-22Q-80-8-78 10L-56 14Z',
      HAIR,
      { depth: 7, detail: line('M20-66Q-6-80-24-78M-20-58Q-44-66-64-60', 3, tint(HAIR, 1.8)) },
    ),
    ears(SKIN, 58, 14),
    skull(SKIN, 57, 34, 58, blush(40, 30)),
    solid(
      'M-60 0Q-66-66 0-66Q62-66 59-2Q50-20 46-36Q30-22 6-24Q16-32 16-40Q-8-24-34-26Q-28-32-28-38Q-50-26-60 0Z',
      HAIR,
      { outline: 0, depth: 0 },
    ),
    line('M59-2Q50-20 46-36Q30-22 6-24Q16-32 16-40Q-8-24-34-26Q-28-32-28-38Q-50-26-59-2', 4.6),
    eyesAndBrows(
      mood,
      { shape: 'wide', skin: SKIN, x: 25, y: 9, size: 1.05 },
      { colour: HAIR, weight: 6 },
    ),
    place(1, 25, plaster(), { turn: -10, scale: 0.85 }),
    mouth(mood, 39, 0.85, 'M-8 5Q4 7 13-1'),
  )
}

function scarfEnds(): string {
  const stripes = (path: string): string => line(path, 9, PAINT.cream)
  return layers(
    cloth(
      'M-30 56Q-70 66-92 36Q-108 16-138 22L-130 32L-142 40L-132 48L-140 60Q-118 56-106 72Q-80 102-30 88Z',
      SCARF,
      stripes('M-112 14L-122 66M-92 26L-106 78'),
    ),
  )
}

function scarf(): string {
  return layers(
    cloth(
      'M10 84H46Q40 130 54 176L44 170L38 180L30 171L20 179Q6 130 10 84Z',
      SCARF,
      line('M10 140l44-4M12 158l44-4', 8, PAINT.cream),
    ),
    cloth('M-58 62Q0 80 58 62Q70 84 50 96Q0 114-50 96Q-70 84-58 62Z', SCARF),
    cloth(
      'M-60 40H60Q76 60 58 74Q0 96-58 74Q-76 60-60 40Z',
      SCARF,
      line('M-44 66Q0 82 40 68', 3, shade(SCARF, 1.5)),
    ),
  )
}

function stopwatch(): string {
  return layers(
    rod('M0-24v-8M-6-34H6M17-18l5-5', 4, PAINT.red, 3),
    solid(oval(0, 0, 24), PAINT.stone, { outline: 4.5, depth: 4 }),
    inked(oval(0, 0, 16.5), PAINT.white, 2.6),
    fill('M0 0V-15A15 15 0 0 1 13-7Z', PAINT.red),
    line('M0 0L11-6M0 13v-2M-13 0h2', 2.8),
  )
}

/** Wick, who times everything. */
export function rival(mood: Mood): Figure {
  const runningShoe = shoe(PAINT.red, 24, line('M-16-3H34M4-18l-5 9', 6, PAINT.white))
  return figure(mood, {
    crown: 112,
    ground: 240,
    behind: scarfEnds(),
    legs: layers(
      limb('M-20 170L-32 216', 15, SKIN),
      limb('M20 170L34 216', 15, SKIN),
      mirroredPair(0, place(34, 240, runningShoe)),
      cloth('M-38 146L-48 188L-8 194L0 176L8 194L48 188L38 146Z', '#57466b'),
    ),
    body: cloth(
      'M-34 66Q-44 110-42 156Q0 166 42 156Q44 110 34 66Z',
      JACKET,
      line('M-4 90V164M-44 148Q0 158 44 148', 3.4),
    ),
    collar: scarf(),
    head: head(mood),
    shoulder: [36, 100],
    reach: 0.78,
    sleeve: { colour: JACKET, width: 20, hand: SKIN, cuff: PAINT.white },
    grip: { elbow: [-62, 156], wrist: [-82, 146] },
    prop: place(-102, 116, stopwatch(), { turn: -12 }),
  })
}
