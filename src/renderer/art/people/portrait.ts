import { place, svgDocument } from '../scenery/kit/svg'
import { CAST } from './cast'
import type { Character, Framing, Mood } from './character'
import type { Figure } from './kit/figure'
import { trainerFigure } from './trainer'

const SIZE = 440

/** The top and the side of the square that each framing shows. */
const FRAMES: Record<Framing, (figure: Figure) => readonly [top: number, side: number]> = {
  face: () => [-120, 216],
  bust: ({ crown, ground }) => {
    const side = Math.max(330, crown + 180)
    return [Math.min(180, ground - 16) - side, side]
  },
  // The short are not stretched to fill the picture.
  full: ({ crown, ground }) => {
    const side = Math.max(380, crown + ground + 8)
    return [ground + 8 - side, side]
  },
}

export const figureOf = (who: Character, mood: Mood): Figure =>
  typeof who === 'string' ? CAST[who](mood) : trainerFigure(who, mood)

/** A square picture of anybody. A bust is cut off by its bottom edge. */
export function characterSvg(who: Character, mood: Mood, framing: Framing): string {
  const figure = figureOf(who, mood)
  const [top, side] = FRAMES[framing](figure)
  const scale = SIZE / side
  return svgDocument(SIZE, SIZE, place(SIZE / 2, -top * scale, figure.art, { scale }))
}
