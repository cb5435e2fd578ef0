import { samplesOf } from './drawing/curve'
import { at, boxOf } from './drawing/geometry'
import { isSolid, put, type Shape } from './drawing/shapes'
import { FRAME } from './drawing/svg'
import type { Stage } from './plans/plan'

/** The fill stops here; the outline adds the rest of the way to y = 240. */
const GROUND = 236
const HOVER = 12
const HEADROOM = 11
const WIDEST = 234
const SHARE_OF_FRAME = { baby: 0.84, grown: 0.94, mighty: 1 }

/** Scales a creature to the size of its stage, centres it, and stands it on the ground or above. */
export function frame(shapes: readonly Shape[], stage: Stage, airborne = false): Shape[] {
  const outlines = shapes.filter(isSolid).flatMap(({ curves }) => curves)
  const { left, top, width, height } = boxOf(outlines.flatMap((curve) => samplesOf(curve, 3)))
  const floor = airborne ? GROUND - HOVER : GROUND
  const scale = SHARE_OF_FRAME[stage] * Math.min(WIDEST / width, (floor - HEADROOM) / height)
  return put(
    at(FRAME / 2 - (left + width / 2) * scale, floor - (top + height) * scale, scale),
    shapes,
  )
}
