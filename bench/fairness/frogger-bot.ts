import {
  frogger,
  type FroggerEvent,
  type FroggerState,
} from '../../src/game/arcade/frogger/frogger'
import type { Direction } from '../../src/game/arcade/frogger/state'
import type { Step } from '../../src/game/arcade/rules'
import { openDice, seedRandom } from '../../src/game/lib/random'
import { chooseMove } from './frogger-plan'
import { glance, HUMAN, normal } from './frogger-senses'

/** While it waits for an opening, the bot looks again this often. */
const STEPS_BETWEEN_GLANCES = 6

/** Plays from `start` through the real rules, one step at a time, until the run ends. */
export function* playFrogger(
  start: FroggerState,
  seed: number,
): Generator<Step<FroggerState, FroggerEvent> & { inputs: Direction[] }> {
  const dice = openDice(seedRandom(seed))
  let state = start
  let intended: Direction | null = null
  let stepsToWait = 0

  while (!frogger.standing(state).ending) {
    const inputs: Direction[] = []
    if (state.phase !== 'crossing') intended = null
    else if (stepsToWait > 0) stepsToWait--
    else if (intended) {
      inputs.push(intended)
      intended = null
    } else {
      intended = chooseMove(glance(state, dice))
      const delay = HUMAN.reactionSteps + Math.round(normal(dice, HUMAN.timingErrorSteps))
      stepsToWait = (intended ? delay : STEPS_BETWEEN_GLANCES) - 1
    }
    const step = frogger.step(state, inputs)
    state = step.state
    yield { ...step, inputs }
  }
}
