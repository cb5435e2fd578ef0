import { fill, glow, inked, line, rod } from '../kit/brush'
import { luminous, PAINT, shade, tint } from '../kit/colour'
import { scatter, type Area } from '../kit/scatter'
import { leafShape, oval } from '../kit/shapes'
import { each, layers, place } from '../kit/svg'

/** A floating leaf 110 wide, centred on the origin. */
export function lilyPad(colour: string = PAINT.leaf): string {
  return layers(
    line(oval(0, 3, 66, 21), 2.5, '#eafcff', 0.45),
    inked('M0 0L24 15C-70 28-78-17 0-17C56-17 66 2 42 11Z', colour, 3.5),
    line('M0 0L-38 4M0 0L-24-10M0 0L14-11M0 0L38-3M0 0L-10 11', 2, tint(colour)),
  )
}

export function waterLily(colour: string): string {
  const petals = each([-74, 74, -46, 46, -20, 20, 0], (turn, index) =>
    place(0, 2, inked(leafShape(44, 19), index < 4 ? shade(colour, 0.4) : tint(colour, 0.5), 3), {
      turn,
    }),
  )
  return lilyPad() + petals + inked(oval(0, -4, 10, 6), PAINT.yellow, 2.5)
}

/** Three bell-capped mushrooms 110 tall that shine in the dark, standing on the origin. */
export function glowcaps(colour: string): string {
  const mushroom = layers(
    rod('M0 0Q-8-36 2-70', 9, PAINT.cream, 3.5),
    inked('M-32-62Q-26-108 2-108T36-62Q2-52-32-62Z', luminous(colour), 4),
    fill(oval(-10, -86, 6, 5) + oval(12, -94, 4) + oval(18, -72, 5, 4), luminous(PAINT.white)),
  )
  return layers(
    glow(oval(0, -64, 100, 80), colour, 0.55),
    place(-22, 0, mushroom, { turn: -24, scale: 0.68 }),
    place(0, 0, mushroom),
    place(22, 4, mushroom, { turn: 26, scale: 0.52 }),
  )
}

/** Streaks of light on water, which grow towards the front. */
export function ripples(count: number, area: Area, colour = '#eafcff'): string {
  return scatter(count, area, ({ x, y, nearness, between }) =>
    line(`M${x} ${y}h${between(14, 50) * (0.6 + nearness)}m10 0h6`, 2 + nearness * 2, colour, 0.6),
  )
}

/** `art` upside down in water whose far edge is at the height `shore`. */
export function reflected(shore: number, art: string): string {
  return `<g opacity="0.3" transform="translate(0 ${shore * 1.6}) scale(1 -0.6)">${place(0, 0, art)}</g>`
}
