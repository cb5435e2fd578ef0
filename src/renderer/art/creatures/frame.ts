import { samplesOf } from './drawing/curve'
import { at, boxOf, type Box, type Placement } from './drawing/geometry'
import { isSolid, put, type Drawing, type Shape } from './drawing/shapes'
import { FRAME } from './drawing/svg'
import type { Maturity } from './plans/plan'

/** The fill stops here; the outline adds the rest of the way to y = 240. */
const GROUND = 236
const HOVER = 12
const HEADROOM = 11
const WIDEST = 234
const SHARE_OF_FRAME = { baby: 0.84, grown: 0.94, mighty: 1 }

const TAIL_LIFTS = [0, 10, 20, 30, 40]

function reachOf(shapes: readonly Shape[]): Box {
  const outlines = shapes.filter(isSolid).flatMap(({ curves }) => curves)
  return boxOf(outlines.flatMap((curve) => samplesOf(curve, 3)))
}

/** Raises a tail that would reach below the feet and prop its owner up in the air. */
export function offTheGround(place: Placement, tail: Drawing): Shape[] {
  let shapes: Shape[] = []
  for (const lift of TAIL_LIFTS) {
    shapes = put({ ...place, turn: place.turn - lift }, tail)
    const { top, height } = reachOf(shapes)
    if (top + height <= 0) break
  }
  return shapes
}

/** Scales a creature to the size of its stage, centres it, and stands it on the ground or above. */
export function frame(shapes: readonly Shape[], stage: Maturity, airborne = false): Shape[] {
  const { left, top, width, height } = reachOf(shapes)
  const floor = airborne ? GROUND - HOVER : GROUND
  const scale = SHARE_OF_FRAME[stage] * Math.min(WIDEST / width, (floor - HEADROOM) / height)
  return put(
    at(FRAME / 2 - (left + width / 2) * scale, floor - (top + height) * scale, scale),
    shapes,
  )
}
