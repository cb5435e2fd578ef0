import { seedRandom } from '../../lib/random'
import type { ArcadeRules, RunSetup } from '../rules'
import { STEPS_PER_SECOND } from './board'
import { stepCrossing } from './crossing'
import { isLastBreak, NEW_CROSSING, openLevel, stepBreak } from './phases'
import { DIRECTIONS, type Direction, type FroggerEvent, type FroggerState } from './state'
import { moveVisitors } from './visitors'

export type { FroggerEvent, FroggerState }

const LIVES = 3
const POINTS_A_COIN = 150

/** The level with the most to draw, for measuring frames. */
export const BUSIEST_LEVEL = { difficulty: 'hard', level: 10 } as const

/** A run that begins at a later level, for measurements. A scored run begins with `start`. */
export function startAtLevel({ seed, difficulty }: RunSetup, level: number): FroggerState {
  const opened = openLevel({ difficulty, random: seedRandom(seed), level })
  return { ...opened, ...NEW_CROSSING, lives: LIVES, score: 0 }
}

export const frogger: ArcadeRules<FroggerState, Direction, FroggerEvent> = {
  stepsPerSecond: STEPS_PER_SECOND,
  inputs: DIRECTIONS,

  start: (setup) => startAtLevel(setup, 1),

  step(state, inputs) {
    if (state.phase === 'won' || state.phase === 'over') return { state, events: [] }
    const world = moveVisitors(state)
    if (state.phase === 'crossing') return stepCrossing(world, inputs)
    return { state: stepBreak(world), events: [] }
  },

  standing({ score, phase, lives, level, stepsLeft, pads }) {
    const figures = {
      lives,
      level,
      secondsLeft: Math.ceil(stepsLeft / STEPS_PER_SECOND),
      pads: pads.filter(Boolean).length,
    }
    return phase === 'won' || phase === 'over'
      ? { score, ending: phase, figures }
      : { score, figures }
  },

  isDecided: isLastBreak,

  prize: ({ score }) => Math.floor(score / POINTS_A_COIN),
}
