import { downwards, fill, glow, line, outwards } from '../kit/brush'
import { luminous, PAINT } from '../kit/colour'
import { scatter, type Area } from '../kit/scatter'
import { FULL_FRAME, oval } from '../kit/shapes'
import { each, place } from '../kit/svg'

type Tones = readonly [string, string, string]

/** A sky of any colours, from its top down to the height `horizon`. */
export function paintedSky([high, middle, low]: Tones, horizon: number): string {
  const reach = horizon / 1000
  return fill(FULL_FRAME, downwards([0, high], [reach * 0.55, middle], [reach, low]))
}

/** Specks of light adrift: sparks, spores or glittering dust. */
export function motes(count: number, area: Area, colour: string): string {
  const mote = glow(oval(0, 0, 18), colour, 0.85) + fill(oval(0, 0, 3), luminous(PAINT.cream))
  return scatter(count, area, ({ x, y, between }) =>
    place(x, y, mote, { scale: between(0.4, 1.2) }),
  )
}

export function mist(count: number, area: Area, colour: string): string {
  const bank = fill(oval(0, 0, 300, 42), outwards([0, colour, 0.55], [1, colour, 0]))
  return scatter(count, area, ({ x, y, between }) =>
    place(x, y, bank, { scale: between(0.7, 1.3) }),
  )
}

export function snowfall(count: number, area: Area): string {
  return scatter(count, area, ({ x, y, between }) =>
    line(`M${x} ${y}h0.1`, between(4, 10), PAINT.white, 0.85),
  )
}

/** The top of the clouds seen from above, in rows that swell towards the front. */
export function cloudSea([light, body, underside]: Tones, ...rows: number[]): string {
  const heap =
    'M-190 30Q-170-6-124-2Q-110-36-62-26Q-36-66 14-46Q56-56 76-20Q124-28 140 4Q180 2 194 30Q0 70-190 30Z'
  const billow = fill(heap, downwards([0, light], [0.3, body], [0.8, underside], [1, underside, 0]))
  return each(rows, (level, row) => {
    const scale = 0.6 + row * 0.28
    return (
      fill(
        `M0 ${level - 10}H1600V1000H0Z`,
        downwards([0, body, 0], [0.05, body], [0.12, underside]),
      ) +
      scatter(Math.ceil(6 / scale), [-60, level, 1660, level + 26], ({ x, y, index, between }) =>
        place(x, y, billow, { scale: scale * between(0.85, 1.2), mirrored: index % 3 === 0 }),
      )
    )
  })
}

/** A curtain of northern light, whose hem is at `hemAt(x)` and which fades away upwards. */
export function aurora(hemAt: (x: number) => number, hem: string, crown: string): string {
  const light = downwards(
    [0, crown, 0],
    [0.45, crown, 0.13],
    [0.86, hem, 0.34],
    [0.94, hem, 0.4],
    [1, hem, 0],
  )
  const ray = fill('M0-200Q22-60 13-14Q0 14-13-14Q-22-60 0-200Z', light)
  return scatter(210, [-20, 0, 1620, 6], ({ x, y, between }) =>
    place(x, Math.round(hemAt(x) + y), ray, {
      scale: between(0.9, 1.25) + 0.25 * Math.sin(x / 47),
      turn: Math.round((800 - x) / 90),
    }),
  )
}
