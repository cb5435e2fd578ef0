import { fill, inked, line, solid } from '../scenery/kit/brush'
import { PAINT, shade } from '../scenery/kit/colour'
import { oval, scalloped, star, twinkle } from '../scenery/kit/shapes'
import { faded, mirroredPair, svgDocument } from '../scenery/kit/svg'

/** An achievement's rosette: gold with a star once earned, blank pewter until then. ViewBox "0 0 100 100". */
export function medalSvg(earned: boolean): string {
  const [metal, ribbon] = earned ? [PAINT.yellow, PAINT.red] : [PAINT.stone, shade(PAINT.stone)]
  return svgDocument(
    100,
    100,
    faded(
      earned ? 1 : 0.6,
      mirroredPair(
        50,
        inked('M49 62L62 95L70 83L84 86L70 54Z', ribbon, 4.5) +
          line('M61 62l7 17', 3.5, PAINT.cream),
      ),
      solid(scalloped(50, 41, 32, 32, 14), metal, { outline: 4.5, depth: 5 }),
      inked(oval(50, 41, 23), shade(metal, 0.8), 3, shade(metal, 2)),
      earned ? inked(star(50, 42, 18), PAINT.white, 3) + fill(twinkle(27, 20, 9), PAINT.white) : '',
    ),
  )
}
