import { fill, glow, inked, line, shadow, solid } from '@renderer/art/scenery/kit/brush'
import { luminous, PAINT, shade, tint } from '@renderer/art/scenery/kit/colour'
import { oval, scalloped } from '@renderer/art/scenery/kit/shapes'
import { each, layers, mirroredPair, place, repeat } from '@renderer/art/scenery/kit/svg'
import { INK } from '@renderer/art/type-colours'
import { butterfly } from '@renderer/art/scenery/parts/flowers'
import { DEEP_WATER, drawing, FOAM, frames, type Drawing } from './drawing'
import { waterline } from './floats'

const HIDE = '#4c9a6a'
const BELLY = '#d9e6a0'
const MOUTH = '#e8607a'
/** Degrees that the jaws part in each frame, from shut to wide open. */
const GAPES = [0, 7, 15, 25, 36]

const hide = (path: string, detail = ''): string =>
  solid(path, HIDE, { outline: 4.5, depth: 8, detail })

const CROCODILE_EYE = layers(
  inked(oval(0, 0, 15), HIDE, 4),
  fill(oval(1, 1, 10), luminous('#ffe566')),
  fill(oval(3, 2, 3, 7), INK),
  line('M-9-9L12-3', 4),
)

/** A head seen from the side, hinged at the origin, with its snout 110 to the right. */
function head(gape: number, lowerShare: number): string {
  const teeth = (from: number, length: number): string =>
    repeat(4, (tooth) =>
      inked(`M${from + tooth * 20} 0l6 ${length}l6 ${-length}Z`, PAINT.white, 2.5),
    )
  const lowerJaw =
    teeth(20, -11) +
    solid('M-16-2H102Q112 20 86 22L2 27Q-20 26-16-2Z', BELLY, { outline: 4.5, depth: 6 })
  const upperJaw = layers(
    teeth(28, 12),
    hide(
      'M-22 2Q-26-34 6-34Q28-32 38-22H80Q86-34 98-31Q118-24 108 2Z',
      fill(oval(94, -21, 3.5), INK) + fill(oval(52, -12, 3) + oval(66, -13, 2.5), shade(HIDE)),
    ),
    place(6, -31, CROCODILE_EYE),
  )
  const [up, down] = [gape * (1 - lowerShare), gape * lowerShare]
  const corner = (degrees: number): string =>
    `${72 * Math.cos((degrees * Math.PI) / 180)} ${72 * Math.sin((degrees * Math.PI) / 180)}`
  return layers(
    inked(`M-4 0L${corner(-up)}Q44 0 ${corner(down)}Z`, MOUTH, 3),
    place(0, 0, lowerJaw, { turn: down }),
    place(0, 0, upperJaw, { turn: -up }),
  )
}

/** Four cells long and swimming to the right, from shut to gaping. */
export const CROCODILE = GAPES.map((gape) => {
  const scutes = repeat(9, (index) =>
    place(
      -160 + index * 27,
      -4 - Math.min(index, 4) * 6.5,
      inked('M-12 6Q-4-13 2-13Q8-10 12 6Z', shade(HIDE), 3.5),
    ),
  )
  const scales = repeat(14, (index) =>
    line(
      `M${-110 + index * 13} ${index % 2 ? -12 : 3}q7 7 14 0`,
      3,
      index % 2 ? tint(HIDE, 1.3) : shade(HIDE, 1.4),
    ),
  )
  const leg = hide('M-14 0Q-22 22-10 27H22Q26 17 12 15Q16 4 10-2')
  return drawing(
    424,
    176,
    waterline(186, 33),
    scutes,
    hide(
      'M-198 8Q-150-4-100-22Q-30-38 96-28V32H-70Q-150 34-198 8Z',
      fill('M-200 20Q-40 30 100 20V40H-200Z', BELLY) + scales,
    ),
    place(-62, 14, leg) + place(40, 14, leg),
    place(90, 10, head(gape, 0.1)),
  )
})

/** Lunging straight up from a ring of foam at the bottom of its box, from shut to gaping. */
export const LUNGING_CROCODILE = GAPES.map((gape) =>
  drawing(
    220,
    200,
    fill(oval(0, 74, 66, 20), DEEP_WATER, 0.6),
    hide('M-40 26Q-34 56-44 78Q0 92 40 78Q30 52 36 24Z', fill('M6 20Q14 60 6 95H50V20Z', BELLY)),
    `<g transform="scale(1.3 1.05)">${place(3, 26, head(gape * 1.35, 0.5), { turn: -90 })}</g>`,
    inked(scalloped(0, 82, 56, 8, 14), FOAM, 3.5),
  ),
)

/** Only its eyes and nostrils are above the water. */
export const LURKING_CROCODILE = drawing(
  130,
  90,
  line(oval(0, 10, 54, 24), 5, FOAM, 0.9),
  hide(
    'M-38 8Q-36-14 0-14T38 8Q26 12 22 26Q0 34-22 26Q-26 12-38 8Z',
    mirroredPair(0, fill(oval(9, 19, 3), INK)),
  ),
  mirroredPair(0, place(-19, -12, CROCODILE_EYE)),
)

const SCALES = '#b36fe0'

/** Two cells long, seen from above, slithering to the right. */
export const SNAKE: Drawing[] = frames(12, (progress) => {
  const spine = Array.from({ length: 28 }, (_, index) => {
    const sway = Math.sin(index * 0.42 + progress * 2 * Math.PI) * Math.min(17, (29 - index) * 2.2)
    return { x: -95 + index * 5.8, y: sway, radius: Math.min(12.5, 3.5 + index * 0.9) }
  })
  const beads = (paint: string, extra: number, lift = 0): string =>
    each(spine, ({ x, y, radius }) => fill(oval(x, y - lift, Math.max(1, radius + extra)), paint))
  const spots = each(spine, ({ x, y, radius }, index) =>
    index % 4 === 1 ? fill(oval(x, y - 1, radius * 0.42), PAINT.yellow) : '',
  )
  const eye = (y: number): string =>
    inked(oval(4, y, 7.5), luminous('#ffe566'), 3) + fill(oval(6, y, 2.4, 4.5), INK)
  const face = layers(
    progress < 0.5 ? line('M20 0h13l7-5m-7 5l7 5', 3.5, PAINT.red) : '',
    solid('M-16 0C-16-26 24-20 26 0C24 20-16 26-16 0Z', SCALES, { outline: 4, depth: 5 }),
    eye(-10) + eye(10),
  )
  return drawing(
    236,
    84,
    shadow(0, 16, 92, 14),
    beads(INK, 4),
    beads(shade(SCALES), 0),
    beads(SCALES, -2.5, 2),
    spots,
    place(72, spine.at(-1)?.y ?? 0, face),
  )
})

export const FLY = [28, 62].map((turn) =>
  drawing(
    110,
    110,
    glow(oval(0, 0, 54), '#fff3a8', 0.85),
    mirroredPair(0, place(5, -2, inked(oval(0, -19, 10, 18), luminous('#e8f9ff'), 3), { turn })),
    solid(oval(0, 8, 15, 15), PAINT.blue, {
      outline: 3.5,
      depth: 4,
      detail: line('M-14 10q14 7 28 0', 3, shade(PAINT.blue, 2)),
    }),
    mirroredPair(0, inked(oval(7, -7, 8), PAINT.white, 3) + fill(oval(6, -6, 3.5), INK)),
  ),
)

export const BUTTERFLIES = [PAINT.yellow, PAINT.pink, PAINT.white].map((colour) =>
  drawing(64, 56, butterfly(colour)),
)

export const FIREFLY = drawing(
  64,
  64,
  glow(oval(0, 0, 30), '#e9ff8a', 0.8),
  fill(oval(0, 0, 4.5), luminous('#fbffd6')),
)
