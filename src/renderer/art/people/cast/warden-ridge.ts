import { fill, glow, inked, line, rod, solid, stitches } from '../../scenery/kit/brush'
import { PAINT, shade, tint } from '../../scenery/kit/colour'
import { oval, scalloped, slab } from '../../scenery/kit/shapes'
import { each, layers, mirroredPair, place } from '../../scenery/kit/svg'
import type { Mood } from '../character'
import { SKINS } from '../kit/colours'
import { blush, ears, eyesAndBrows, mouth, nose, skull } from '../kit/face'
import { cloth, figure, type Figure } from '../kit/figure'
import { limb, shoe } from '../kit/limbs'

const SKIN = SKINS.olive
const HAIR = '#e8583a'
const SOOT = '#57466b'
const LEATHER = '#9c6240'

function head(mood: Mood): string {
  const curls = each(
    [
      [-56, -44],
      [-20, -72],
      [30, -70],
      [62, -34],
      [-70, 2],
    ] as const,
    ([x, y]) => line(`M${x} ${y}q-9-9 1-13q11 0 8 11`, 3, shade(HAIR, 1.8)),
  )
  return layers(
    line('M36-104q-12-10 0-18t2-16', 6, PAINT.stone, 0.9),
    solid(scalloped(0, -26, 82, 72, 14), HAIR, {
      detail: fill(scalloped(44, -96, 40, 24, 9) + scalloped(-84, -56, 20, 22, 7), SOOT) + curls,
    }),
    ears(SKIN, 52, 16),
    mirroredPair(0, inked(oval(55, 36, 6, 8), PAINT.teal, 3)),
    skull(SKIN, 51, 22, 66, fill(oval(-32, 34, 13, 7), SOOT, 0.4) + blush(34, 30, 0.3)),
    solid(
      'M-54-8Q-66-66 0-66T54-8Q40-14 40-30Q24-20 14-36Q0-22-12-36Q-26-22-38-32Q-40-14-54-8Z',
      HAIR,
      { outline: 0, depth: 0 },
    ),
    line('M52-8Q40-14 40-30Q24-20 14-36Q0-22-12-36Q-26-22-38-32Q-40-14-52-8', 4.6),
    eyesAndBrows(mood, { shape: 'lashes', skin: SKIN, x: 23, y: 9 }, { colour: SOOT, weight: 4.5 }),
    nose(SKIN, 'M2 16L9 29Q4 33-3 31'),
    mouth(mood, 42, 0.95, 'M-14-1Q0 13 14-1'),
  )
}

function blowpipe(): string {
  return layers(
    glow(oval(-120, -4, 40), PAINT.orange, 0.9),
    rod('M-68 250L-116 24', 5, PAINT.stone, 3.4),
    solid('M-116 30Q-148 10-144-14Q-138-36-120-34Q-98-30-98-8Q-100 12-116 30Z', PAINT.orange, {
      outline: 4,
      depth: 5,
      detail: fill(oval(-121, -8, 12, 16), '#fff3a8'),
    }),
    line('M-135-14q2-10 9-12', 3.4, PAINT.white),
  )
}

/** Scoria, the glassblower, who is always on one foot. */
export function wardenOfRidge(mood: Mood): Figure {
  const tongs = line('M6 168L0 142M8 168L18 144', 4)
  return figure(mood, {
    crown: 148,
    ground: 296,
    legs: layers(
      limb('M-12 190L-8 270', 22, SOOT),
      place(-8, 296, shoe(PAINT.red, 30), { mirrored: true }),
      limb('M20 190L46 234L78 218', 22, SOOT),
      place(102, 210, shoe(PAINT.red, 30), { turn: -108, mirrored: true }),
    ),
    body: layers(
      limb('M0 50V70', 22, SKIN),
      cloth('M-18 68Q0 84 18 68L46 78L38 190H-38L-46 78Z', PAINT.teal),
      line('M-22 104L-18 70M22 104L18 70', 6, shade(LEATHER, 1.5)),
      cloth(
        'M-28 100H28Q30 140 44 150L58 216Q6 240-50 224L-42 150Q-30 140-28 100Z',
        LEATHER,
        fill(oval(-24, 200, 9, 6) + oval(34, 204, 5), SOOT, 0.6),
      ),
      stitches('M-20 108H20', 2.2, PAINT.cream),
      tongs,
      inked(slab(-12, 162, 40, 28), tint(LEATHER), 3.6),
    ),
    head: head(mood),
    shoulder: [42, 88],
    sleeve: { colour: SKIN, width: 19, hand: PAINT.wood, cuff: PAINT.wood },
    rest: { elbow: [84, 140], wrist: [104, 112], hand: 'open' },
    grip: { elbow: [-62, 160], wrist: [-80, 142] },
    prop: blowpipe(),
  })
}
