import { fill, inked, line, solid } from '@renderer/art/scenery/kit/brush'
import { PAINT, tint } from '@renderer/art/scenery/kit/colour'
import { leafShape, oval, scalloped, star, twinkle } from '@renderer/art/scenery/kit/shapes'
import { mirroredPair, place, repeat } from '@renderer/art/scenery/kit/svg'
import { DEEP_WATER, drawing, FOAM } from './drawing'

// The small things that effects are made of.

const SPRAY = '#bdeeff'

export const STAR = drawing(
  48,
  48,
  inked(star(0, 1, 20), PAINT.yellow, 3.5),
  fill(star(-1, 0, 9), PAINT.cream),
)
export const TWINKLE = drawing(48, 48, inked(twinkle(0, 0, 21), PAINT.cream, 2.5))
export const BURST = drawing(
  170,
  170,
  inked(star(0, 0, 80, 10, 0.66), PAINT.orange, 4.5),
  fill(star(0, 0, 60, 10, 0.66), PAINT.cream),
)
export const PUFF = drawing(
  56,
  50,
  solid(scalloped(0, 0, 20, 16, 7), PAINT.white, { outline: 0, depth: 5 }),
)
export const RING = drawing(130, 96, line(oval(0, 0, 60, 43), 6, FOAM))
export const SHADOW = drawing(90, 80, fill(oval(0, 0, 40, 36), '#27406b', 0.3))
export const BUBBLE = drawing(
  32,
  32,
  fill(oval(0, 0, 12), SPRAY, 0.55),
  line(oval(0, 0, 12) + 'M-6-1q1-5 6-5', 3, FOAM),
)
export const DROP = drawing(
  32,
  40,
  inked('M0-16C14 2 12 15 0 15S-14 2 0-16Z', SPRAY, 3),
  fill(oval(-3, 5, 2.5, 4), FOAM),
)

export const PETALS = [PAINT.pink, PAINT.yellow, PAINT.white, PAINT.violet].map((colour) =>
  drawing(32, 40, place(0, 15, inked(leafShape(30, 15), colour, 3))),
)
export const LEAF = drawing(32, 40, place(0, 15, inked(leafShape(30, 14), PAINT.leaf, 3)))

export const SPLASH = drawing(
  170,
  100,
  solid(
    'M-52 30Q-58 4-76-12Q-52-18-38 6Q-42-22-32-36Q-14-24-12 4Q-6-14 2-22Q12-12 14 4Q18-26 36-36Q44-20 38 6Q54-18 76-12Q58 4 52 30Q0 52-52 30Z',
    SPRAY,
    {
      outline: 4,
      depth: 8,
      detail: line('M-40 24q13 12 27 4q13 10 27 0q13 8 27-4', 5, FOAM),
    },
  ),
)

/** Half-circles that each reach further out than the last. */
const SPIRAL = 'M0 0' + repeat(7, (turn) => `a1 1 0 0 1 ${(turn % 2 ? -1 : 1) * (turn + 1) * 16} 0`)

export const WHIRLPOOL = drawing(
  170,
  170,
  fill(scalloped(0, 0, 72, 72, 14), FOAM),
  fill(oval(0, 0, 68), PAINT.blue),
  fill(oval(0, 0, 46), DEEP_WATER),
  place(-6, 0, line(SPIRAL, 6, FOAM)),
)

export const ALARM_CLOCK = drawing(
  120,
  120,
  mirroredPair(
    0,
    line('M20 34l9 14', 8) +
      place(27, -32, solid('M-18 4C-18-20 18-20 18 4Z', PAINT.yellow, { outline: 4, depth: 4 }), {
        turn: 38,
      }),
  ),
  solid(oval(0, 4, 39), PAINT.red, { outline: 4.5, depth: 6 }),
  inked(oval(0, 4, 28), PAINT.white, 3),
  repeat(4, (quarter) => place(0, 4, line('M0-23v3', 3, tint(PAINT.bark)), { turn: quarter * 90 })),
  line('M0-14V4l11 7', 4.5),
)
