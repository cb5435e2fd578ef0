import { fill, glow, line, solid } from '../scenery/kit/brush'
import { PAINT, tint } from '../scenery/kit/colour'
import { oval, twinkle } from '../scenery/kit/shapes'
import { svgDocument } from '../scenery/kit/svg'

/** A glowing drop of essence. ViewBox "0 0 100 100". */
export function essenceSvg(colour: string): string {
  const heart = glow(oval(50, 62, 27), tint(colour, 3), 1) + fill(twinkle(51, 62, 15), PAINT.white)
  return svgDocument(
    100,
    100,
    glow(oval(50, 52, 47), tint(colour), 1),
    solid('M52 8C56 28 79 40 79 62C79 99 21 99 21 62C21 40 44 30 52 8Z', colour, {
      depth: 7,
      detail: heart,
    }),
    line('M31 56q1-8 7-14', 4.5, PAINT.white, 0.85),
    fill(twinkle(82, 26, 10) + twinkle(19, 28, 6), tint(colour, 1.4)),
  )
}
