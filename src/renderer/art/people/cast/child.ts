import { fill, inked, line, rod, solid } from '../../scenery/kit/brush'
import { PAINT } from '../../scenery/kit/colour'
import { oval, star } from '../../scenery/kit/shapes'
import { layers, mirroredPair, place, repeat } from '../../scenery/kit/svg'
import type { Mood } from '../character'
import { HAIR_COLOURS, SKINS } from '../kit/colours'
import { blush, eyesAndBrows, mouth, skull } from '../kit/face'
import { cloth, figure, type Figure } from '../kit/figure'
import { limb } from '../kit/limbs'

const SKIN = SKINS.amber
const HAIR = HAIR_COLOURS.brown
const PYJAMAS = '#ffc2dc'
const TIN = '#c9d3e6'

function colander(): string {
  const holes =
    repeat(6, (hole) => `M${hole * 19 - 47}-16h0`) +
    repeat(5, (hole) => `M${hole * 18 - 36}-31h0`) +
    'M-18-45h0M0-46h0M18-45h0'
  return layers(
    mirroredPair(0, rod('M66-4q24-10 22 6q-4 10-20 2', 4, TIN, 3)),
    inked('M-20-54L-26-70H26L20-54Z', TIN, 4.5),
    cloth('M-64 0Q-62-58 0-58T64 0Z', TIN, line(holes, 5.5)),
    limb('M-68 0H68', 7, TIN),
  )
}

function head(mood: Mood): string {
  return layers(
    mirroredPair(
      0,
      solid('M52 0Q80-10 92 14Q80 12 78 18Q88 26 84 38Q62 34 52 16Z', HAIR, {
        outline: 4.5,
        depth: 4,
      }),
    ),
    skull(SKIN, 57, 62, 58, blush(39, 32, 0.5, 12)),
    inked('M-56-30H56V-10Q40-14 34-24Q24-14 12-24Q0-14-12-24Q-24-14-34-24Q-40-14-56-10Z', HAIR, 4),
    place(2, -34, colander(), { turn: 7 }),
    eyesAndBrows(
      mood,
      { shape: 'round', skin: SKIN, x: 26, y: 15, size: 1.2 },
      { colour: HAIR, weight: 3.4 },
    ),
    line('M-3 28q3 3 6 0', 3),
    mood === 'calm' || mood === 'blink' ? inked('M1 43h7v6h-7Z', PAINT.white, 2) : '',
    mouth(mood, 37, 0.9, 'M-14 0Q0 13 14 0'),
  )
}

function slipper(): string {
  return layers(
    inked(oval(8, -26, 4, 10) + oval(19, -25, 4, 10), PAINT.white, 3),
    solid(oval(8, -10, 21, 11), PAINT.white, { outline: 4, depth: 3 }),
    line('M12-12h0M21-12h0', 3.6),
  )
}

/** Tuppence, who is five. */
export function child(mood: Mood): Figure {
  const stripes = line('M-26 50V150M-9 50V150M9 50V150M26 50V150', 6, PAINT.white)
  const quilt = fill(star(-50, 134, 8) + star(52, 140, 8) + star(44, 106, 6), PAINT.yellow)
  return figure(mood, {
    crown: 116,
    ground: 176,
    behind: cloth('M-28 56Q-62 100-72 160Q0 172 72 160Q62 100 28 56Z', '#7b86e0', quilt),
    legs: mirroredPair(0, limb('M16 120V154', 20, PYJAMAS) + place(16, 176, slipper())),
    body: layers(
      cloth('M-24 52Q-40 80-38 132Q0 142 38 132Q40 80 24 52Z', PYJAMAS, stripes),
      inked(oval(0, 92, 3.6) + oval(0, 112, 3.6), PAINT.yellow, 2.4),
      mirroredPair(0, inked('M0 68L26 54L18 78Z', '#7b86e0', 3.2)),
    ),
    head: head(mood),
    shoulder: [28, 78],
    reach: 0.58,
    sleeve: { colour: PYJAMAS, width: 17, hand: SKIN },
    rest: { elbow: [58, 92], wrist: [76, 78], hand: 'fist' },
    grip: { elbow: [-56, 104], wrist: [-80, 88] },
    prop: place(
      -92,
      80,
      rod('M0 22V-44', 6, PAINT.wood, 3.4) +
        solid(oval(0, -60, 14, 20), PAINT.wood, { outline: 4, depth: -4 }),
      { turn: -22 },
    ),
  })
}
