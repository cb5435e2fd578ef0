import { HOP_STEPS } from '@game/arcade/frogger/frog'
import { BREAK_STEPS } from '@game/arcade/frogger/phases'
import { LAST_LEVEL } from '@game/arcade/frogger/levels'
import type { FroggerState } from '@game/arcade/frogger/state'
import { lerp, span } from '@renderer/ui/motion/easing'
import type { Frame } from '@game/arcade/loop'

/** The game as it stands between two steps. */
export interface Instant {
  readonly state: FroggerState
  readonly clock: number
  readonly frogX: number
  readonly frogRow: number
  /** From 0 to 1 through a hop; null at rest. */
  readonly hop: number | null
  /** One level's lanes fade out and the next one's fade in, while no frog is in play. */
  readonly presence: number
}

function presenceOf({ phase, level, breakStepsLeft }: FroggerState): number {
  const fadeSteps = BREAK_STEPS['new-level']
  if (phase === 'new-level') return span(breakStepsLeft, fadeSteps, 0)
  return phase === 'cleared' && level < LAST_LEVEL ? span(breakStepsLeft, 0, fadeSteps) : 1
}

export function instantOf({ previous, current, blend }: Frame<FroggerState>): Instant {
  // A new frog or a new level appears in its place; it does not slide there.
  const clockBefore = previous.level === current.level ? previous.clock : current.clock
  const before = previous.phase === 'crossing' ? previous.frog : current.frog
  const stepsLeft = current.frog.hop?.stepsLeft ?? (before.hop ? 0 : null)
  return {
    state: current,
    clock: lerp(clockBefore, current.clock, blend),
    frogX: lerp(before.x, current.frog.x, blend),
    frogRow: lerp(before.y, current.frog.y, blend),
    hop: stepsLeft === null ? null : 1 - (stepsLeft + 1 - blend) / HOP_STEPS,
    presence: presenceOf(current),
  }
}
