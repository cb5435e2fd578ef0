import { fill, line, rod, solid } from '../scenery/kit/brush'
import { PAINT } from '../scenery/kit/colour'
import { oval } from '../scenery/kit/shapes'
import { each, mirroredPair, place, svgDocument } from '../scenery/kit/svg'
import { veinedLeaf } from '../scenery/parts/foliage'

const BEADS = [
  [50, 77],
  [36, 64],
  [64, 64],
  [28, 45],
  [72, 45],
  [50, 39],
  [50, 57],
] as const

/** A ripe bramble berry. ViewBox "0 0 100 100". */
export function berrySvg(): string {
  const bead =
    solid(oval(0, 0, 15), '#f2507b', { outline: 2.5, depth: 4 }) +
    fill(oval(-5, -5, 3.5), PAINT.white)
  return svgDocument(
    100,
    100,
    line(
      each(BEADS, ([x, y]) => oval(x, y, 15)),
      9,
    ),
    each(BEADS, ([x, y]) => place(x, y, bead)),
    rod('M50 26q-1-10 5-16', 4, PAINT.leaf, 3.5),
    mirroredPair(50, place(50, 29, veinedLeaf(35, PAINT.grass), { turn: 74 })),
  )
}
