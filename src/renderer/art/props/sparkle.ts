import { fill, inked } from '../scenery/kit/brush'
import { PAINT } from '../scenery/kit/colour'
import { twinkle } from '../scenery/kit/shapes'
import { svgDocument } from '../scenery/kit/svg'

/** A golden twinkle. ViewBox "0 0 100 100". */
export function sparkleSvg(): string {
  return svgDocument(
    100,
    100,
    inked(twinkle(50, 50, 45), PAINT.yellow, 4),
    fill(twinkle(50, 50, 24), PAINT.white),
  )
}
