import { line, solid } from '../scenery/kit/brush'
import { PAINT, shade } from '../scenery/kit/colour'
import { scalloped } from '../scenery/kit/shapes'
import { svgDocument } from '../scenery/kit/svg'

/** A puff of dust. ViewBox "0 0 100 100". */
export function puffSvg(): string {
  const curls = line('M30 50q-2-14 12-14q10 2 7 11M52 64q12 6 17-7', 3, shade(PAINT.cream, 1.5))
  return svgDocument(
    100,
    100,
    solid(scalloped(50, 50, 36, 32, 8), PAINT.cream, { outline: 3, depth: 8, detail: curls }),
  )
}
