import { fill, inked, line, rod, solid } from '../scenery/kit/brush'
import { PAINT, shade, tint } from '../scenery/kit/colour'
import { leafShape, oval, scalloped, slab, star, twinkle } from '../scenery/kit/shapes'
import { each, faded, mirroredPair, place, svgDocument } from '../scenery/kit/svg'
import { veinedLeaf } from '../scenery/parts/foliage'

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

/** Two fresh paw prints. ViewBox "0 0 100 100". */
export function pawPrintsSvg(): string {
  const pad = 'M0-2C8-2 10 4 14 9C19 20 7 20 0 18C-7 20-19 20-14 9C-10 4-8-2 0-2Z'
  const toes =
    oval(-18, -4, 5, 6.5) + oval(-7, -14, 5.5, 7.5) + oval(7, -14, 5.5, 7.5) + oval(18, -4, 5, 6.5)
  const print = inked(pad + toes, PAINT.wood, 3.5)
  return svgDocument(
    100,
    100,
    place(30, 71, print, { turn: -10 }),
    place(70, 30, print, { turn: 18 }),
  )
}
