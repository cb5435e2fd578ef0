import { line, solid } from '../scenery/kit/brush'
import { PAINT } from '../scenery/kit/colour'
import { svgDocument } from '../scenery/kit/svg'

/** A plump heart. ViewBox "0 0 100 100". */
export function heartSvg(): string {
  const heart = 'M50 28C62 2 96 12 93 42C90 64 66 80 50 90C34 80 10 64 7 42C4 12 38 2 50 28Z'
  return svgDocument(
    100,
    100,
    solid(heart, '#ff7398', { outline: 6, depth: 9 }),
    line('M20 38q1-10 11-11', 6, PAINT.white),
  )
}
