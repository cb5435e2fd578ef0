import { rod } from '../scenery/kit/brush'
import { PAINT } from '../scenery/kit/colour'
import { place, svgDocument } from '../scenery/kit/svg'
import { veinedLeaf } from '../scenery/parts/foliage'

/** A loose leaf. ViewBox "0 0 100 100". */
export function leafSvg(): string {
  return svgDocument(
    100,
    100,
    rod('M26 74q-6 10-16 14', 3, PAINT.leaf, 3),
    place(24, 76, veinedLeaf(92, PAINT.grass, 5), { turn: 45 }),
  )
}
