import { downwards, fill, glow, line } from '../kit/brush'
import { luminous, type Daylight } from '../kit/colour'
import { scatter, type Area } from '../kit/scatter'
import { FULL_FRAME, oval, twinkle } from '../kit/shapes'
import { clipped, each, layers, place, repeat, type Point } from '../kit/svg'

const SKY = {
  day: ['#4aaef0', '#92d6f8', '#eafbea'],
  night: ['#1b1c55', '#363c8e', '#8a78c4'],
} as const

const CLOUD = {
  day: ['#ffffff', '#f1f8ff', '#cde3f9'],
  night: ['#9a9ce0', '#7276c2', '#5558a8'],
} as const

type CloudTones = readonly [light: string, body: string, underside: string]

/** A heaped cloud about 380 by 150, standing on the origin. */
export function cloudIn([light, body, underside]: CloudTones): string {
  const outline =
    'M-160 0c-42 0-40-42-2-44c0-30 36-46 60-30c-2-68 92-98 124-38c30-22 74-2 74 32' +
    'c28-10 54 8 54 34c48-4 54 46 8 46q-70 8-150 3q-90 6-168-3Z'
  return clipped(
    outline,
    fill(outline, light),
    place(9, 13, fill(outline, body)),
    fill(
      'M-200-22q44 14 74-8q36 24 78 0q26 4 38-16q40 30 84 4q30 20 62 0q30 10 70-6V20H-200Z',
      underside,
    ),
    line('M-102-74q16 8 20 24M22-112q12 18 8 38M96-80q-14 4-22 16', 4, underside, 0.7),
  )
}

export function cloud(daylight: Daylight): string {
  return cloudIn(CLOUD[daylight])
}

export function clouds(art: string, ...spots: (readonly [...Point, scale: number])[]): string {
  return each(spots, ([x, y, scale], index) =>
    place(x, y, art, { scale, mirrored: index % 2 === 1 }),
  )
}

export function stars(count: number, area: Area): string {
  return scatter(count, area, ({ x, y, index, nearness, between }) =>
    index % 9 === 0
      ? fill(twinkle(x, y, between(7, 13)), '#fff3c4', 1 - nearness * 0.5)
      : line(`M${x} ${y}h0.1`, between(2, 4.5), '#e6e9ff', 1 - nearness * 0.7),
  )
}

export function moon(x: number, y: number, radius: number): string {
  const face = layers(
    glow(oval(0, 0, 230), '#c9d2ff', 0.65),
    fill(oval(0, 0, 50), '#f1e2b4'),
    fill(oval(-4, -4, 44.5), '#fff9dc'),
    fill(
      oval(-17, -13, 10, 9) + oval(15, 13, 13, 11) + oval(14, -23, 5) + oval(-16, 22, 5),
      '#f4e7bd',
    ),
  )
  return place(x, y, face, { scale: radius / 50 })
}

export function sun(x: number, y: number, radius: number, air = '#eafaff'): string {
  return layers(
    glow(oval(x, y, radius * 6), air, 0.9),
    glow(oval(x, y, radius * 2.4), '#fffbd0', 1),
    fill(oval(x, y, radius * 1.3), '#fffde8', 0.45),
    fill(oval(x, y, radius), '#fffef2'),
  )
}

/** The whole sky, palest at the height `horizon`, with the sun or the moon at `light`. */
export function sky(daylight: Daylight, horizon: number, light: Point): string {
  const [high, middle, low] = SKY[daylight]
  const reach = horizon / 1000
  return layers(
    fill(FULL_FRAME, downwards([0, high], [reach * 0.55, middle], [reach, low])),
    daylight === 'day' ? sun(...light, 42) : stars(150, [0, 0, 1600, horizon]) + moon(...light, 46),
  )
}

export function birds(x: number, y: number, colour = '#4a6fa5'): string {
  const bird = line('M-15-3q9-8 15 4q6-12 15-7', 3, colour)
  return layers(
    place(x, y, bird),
    place(x + 42, y - 20, bird, { scale: 0.8, turn: -10 }),
    place(x + 66, y + 12, bird, { scale: 0.62, turn: 8 }),
  )
}

export function fireflies(count: number, area: Area): string {
  const firefly = glow(oval(0, 0, 22), '#eaff8a', 0.75) + fill(oval(0, 0, 3.2), luminous('#fcffd6'))
  return scatter(count, area, ({ x, y, between }) =>
    place(x, y, firefly, { scale: between(0.55, 1.25) }),
  )
}

/** Moonlight broken on water, spreading down from (x, y). */
export function moonGlitter(x: number, y: number): string {
  return repeat(6, (ripple) => {
    const halfWidth = 12 + ((ripple * 17) % 26)
    return line(
      `M${x - halfWidth - ripple * 9} ${y + ripple * 7}h${halfWidth * 2}`,
      2.6,
      luminous('#fff6cf'),
      0.85 - ripple * 0.1,
    )
  })
}
