import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { DIFFICULTIES } from '../rules'
import { BALL_LIMITS, COURT, isOnCourt, POINT_STEPS, SERVE_STEPS } from './court'
import { crashOf, DIRECTIONS, NEW_SNAKE, queueTurn, slither } from './snake'
import { snakepong } from './snakepong'
import { ballAt, inRally, ofType, play, snakeAt, start, wait } from './testing/positions'

const setups = fc.record({
  seed: fc.integer(),
  difficulty: fc.constantFrom(...DIFFICULTIES),
  twoPlayers: fc.boolean(),
})
const scripts = fc.array(fc.array(fc.constantFrom(...snakepong.inputs), { maxLength: 2 }), {
  minLength: 20,
  maxLength: 60,
})

/** Repeats the script to the end of the match, swerving from crashes so that rallies happen. */
function playOut(setup, script) {
  const states = [snakepong.start(setup)]
  const log = []
  while (!snakepong.standing(states.at(-1)).ending && log.length < 30_000) {
    const state = states.at(-1)
    const isSafe = (inputs) => {
      const turns = inputs.filter((input) => DIRECTIONS.includes(input))
      return !crashOf(slither(turns.reduce(queueTurn, state.snake)))
    }
    const choices = [script[log.length % script.length], ...DIRECTIONS.map((turn) => [turn])]
    log.push(choices.find(isSafe) ?? [])
    states.push(snakepong.step(state, log.at(-1)).state)
  }
  return { states, log }
}

const aboutToScore = (points, changes = {}) =>
  inRally({ points, ball: ballAt([1, 1], [-1, 0.5]), ...changes })

describe('a match', () => {
  it('waits, then serves diagonally from the paddle', () => {
    const waiting = wait(start(), SERVE_STEPS - 1)
    expect(waiting.events).toEqual([])
    expect(waiting.state).toMatchObject({ ball: start().ball, snake: NEW_SNAKE })
    expect(wait(waiting.state, 1).events).toEqual([{ type: 'serve' }])
    expect(start().ball.velocity.x).toBeGreaterThan(0)
    expect(Math.abs(start().ball.velocity.y)).toBeGreaterThan(0.3)
  })

  it('holds still after a point, then puts everything back', () => {
    const snake = snakeAt('down', [9, 9], [9, 8], [9, 7], [9, 6], [9, 5])
    const scored = wait(aboutToScore({ player: 0, paddle: 0 }, { snake }), 1).state
    const held = wait(play(scored, ['left']).state, POINT_STEPS - 2).state
    expect(held).toMatchObject({ snake: scored.snake, ball: scored.ball, paddle: scored.paddle })
    expect(wait(held, 1).state).toMatchObject({
      phase: { name: 'serving' },
      snake: NEW_SNAKE,
      paddle: { y: COURT.height / 2, length: 4 },
      ball: { position: start().ball.position },
      points: { player: 1, paddle: 0 },
    })
  })

  it('goes to the first to five, and then stands still', () => {
    const { state, events } = wait(aboutToScore({ player: 4, paddle: 4 }), POINT_STEPS + 1)
    expect(events.at(-1)).toEqual({ type: 'end', winner: 'player' })
    expect(snakepong.standing(state)).toMatchObject({
      ending: 'won',
      figures: { playerPoints: 5, paddlePoints: 4 },
    })
    expect(play(state, ['up'])).toEqual({ state, events: [] })
  })

  it('ranks any win above any loss, and a wider margin above a longer rally', () => {
    const score = (player, paddle, longestRally) =>
      snakepong.standing({ ...start(), points: { player, paddle }, longestRally }).score
    const ranked = [score(0, 5, 25), score(4, 5, 1), score(4, 5, 25), score(5, 4, 1)]
    ranked.push(score(5, 4, 25), score(5, 3, 1), score(5, 0, 1))
    expect(ranked).toEqual([...new Set(ranked)].sort((a, b) => a - b))
  })

  it('is lost to nil by a player who presses nothing', () => {
    fc.assert(
      fc.property(setups, (setup) => {
        const { state, events } = wait(snakepong.start(setup), 300)
        expect(snakepong.standing(state)).toMatchObject({ ending: 'lost', score: 0 })
        expect(ofType(events, 'point')).toHaveLength(5)
      }),
    )
  })
})

describe('every match', () => {
  const forEveryMatch = (check) =>
    fc.assert(
      fc.property(setups, scripts, (setup, script) => check(playOut(setup, script), setup)),
      { numRuns: 30 },
    )

  it('ends, with nothing ever off the court', () => {
    const { left, right, top, bottom } = BALL_LIMITS
    const isInside = ({ snake, paddle, ball, track }) =>
      snake.cells.every(isOnCourt) &&
      Math.abs(paddle.y - COURT.height / 2) <= (COURT.height - paddle.length) / 2 &&
      [ball.position, ...track].every(
        ({ x, y }) => x >= left && x <= right && y >= top && y <= bottom,
      )
    forEveryMatch(({ states }) => {
      expect(states.at(-1).phase.name).toBe('ended')
      expect(states.find((state) => !isInside(state))).toBeUndefined()
    })
  })

  it('plays again the same from its seed and inputs', () => {
    forEveryMatch(({ states, log }, setup) => {
      expect(play(snakepong.start(setup), ...log).state).toEqual(states.at(-1))
    })
  })

  it('plays the same when saved as JSON at every step', () => {
    forEveryMatch(({ states, log }) => {
      const reloaded = log.reduce(
        (state, inputs) => JSON.parse(JSON.stringify(snakepong.step(state, inputs).state)),
        states[0],
      )
      expect(reloaded).toStrictEqual(states.at(-1))
    })
  })
})
