import { fill, inked, line, solid } from '../../scenery/kit/brush'
import { PAINT, shade } from '../../scenery/kit/colour'
import { oval } from '../../scenery/kit/shapes'
import { layers, mirroredPair, place } from '../../scenery/kit/svg'
import type { Mood } from '../character'
import { SKINS } from '../kit/colours'
import { eyesAndBrows, mouth, nose, skull } from '../kit/face'
import { cloth, figure, standing, type Figure } from '../kit/figure'
import { shoe } from '../kit/limbs'

const SKIN = SKINS.amber
const WHISKERS = '#dedbe8'
const TURBAN = '#8a5fd0'
const WAISTCOAT = '#2f9c86'

function head(mood: Mood): string {
  const folds = line(
    'M-62-24Q-20-44 22-92M-62-46Q-30-62-4-96M62-24Q34-36 8-54M62-46Q42-58 22-68',
    3,
    shade(TURBAN, 1.8),
  )
  const loupe =
    line('M42 2L56-14', 3.4) +
    fill(oval(23, 6, 18), '#cdeeff', 0.3) +
    line(oval(23, 6, 18), 9) +
    line(oval(23, 6, 18), 4, PAINT.yellow)
  return layers(
    skull(SKIN, 52, 40, 62),
    solid('M-53 10Q-44 40-22 36H22Q44 40 53 10Q62 78 0 88Q-62 78-53 10Z', WHISKERS, {
      outline: 4.6,
      depth: 6,
    }),
    cloth(
      'M-54 12Q-84-50-40-86Q-14-102 4-106Q24-100 44-84Q84-50 54 12Q44-28 0-48Q-44-28-54 12Z',
      TURBAN,
      folds,
    ),
    inked('M0-48L-17-38H17Z', PAINT.yellow, 3),
    eyesAndBrows(
      mood,
      { shape: 'round', skin: SKIN, x: 23, y: 6, size: 0.88 },
      { colour: WHISKERS, weight: 7 },
    ),
    loupe,
    fill(oval(0, 55, 16, 12), SKIN),
    mouth(mood, 52, 0.8),
    mirroredPair(
      0,
      solid('M0 32Q18 26 36 36Q52 42 56 24Q68 50 40 52Q16 52 0 42Z', PAINT.white, {
        outline: 4,
        depth: 3,
      }),
    ),
    nose(SKIN, 'M-4 14Q-16 36 0 37Q14 36 6 20'),
  )
}

/** `hands` is a path about the centre of a dial that is 20 across. */
function dial(x: number, y: number, scale: number, hands: string): string {
  return place(
    x,
    y,
    inked(oval(0, 0, 13), PAINT.yellow, 2.6) + fill(oval(0, 0, 9), PAINT.white) + line(hands, 2),
    { scale },
  )
}

function alarmClock(): string {
  return layers(
    mirroredPair(
      0,
      place(19, -27, inked('M-13 4Q-12-11 0-11T13 4Z', PAINT.yellow, 3.6), { turn: 34 }) +
        line('M16 22l7 11', 5),
    ),
    solid(oval(0, 0, 28), PAINT.red, { outline: 4.5, depth: 4 }),
    inked(oval(0, 0, 20), PAINT.white, 2.6),
    line('M-9-6L0 0L10-11', 3.4),
    line('M-38-30l-6-7M38-30l6-7M0-42v-8', 3),
  )
}

/** Orrery, who mends the clocks. */
export function clockmender(mood: Mood): Figure {
  return figure(mood, {
    crown: 120,
    ground: 292,
    legs: standing(22, 292, 27, '#6f7499', shoe(PAINT.bark)),
    body: layers(
      cloth('M-30 60Q-56 72-56 120V196H56V120Q56 72 30 60Z', PAINT.cream),
      cloth(
        'M-34 64L0 122L34 64Q44 110 60 128L58 200L16 212L0 196L-16 212L-58 200L-60 128Q-44 110-34 64Z',
        WAISTCOAT,
        line('M0 122V198', 3.4),
      ),
      line('M0 146Q-14 166-30 146M0 170Q16 190 32 168M0 130Q14 142 26 124', 2.8, PAINT.yellow),
      dial(-30, 150, 1.05, 'M0-7V0H5'),
      dial(32, 174, 1.15, 'M-6 3L0 0V7'),
      dial(27, 126, 0.85, 'M-6-3L0 0L5 4'),
    ),
    head: head(mood),
    shoulder: [48, 92],
    sleeve: { colour: PAINT.cream, width: 23, hand: SKIN, cuff: TURBAN },
    rest: { elbow: [74, 130], wrist: [72, 176], hand: 'fist' },
    grip: { elbow: [-92, 170], wrist: [-102, 128] },
    prop: place(-106, 78, alarmClock(), { turn: -8 }),
  })
}
