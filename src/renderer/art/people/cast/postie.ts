import { fill, inked, line, patterned, rod } from '../../scenery/kit/brush'
import { PAINT, shade } from '../../scenery/kit/colour'
import { oval, slab } from '../../scenery/kit/shapes'
import { each, layers, mirroredPair, place } from '../../scenery/kit/svg'
import type { Mood } from '../character'
import { HAIR_COLOURS, SKINS } from '../kit/colours'
import { ears, eyesAndBrows, freckles, mouth, nose, skull } from '../kit/face'
import { cloth, figure, standing, type Figure } from '../kit/figure'
import { limb, shoe } from '../kit/limbs'

const SKIN = SKINS.honey
const HAIR = HAIR_COLOURS.plum
const UNIFORM = '#4a6fd0'

function head(mood: Mood): string {
  return layers(
    mirroredPair(0, inked('M36-36L64-22L52-18L60-6L40-6Z', HAIR, 4)),
    ears(SKIN, 52, 12, 1.45),
    skull(SKIN, 44, 16, 64, freckles(SKIN, 26, 28)),
    place(
      0,
      -36,
      layers(
        cloth('M-46-10Q-84-44-40-54Q0-66 40-54Q84-44 46-10Z', UNIFORM),
        inked('M-48 0V-16Q0-26 48-16V0Z', PAINT.red, 4.5),
        inked('M-52 0Q0-12 52 0Q30 14 0 10Q-30 14-52 0Z', '#3f3f70', 4.5),
        inked(slab(-13, -46, 26, 18, 3), PAINT.yellow, 3) + line('M-12-44L0-35L12-44', 2.4),
      ),
      { turn: -7 },
    ),
    eyesAndBrows(
      mood,
      { shape: 'wide', skin: SKIN, x: 19, y: 10 },
      { colour: shade(HAIR), weight: 4 },
    ),
    nose(SKIN, 'M0 20Q20 30 14 34Q6 37-2 34'),
    mouth(mood, 45, 0.72, 'M-11 3q5-4 10 0t12-2'),
  )
}

const letter = (x: number, y: number, turn: number, colour: string): string =>
  place(x, y, inked(slab(-17, -12, 34, 24, 2), colour, 3.2) + line('M-15-10L0 2L15-10', 2.2), {
    turn,
  })

function postcard(): string {
  const card = slab(-30, -21, 60, 42, 3)
  return patterned(
    card,
    3.6,
    fill(card, '#bfe6ff'),
    fill(oval(-10, 24, 34, 20), PAINT.grass),
    fill(oval(15, -8, 7), PAINT.yellow),
    line(card, 10, PAINT.white),
  )
}

/** Pim, who reads the postcards. */
export function postie(mood: Mood): Figure {
  const sock = inked('M-9-66H9V-20H-9Z', PAINT.cream, 4) + line('M-6-57H6', 4, PAINT.red)
  return figure(mood, {
    crown: 112,
    ground: 322,
    legs:
      standing(17, 322, 11, SKIN, sock + shoe('#57466b')) +
      cloth('M-32 176L-36 230H-3L0 206L3 230H36L32 176Z', shade(UNIFORM)),
    body: layers(
      limb('M0 50V86', 15, SKIN),
      cloth('M-14 82Q-36 88-36 120L-34 190H34L36 120Q36 88 14 82Z', UNIFORM),
      mirroredPair(0, inked('M0 92L14 78L22 96Z', PAINT.white, 3.2)),
      each([116, 140, 164], (y) => inked(oval(4, y, 3.6), PAINT.yellow, 2.4)),
      rod('M26 90L-34 184', 7, PAINT.red, 3),
      letter(-58, 178, -24, PAINT.white),
      letter(-28, 178, 16, PAINT.blossom),
      cloth(slab(-78, 182, 68, 54, 12), PAINT.red, line('M-80 202Q-44 220-8 202', 3.4)),
      inked(oval(-44, 211, 5), PAINT.yellow, 2.6),
    ),
    head: head(mood),
    shoulder: [28, 102],
    sleeve: { colour: UNIFORM, width: 15, hand: SKIN, cuff: PAINT.red },
    rest: { elbow: [58, 176], wrist: [12, 146], hand: 'fist' },
    grip: { elbow: [-72, 166], wrist: [-84, 116] },
    prop: place(-96, 80, postcard(), { turn: -14 }),
  })
}
