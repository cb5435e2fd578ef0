import { fill, glow, inked, rod, solid } from '@renderer/art/scenery/kit/brush'
import { PAINT, shade } from '@renderer/art/scenery/kit/colour'
import { leafShape, oval, star } from '@renderer/art/scenery/kit/shapes'
import { layers, mirroredPair, place } from '@renderer/art/scenery/kit/svg'

export const goldStar = (): string =>
  solid(star(0, 0, 22, 5, 0.55), PAINT.yellow, { outline: 4, depth: 5 })

/** The mark of a crash. */
export const bang = (): string =>
  inked(star(0, 0, 50, 9, 0.6), PAINT.red, 4) +
  fill(star(0, 0, 35, 9, 0.6), PAINT.yellow) +
  fill(star(0, 0, 18, 9, 0.6), PAINT.white)

/** Lights the net behind a ball that has gone in. */
export const halo = (): string =>
  glow(oval(0, 0, 130), PAINT.white, 1) +
  inked(star(0, 0, 58, 12, 0.74), PAINT.yellow, 4) +
  fill(oval(0, 0, 35), PAINT.cream)

/** Points to the right. */
export const chevron = (): string => rod('M-7-14L8 0L-7 14', 9, PAINT.white, 3.5)

/** A point not yet won. */
export function bud(colour: string): string {
  const leaf = place(0, 22, inked(leafShape(30, 12), PAINT.lime, 3), { turn: 62 })
  return layers(
    fill(oval(0, 22, 26, 8), shade(PAINT.bark)),
    mirroredPair(0, leaf),
    solid('M0-10C14 2 13 20 0 20S-14 2 0-10Z', colour, { outline: 3.5, depth: 5 }),
  )
}
