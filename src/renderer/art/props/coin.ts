import { fill, inked, line, solid } from '../scenery/kit/brush'
import { PAINT, shade } from '../scenery/kit/colour'
import { leafShape, oval, twinkle } from '../scenery/kit/shapes'
import { place, svgDocument } from '../scenery/kit/svg'

/** A gold coin stamped with a leaf. ViewBox "0 0 100 100". */
export function coinSvg(): string {
  const stamp =
    fill(leafShape(44, 24), shade(PAINT.yellow, 1.9)) + line('M0-2V-28', 3.5, PAINT.yellow)
  return svgDocument(
    100,
    100,
    solid(oval(50, 50, 43), PAINT.yellow, { outline: 6, depth: 6 }),
    inked(oval(50, 50, 30), '#ffc93f', 3.5, shade(PAINT.yellow, 1.5)),
    place(39, 67, stamp, { turn: 34 }),
    fill(twinkle(27, 28, 13), PAINT.white),
  )
}
