import { NEW_SNAKE } from '../snake'
import { snakepong } from '../snakepong'

export const start = (setup = {}) =>
  snakepong.start({ seed: 1, difficulty: 'medium', twoPlayers: false, ...setup })

/** A snake from its cells as `[x, y]`, head first. */
export const snakeAt = (heading, ...cells) => ({
  ...NEW_SNAKE,
  heading,
  cells: cells.map(([x, y]) => ({ x, y })),
  length: cells.length,
})

export const ballAt = ([x, y], [across, down]) => ({
  position: { x, y },
  velocity: { x: across, y: down },
  bent: false,
})

/** A rally under way, with the ball far from everything unless it is placed. */
export const inRally = (changes = {}) => ({
  ...start(),
  phase: { name: 'rally' },
  ball: ballAt([5, 3], [1, 0.5]),
  ...changes,
})

/** Plays one step for each list of inputs. */
export function play(state, ...steps) {
  const events = []
  for (const inputs of steps) {
    const next = snakepong.step(state, inputs)
    state = next.state
    events.push(...next.events)
  }
  return { state, events }
}

export const wait = (state, steps) => play(state, ...Array.from({ length: steps }, () => []))

export const ofType = (events, type) => events.filter((event) => event.type === type)
