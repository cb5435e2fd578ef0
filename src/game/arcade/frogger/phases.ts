import { openDice } from '../../lib/random'
import { PAD_XS, STEPS_PER_SECOND, VERGE_ROW } from './board'
import { NEW_FROG } from './frog'
import { LAST_LEVEL, layLanes } from './levels'
import type { Break, FroggerState } from './state'

export const STEPS_PER_FROG = 30 * STEPS_PER_SECOND
export const BREAK_STEPS: Readonly<Record<Break, number>> = {
  died: 84,
  home: 24,
  cleared: 132,
  'new-level': 24,
}

export const NEW_CROSSING = {
  phase: 'crossing',
  frog: NEW_FROG,
  buffered: null,
  furthestRow: VERGE_ROW,
  stepsLeft: STEPS_PER_FROG,
  breakStepsLeft: 0,
} as const satisfies Partial<FroggerState>

type LevelSetup = Pick<FroggerState, 'difficulty' | 'random' | 'level'>
type Level = LevelSetup & Pick<FroggerState, 'clock' | 'lanes' | 'pads' | 'visitor'>

export function openLevel({ difficulty, random, level }: LevelSetup): Level {
  const dice = openDice(random)
  const lanes = layLanes(difficulty, level, dice)
  const pads = PAD_XS.map(() => false)
  return { difficulty, random: dice.state(), level, clock: 0, lanes, pads, visitor: null }
}

export function beginBreak(state: FroggerState, phase: Break): FroggerState {
  return { ...state, phase, breakStepsLeft: BREAK_STEPS[phase], buffered: null }
}

export const isLastBreak = ({ lives, phase, level }: FroggerState): boolean =>
  lives === 0 || (phase === 'cleared' && level >= LAST_LEVEL)

/** One step of a break, and at its end whatever comes next. */
export function stepBreak(state: FroggerState): FroggerState {
  const next = { ...state, clock: state.clock + 1, breakStepsLeft: state.breakStepsLeft - 1 }
  if (next.breakStepsLeft > 0) return next
  if (isLastBreak(next)) return { ...next, phase: next.lives === 0 ? 'over' : 'won' }
  if (next.phase !== 'cleared') return { ...next, ...NEW_CROSSING }
  const level = openLevel({ ...next, level: next.level + 1 })
  return beginBreak({ ...next, ...level, ...NEW_CROSSING }, 'new-level')
}
