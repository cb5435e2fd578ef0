import { fill, inked, line, outwards, rod, solid } from '../scenery/kit/brush'
import { PAINT, shade, tint } from '../scenery/kit/colour'
import { oval, star } from '../scenery/kit/shapes'
import { each, layers, place, repeat, svgDocument } from '../scenery/kit/svg'

const thorn = inked('M-4 0L0-11L4 0Z', PAINT.cream, 1.6)

/** What flies about in a duel. Each is drawn in a box of 100, and points to the right. */
const DRAWINGS = {
  pow: () =>
    inked(star(50, 50, 47, 9, 0.58), PAINT.orange, 2.4) +
    fill(star(50, 50, 35, 9, 0.58), PAINT.yellow) +
    fill(star(50, 50, 20, 9, 0.6), PAINT.white),
  star: () => solid(star(50, 53, 44), PAINT.yellow, { outline: 6, depth: 8 }),
  drop: () =>
    solid('M50 6C62 32 80 46 80 64A30 30 0 0 1 20 64C20 46 38 32 50 6Z', PAINT.blue) +
    line('M33 62q0 10 8 15', 6, PAINT.white),
  wave: () =>
    solid('M4 92C22 80 18 20 58 14C84 11 98 34 88 48C80 36 62 42 64 60Q68 84 96 92Z', PAINT.blue, {
      outline: 2,
      depth: 6,
      detail:
        line('M24 86C36 66 32 36 54 30M42 88C48 74 44 56 52 46', 2, tint(PAINT.blue, 2)) +
        each(
          [oval(46, 17, 8), oval(60, 14, 10), oval(75, 18, 10), oval(87, 29, 9), oval(89, 42, 7)],
          (foam) => fill(foam, PAINT.white),
        ),
    }),
  bolt: () =>
    inked('M46 3H72L57 32H74L52 60H64L32 97L42 66H30L42 40H28Z', PAINT.yellow, 2.4) +
    line('M56 9L43 35H58L42 62H51L41 81', 3, PAINT.white),
  rock: () =>
    solid('M10 62L24 22L58 10L88 34L90 72L56 92L22 86Z', PAINT.wood, {
      detail: line('M24 22L44 48L88 34M44 48L40 88', 3, shade(PAINT.wood, 1.6)),
    }),
  lance: () =>
    line('M4 42H30M10 58H34', 2.4, PAINT.white) +
    inked('M6 50L66 45L62 35L98 50L62 65L66 55Z', PAINT.violet, 2) +
    line('M36 50H86', 2.4, PAINT.white),
  orb: () =>
    fill(oval(50, 50, 48), outwards([0.5, PAINT.lime, 0.9], [1, PAINT.lime, 0])) +
    inked(oval(50, 50, 26), PAINT.lime, 5) +
    fill(oval(43, 43, 9), PAINT.white),
  claws: () =>
    repeat(3, (claw) =>
      place(
        claw * 20 - 20,
        claw * 5 - 5,
        inked('M74 12Q62 58 26 88Q44 46 74 12Z', PAINT.white, 2.4),
      ),
    ),
  chevrons: () => rod('M20 50L50 20L80 50M20 82L50 52L80 82', 12, PAINT.red, 5),
  vine: () =>
    rod('M10 70C4 88 96 90 90 68M14 58C10 78 92 78 86 54', 3.6, PAINT.pine, 1.6) +
    each([20, 42, 62, 82], (x, index) =>
      place(x, index % 3 ? 84 : 79, inked('M0 0Q-9 3-6 12Q4 9 0 0Z', PAINT.lime, 1.4), {
        turn: 90 - x * 2,
      }),
    ),
  shield: () =>
    fill(oval(50, 50, 46), outwards([0.6, PAINT.blue, 0.08], [1, PAINT.blue, 0.7])) +
    rod(oval(50, 50, 46), 1.6, tint(PAINT.blue, 2), 0.9) +
    line('M17 36Q23 21 38 15', 2.6, PAINT.white, 0.9),
  bramble: () =>
    layers(
      fill(oval(50, 50, 37), outwards([0.6, PAINT.lime, 0.05], [1, PAINT.leaf, 0.6])),
      repeat(14, (index) => place(50, 50, place(0, -36, thorn), { turn: (index * 360) / 14 })),
      rod(oval(50, 50, 36), 2.6, PAINT.pine, 1.1),
    ),
}

export type DuelProp = keyof typeof DRAWINGS
export const DUEL_PROPS = Object.keys(DRAWINGS) as DuelProp[]

export const duelPropSvg = (prop: DuelProp): string => svgDocument(100, 100, DRAWINGS[prop]())
