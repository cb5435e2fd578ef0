import { clamp } from '../../lib/clamp'
import { isRiver, PAD_ROW, PAD_XS, padAt, VERGE_ROW, WIDTH } from './board'
import { floatAt, leftEndNear } from './lanes'
import type { Direction, Frog, FroggerState } from './state'

export const HOP_STEPS = 8
/** A frog lands at least this far in from the end of a float. */
const FIRM_FOOTING = 0.3125

export const NEW_FROG: Frog = { x: WIDTH / 2, y: VERGE_ROW, facing: 'up', hop: null }

const OFFSETS: Record<Direction, readonly [columns: number, rows: number]> = {
  up: [0, 1],
  down: [0, -1],
  left: [-1, 0],
  right: [1, 0],
}

type World = Pick<FroggerState, 'lanes' | 'clock'>

/** How far the river carries something in `row` in one step. */
export const currentIn = (lanes: World['lanes'], row: number): number =>
  isRiver(row) ? (lanes[row]?.speed ?? 0) : 0

/** Turns a near miss into a clean landing, so that a frog is never seen standing on water. */
function aim({ lanes, clock }: World, x: number, row: number): number {
  if (row === PAD_ROW) return PAD_XS[padAt(x)] ?? x
  const lane = lanes[row]
  if (!lane || !isRiver(row)) return clamp(x, 0.5, WIDTH - 0.5)
  const float = floatAt(lane, clock + HOP_STEPS, x)
  if (!float) return x
  const left = leftEndNear(lane, float, clock + HOP_STEPS, x)
  return clamp(x, left + FIRM_FOOTING, left + float.length - FIRM_FOOTING)
}

/** The frog as it takes off. Towards an edge of the field it only turns. */
export function takeOff(world: World, frog: Frog, facing: Direction): Frog {
  const [columns, rows] = OFFSETS[facing]
  const row = frog.y + rows
  // A hop along a float keeps the float's speed, and so covers exactly one cell of it.
  const x = frog.x + columns + (rows === 0 ? currentIn(world.lanes, row) * HOP_STEPS : 0)
  if (row < VERGE_ROW || x < 0 || x > WIDTH) return { ...frog, facing }
  const dx = (aim(world, x, row) - frog.x) / HOP_STEPS
  return { ...frog, facing, hop: { dx, dy: rows / HOP_STEPS, stepsLeft: HOP_STEPS } }
}

/** The frog one step later: further through its hop, or carried by what it sits on. */
export function moveFrog(lanes: World['lanes'], { x, y, facing, hop }: Frog): Frog {
  if (!hop) return { x: x + currentIn(lanes, y), y, facing, hop }
  const rest = hop.stepsLeft > 1 ? { ...hop, stepsLeft: hop.stepsLeft - 1 } : null
  return { x: x + hop.dx, y: y + hop.dy, facing, hop: rest }
}
