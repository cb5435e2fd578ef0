import { wrap } from './board'
import type { Lane, Mover } from './state'

/** Half the width of the frog that can be hit: its body, without the legs. */
const FROG_REACH = 0.25
/** A frog whose centre misses the end of a float by this much still scrambles on. */
const FOOTING_GRACE = 0.3125
const JAWS_LENGTH = 0.875

/** Turtles dive and crocodiles gape in one rhythm, which always warns first. */
export const CYCLE = { calm: 210, warning: 78, danger: 72 } as const
export const DANGER_AT = CYCLE.calm + CYCLE.warning
export const CYCLE_STEPS = DANGER_AT + CYCLE.danger

/** Steps into the mover's cycle. One without a cycle is for ever halfway through its calm. */
export function cycleStep(mover: Mover, clock: number): number {
  if (mover.cycleStart === undefined) return CYCLE.calm / 2
  return wrap(clock + mover.cycleStart, CYCLE_STEPS)
}

const isDangerous = (mover: Mover, clock: number): boolean => cycleStep(mover, clock) >= DANGER_AT

/** The mover's left end, on the turn of the loop that brings its middle nearest to `x`. */
export function leftEndNear(lane: Lane, mover: Mover, clock: number, x: number): number {
  const lowest = x - (lane.loop + mover.length) / 2
  return lowest + wrap(mover.start + lane.speed * clock - lowest, lane.loop)
}

/**
 * Whether a frog going from `fromX` to `toX` in the step that ends at `clock` meets a mover. Its
 * whole path is tested, as seen from the lane, so nothing is fast enough to pass through it.
 */
export function meetsMover(lane: Lane, clock: number, fromX: number, toX: number): boolean {
  const before = fromX - lane.speed * (clock - 1)
  const after = toX - lane.speed * clock
  const pathStart = Math.min(before, after) - FROG_REACH
  const pathLength = Math.abs(after - before) + 2 * FROG_REACH
  return lane.movers.some(
    ({ start, length }) =>
      wrap(pathStart - start, lane.loop) < length ||
      wrap(start - pathStart, lane.loop) < pathLength,
  )
}

/** What bears a frog at `x`, if anything does. */
export function floatAt(lane: Lane, clock: number, x: number): Mover | undefined {
  return lane.movers.find((mover) => {
    const along = x - leftEndNear(lane, mover, clock, x)
    if (along < -FOOTING_GRACE || along > mover.length + FOOTING_GRACE) return false
    return mover.kind !== 'turtles' || !isDangerous(mover, clock)
  })
}

/** A crocodile's back is safe, and so is its snout while it is shut. */
export function isInJaws(lane: Lane, float: Mover, clock: number, x: number): boolean {
  if (float.kind !== 'crocodile' || !isDangerous(float, clock)) return false
  const along = x - leftEndNear(lane, float, clock, x)
  return (lane.speed > 0 ? float.length - along : along) < JAWS_LENGTH
}
