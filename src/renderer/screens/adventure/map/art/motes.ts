import { fill, glow, inked, line } from '@renderer/art/scenery/kit/brush'
import { PAINT, shade, tint } from '@renderer/art/scenery/kit/colour'
import { leafShape, oval, scalloped } from '@renderer/art/scenery/kit/shapes'
import { place } from '@renderer/art/scenery/kit/svg'
import { butterfly } from '@renderer/art/scenery/parts/flowers'
import type { Point } from '../geometry'
import type { Drawing, Pose } from '../painting/sprites'
import { drawing, square } from './drawing'

/** Something small in the air. */
interface Mote {
  readonly drawing: Drawing
  readonly count: number
  /** Units a second. */
  readonly drift: Point
  readonly sway: number
  /** `build` is near 1, and differs from one mote to the next. */
  readonly pose: (time: number, build: number) => Pose
}

function spark(colour: string, radius: number, count: number, drift: Point): Mote {
  const art = (): string =>
    glow(oval(0, 0, radius), colour, 0.85) + fill(oval(0, 0, radius / 6), tint(colour, 2))
  return {
    drawing: drawing(`spark ${colour}`, square(radius), art),
    count,
    drift,
    sway: 34,
    pose: (time) => ({ opacity: 0.55 + 0.45 * Math.sin(time * 2) }),
  }
}

export const MOTES = {
  petals: {
    drawing: drawing('petal', square(9), () =>
      place(0, 7, inked(leafShape(14, 8), tint(PAINT.blossom), 1, shade(PAINT.pink))),
    ),
    count: 22,
    drift: [36, 24],
    sway: 22,
    pose: (time) => ({ turn: time * 1.3 }),
  },
  butterflies: {
    drawing: drawing('butterfly', square(16), () =>
      place(0, 0, butterfly(PAINT.orange), { scale: 0.5 }),
    ),
    count: 7,
    drift: [-22, -6],
    sway: 60,
    pose: (time) => ({ turn: Math.cos(time * 0.9) * 0.6, size: 0.9 + 0.14 * Math.sin(time * 20) }),
  },
  snow: {
    drawing: drawing('snow', square(6), () => inked(oval(0, 0, 4), PAINT.white, 1, '#b4c8ee')),
    count: 120,
    drift: [-26, 60],
    sway: 16,
    pose: (_, build) => ({ size: build }),
  },
  mist: {
    drawing: drawing('mist', [-170, -40, 170, 40], () => glow(oval(0, 0, 170, 40), '#efe6ff', 0.4)),
    count: 12,
    drift: [12, 0],
    sway: 8,
    pose: (time) => ({ opacity: 0.6 + 0.4 * Math.sin(time * 0.4) }),
  },
  fireflies: spark('#eaff8a', 20, 40, [4, -3]),
  embers: spark('#ffab45', 15, 60, [16, -48]),
  wisps: spark('#9dffe0', 30, 16, [-7, -5]),
  glimmers: spark('#a8e6ff', 14, 40, [2, -8]),
} satisfies Record<string, Mote>

export type MoteId = keyof typeof MOTES

export const SMOKE = drawing('smoke', square(26), () =>
  fill(scalloped(0, 0, 20, 16, 7), PAINT.white),
)

export const wavelet = (colour: string): Drawing =>
  drawing(`wavelet ${colour}`, [-22, -6, 22, 8], () => line('M-18 0q9 7 18 0q9 7 18 0', 3, colour))
