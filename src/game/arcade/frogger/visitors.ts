import { openDice } from '../../lib/random'
import { hasFeature } from './levels'
import type { FroggerState, Visitor } from './state'

const STEPS_BETWEEN_ARRIVALS = 480
export const VISIT_STEPS = { fly: 390, crocodile: 270 } as const
/** A crocodile shows only its eyes for this long, and is harmless. */
export const SURFACING_STEPS = 100

/** Now and then a fly or a crocodile comes to a free pad, and later leaves it. */
export function moveVisitors(state: FroggerState): FroggerState {
  const { visitor, clock, difficulty, level } = state
  if (visitor) {
    const hasLeft = clock - visitor.arrivedAt >= VISIT_STEPS[visitor.kind]
    return hasLeft ? { ...state, visitor: null } : state
  }
  if (clock % STEPS_BETWEEN_ARRIVALS !== STEPS_BETWEEN_ARRIVALS / 2) return state

  const dice = openDice(state.random)
  const wantsCrocodile = dice.integer(0, 1) === 1
  const kind = wantsCrocodile && hasFeature(difficulty, level, 'crocodiles') ? 'crocodile' : 'fly'
  if (kind === 'fly' && !hasFeature(difficulty, level, 'fly')) return state
  const freePads = state.pads.flatMap((taken, pad) => (taken ? [] : [pad]))
  const pad = freePads[Math.floor(dice.fraction() * freePads.length)]
  if (pad === undefined) return state
  return { ...state, random: dice.state(), visitor: { kind, pad, arrivedAt: clock } }
}

export const isLyingInWait = (visitor: Visitor | null, pad: number, clock: number): boolean =>
  visitor?.kind === 'crocodile' &&
  visitor.pad === pad &&
  clock - visitor.arrivedAt >= SURFACING_STEPS
