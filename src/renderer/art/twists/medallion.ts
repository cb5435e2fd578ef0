import { familyOf, isCharm, type CharmFamily } from '@game/duel/twists/charms'
import type { TwistId } from '@game/duel/twists/twists'
import { fill, inked, line } from '../scenery/kit/brush'
import { PAINT, tint } from '../scenery/kit/colour'
import { oval, star } from '../scenery/kit/shapes'
import { svgDocument } from '../scenery/kit/svg'
import { CHARM_EMBLEMS } from './charm-emblems'
import { GUARDIAN_EMBLEMS } from './guardian-emblems'

const RIMS: Record<CharmFamily, string> = {
  guard: PAINT.blue,
  burn: PAINT.orange,
  spark: PAINT.yellow,
  swap: PAINT.grass,
  trick: PAINT.violet,
  heart: PAINT.pink,
}

/** A charm is a button in its family's colour, and a guardian's rule is a golden seal. */
export function twistSvg(id: TwistId): string {
  const art = isCharm(id)
    ? [
        inked(oval(50, 50, 47), RIMS[familyOf(id)], 4),
        fill(oval(50, 50, 38), tint(RIMS[familyOf(id)], 1.8)),
        CHARM_EMBLEMS[id](),
      ]
    : [
        inked(star(50, 50, 47, 12, 0.88), PAINT.yellow, 3.5),
        fill(oval(50, 50, 37), PAINT.cream),
        GUARDIAN_EMBLEMS[id](),
        line(oval(50, 50, 37), 3),
      ]
  return svgDocument(100, 100, ...art)
}
