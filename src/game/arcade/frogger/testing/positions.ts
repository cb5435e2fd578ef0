import { NEW_FROG } from '../frog'
import { frogger } from '../frogger'

export const setup = (seed = 1, difficulty = 'medium') => ({ seed, difficulty, twoPlayers: false })

export const lane = (speed, ...movers) => ({ speed, loop: 40, movers })

/** A level that is empty but for `lanes` (by row), with the frog at `x`, `y`. */
export function position({ x = NEW_FROG.x, y = 0, lanes = {}, ...rest } = {}) {
  const state = frogger.start(setup())
  return {
    ...state,
    lanes: state.lanes.map((_, row) => lanes[row] ?? null),
    frog: { ...NEW_FROG, x, y },
    furthestRow: y,
    ...rest,
  }
}

/** Plays `steps` steps. `presses` holds the inputs of each step, by its index. */
export function play(start, steps, presses = {}) {
  let state = start
  const events = []
  for (let index = 0; index < steps; index++) {
    const step = frogger.step(state, presses[index] ?? [])
    state = step.state
    events.push(...step.events)
  }
  const all = (type) => events.filter((event) => event.type === type)
  return { state, events, all, cause: all('died')[0]?.cause }
}

export const hop = (state, direction) => play(state, 8, { 0: [direction] })
