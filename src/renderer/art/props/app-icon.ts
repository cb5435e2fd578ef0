import { downwards, fill, glow, inked, patterned, shadow } from '../scenery/kit/brush'
import { PAINT } from '../scenery/kit/colour'
import { oval, slab, twinkle } from '../scenery/kit/shapes'
import { mirroredPair, place, svgDocument } from '../scenery/kit/svg'
import { closedCapsule } from '../scenery/parts/acorn-capsule'
import { tussock } from '../scenery/parts/grass'

/** The app icon: a Catch Capsule in the grass. ViewBox "0 0 256 256". */
export function appIconSvg(): string {
  const tile = slab(14, 14, 228, 228, 62)
  return svgDocument(
    256,
    256,
    patterned(
      tile,
      8,
      fill(tile, downwards([0, '#56b6f5'], [0.7, '#d5f4ff'])),
      glow(oval(128, 120, 130), '#fffbd8', 1),
      inked('M0 186Q128 146 256 186V256H0Z', downwards([0, PAINT.lime], [0.7, PAINT.leaf]), 6),
      shadow(128, 212, 56, 12),
      mirroredPair(128, place(40, 244, tussock(PAINT.grass, 5), { scale: 0.72 })),
      place(126, 130, closedCapsule(), { scale: 0.98, turn: 10 }),
      inked(twinkle(52, 60, 19), PAINT.white, 4),
    ),
  )
}
