import { fill, inked, line, rod, solid } from '../scenery/kit/brush'
import { PAINT, tint } from '../scenery/kit/colour'
import { oval, slab } from '../scenery/kit/shapes'
import { mirroredPair, svgDocument } from '../scenery/kit/svg'

/** A lure: a pot of scent with its fumes curling up. ViewBox "0 0 100 100". */
export function lureSvg(colour: string): string {
  const glaze =
    line('M14 70q9-9 18 0t18 0t18 0t18 0', 6, PAINT.cream) + fill(oval(32, 57, 5, 3), PAINT.white)
  return svgDocument(
    100,
    100,
    rod('M50 36q-9-8 0-14t0-13M30 32q-8-5-3-14M70 32q8-5 3-14', 5, tint(colour, 1.2), 3),
    mirroredPair(50, rod('M76 56q18 2 4 18', 4, PAINT.wood, 3)),
    solid('M34 46C6 56 16 93 40 93H60C84 93 94 56 66 46Z', colour, { depth: 7, detail: glaze }),
    inked(slab(27, 38, 46, 11, 5), PAINT.wood, 4.5),
  )
}
