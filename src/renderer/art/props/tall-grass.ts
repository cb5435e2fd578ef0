import { fill, shadow } from '../scenery/kit/brush'
import { graded, PAINT, shade, type Daylight } from '../scenery/kit/colour'
import { chance } from '../scenery/kit/scatter'
import { each, layers, place, repeat, svgDocument } from '../scenery/kit/svg'
import { blossomHead, daisyHead, onStem } from '../scenery/parts/flowers'
import { seedHead, sheaf, tussock } from '../scenery/parts/grass'

/** A row of blades that fans out from the middle and is tallest there. */
function row(
  count: number,
  halfWidth: number,
  height: number,
  colour: string,
  outline: number,
): string {
  const between = chance(colour)
  const blades = Array.from({ length: count }, (_, index) => {
    // From the outside in, so that the middle blades lie on top.
    const side = (index % 2 ? 1 : -1) * (1 - index / count)
    const tall = height * (1 - 0.42 * side * side) * between(0.84, 1)
    return { x: side * halfWidth, height: tall, lean: side * 92 + between(-26, 26), colour }
  })
  return sheaf(blades, outline)
}

/** A clump that hides a monster. ViewBox "0 0 800 400"; rooted at (400, 380). */
export function tallGrassSvg(daylight: Daylight): string {
  const clump = layers(
    shadow(400, 372, 350, 24),
    fill('M140 372Q400 120 660 372Q400 396 140 372Z', shade(PAINT.leaf)),
    each(
      [
        [230, -12],
        [350, -4],
        [520, 4],
      ] as const,
      ([x, turn]) => place(x, 360, seedHead(275, 3.5), { turn }),
    ),
    place(400, 362, row(25, 265, 350, shade(PAINT.leaf, 0.9), 6)),
    place(400, 368, row(22, 265, 285, PAINT.leaf, 3.5)),
    place(250, 320, onStem(daisyHead()), { scale: 1.2, turn: -14 }),
    place(540, 300, onStem(blossomHead(PAINT.pink)), { scale: 1.15, turn: 8 }),
    place(400, 374, row(20, 255, 195, PAINT.grass, 3.5)),
    repeat(6, (index) =>
      place(175 + index * 90, 380 + (index % 2) * 4, tussock(PAINT.lime, 3.5), {
        scale: 0.78,
        mirrored: index % 2 === 0,
      }),
    ),
  )
  // At night it stands in the meadow's pool of lantern light, so it is brighter than the turf.
  const byLantern = graded(clump, [0.66, 0.72, 0.62], [0.02, 0.02, 0.16])
  return svgDocument(800, 400, daylight === 'day' ? clump : byLantern)
}
