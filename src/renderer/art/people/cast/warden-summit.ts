import { inked, line, rod, solid } from '../../scenery/kit/brush'
import { PAINT, shade } from '../../scenery/kit/colour'
import { oval, scalloped, star } from '../../scenery/kit/shapes'
import { layers, mirroredPair, place } from '../../scenery/kit/svg'
import type { Mood } from '../character'
import { HAIR_COLOURS, SKINS } from '../kit/colours'
import { blush, eyesAndBrows, mouth } from '../kit/face'
import { cloth, figure, standing, type Figure } from '../kit/figure'
import { shoe } from '../kit/limbs'

const SKIN = SKINS.peach
const PARKA = '#5aa9ee'
const FUR = '#fffaf0'

function head(mood: Mood): string {
  return layers(
    cloth('M-60-50Q-30-104 6-112Q40-96 60-50Z', PARKA),
    solid(scalloped(0, -2, 82, 80, 17), FUR, {
      detail: line(scalloped(0, -2, 68, 66, 15), 2.4, shade(FUR, 1.2)),
    }),
    solid(oval(0, 4, 55, 53), SKIN, {
      depth: 5,
      detail:
        blush(35, 26, 0.7, 14) +
        inked(
          'M-60-60H60V-18L36-34L22-28L8-38L-8-29L-24-37L-40-26L-60-20Z',
          HAIR_COLOURS.ginger,
          4,
        ),
    }),
    eyesAndBrows(
      mood,
      { shape: 'round', skin: SKIN, x: 23, y: 4, size: 0.92 },
      { colour: HAIR_COLOURS.ginger, weight: 4.5 },
    ),
    inked(oval(0, 20, 8, 6.5), '#f08a72', 3),
    mouth(mood, 34, 0.85),
  )
}

/** The vane swings with the mood. */
function staff(mood: Mood): string {
  const swings: Partial<Record<Mood, number>> = { glad: -14, worried: 24, surprised: -50, sly: 8 }
  const arrow = layers(
    rod('M-24 0H22', 3.4, PAINT.yellow, 3),
    inked('M36 0L18-10V10ZM-16 0L-24-11H-36L-29 0L-36 11H-24Z', PAINT.red, 3.2),
  )
  return layers(
    rod('M0-90V266', 7, PAINT.wood),
    rod('M-18-40H18', 3, PAINT.stone, 2.8),
    mirroredPair(0, inked('M16-48a8 8 0 1 1 0 16Z', PAINT.yellow, 3)),
    place(0, -76, arrow, { turn: swings[mood] }),
    inked(star(0, -104, 13, 8, 0.66), PAINT.yellow, 3),
  )
}

/** Alto, who watches the weather. */
export function wardenOfSummit(mood: Mood): Figure {
  const zigzag = line(`M-84 192${'l12-14l12 14'.repeat(7)}`, 5, PAINT.white)
  const barometer =
    inked(oval(0, 126, 19), PAINT.yellow, 4) +
    inked(oval(0, 126, 12), PAINT.white, 2.4) +
    line('M0 128l6-8', 3, PAINT.red)
  return figure(mood, {
    crown: 132,
    ground: 272,
    legs: standing(
      28,
      272,
      28,
      '#4d5586',
      shoe(PAINT.wood, 30) + inked(scalloped(0, -30, 20, 8, 8), FUR, 4),
    ),
    body: layers(
      cloth(
        'M-40 56Q-74 76-78 210H78Q74 76 40 56Z',
        PARKA,
        line('M-84 185H84', 26, PAINT.red) + zigzag,
      ),
      solid(scalloped(0, 212, 80, 14, 16), FUR, { depth: 5 }),
      line('M-22 72L0 110L22 72', 3.4),
      barometer,
    ),
    head: head(mood),
    shoulder: [52, 94],
    reach: 0.85,
    sleeve: { colour: PARKA, width: 30, hand: PAINT.red, cuff: FUR },
    rest: { elbow: [86, 128], wrist: [88, 162], hand: 'fist' },
    grip: { elbow: [-80, 150], wrist: [-98, 132] },
    prop: place(-114, 0, staff(mood)),
  })
}
