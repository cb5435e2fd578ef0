import { describe, expect, it } from 'vitest'
import { openDice, seedRandom } from '../../lib/random'
import { COURT, SERVE_STEPS } from './court'
import { drawNormal } from './paddle'
import { ballAt, inRally, ofType, play, snakeAt, start, wait } from './testing/positions'

const paddleWith = (changes) => ({ ...start().paddle, ...changes })
const middle = COURT.height / 2

describe('the paddle', () => {
  const hitAt = (y, changes = {}) =>
    wait(inRally({ twoPlayers: true, ball: ballAt([0.5, y], [-1, 0.4]), ...changes }), 1)
  const after = (returns) => ({ returns, awaitsReturn: false, stepsSincePaddle: 9 })

  it('sends the ball back, more steeply from its ends', () => {
    const centre = hitAt(middle)
    expect(centre.events).toMatchObject([{ type: 'bounce', off: 'paddle' }])
    expect(centre.state.ball.velocity.x).toBeGreaterThan(0)
    expect(hitAt(middle - 2).state.ball.velocity.y).toBeLessThan(-centre.state.ball.velocity.y)
  })

  it('hits harder as the rally goes on', () => {
    const paceAt = (returns) => hitAt(middle, { rally: after(returns) }).state.ball.velocity.x
    expect(paceAt(5)).toBeGreaterThan(paceAt(1))
  })

  it('wears away in a long rally, until even a perfect player misses', () => {
    let paddle = start().paddle
    let returns = 0
    let events = []
    while (ofType(events, 'point').length === 0 && returns < 100) {
      const hit = hitAt(middle - 0.05, { paddle, rally: after(++returns) })
      paddle = hit.state.paddle
      events = hit.events
    }
    expect(returns).toBe(25)
    expect(events).toMatchObject([{ to: 'player', cause: 'past-paddle' }])
  })
})

describe('the computer', () => {
  const receive = (misjudgement, { difficulty = 'medium', bent = false } = {}) => {
    const ball = { ...ballAt([20, 3], [-1, -0.5]), bent }
    const snake = snakeAt('left', [28, 14], [29, 14])
    const rally = inRally({ ball, snake, difficulty, paddle: paddleWith({ misjudgement }) })
    return wait(rally, 20).events.at(-1).type === 'bounce' ? 'returns' : 'misses'
  }

  it('foresees a bounce off the wall', () => expect(receive(0)).toBe('returns'))

  it('misses when it misjudges by enough', () => expect(receive(3)).toBe('misses'))

  it('errs more on Easy than on Hard', () => {
    expect(receive(1.6, { difficulty: 'easy' })).toBe('misses')
    expect(receive(1.6, { difficulty: 'hard' })).toBe('returns')
  })

  it('errs more against a ball bent by the head', () => {
    expect(receive(1.25)).toBe('returns')
    expect(receive(1.25, { bent: true })).toBe('misses')
  })

  it('draws its errors with a mean of 0 and a deviation of 1', () => {
    const dice = openDice(seedRandom(3))
    const errors = Array.from({ length: 4000 }, () => drawNormal(dice))
    const mean = (values) => values.reduce((sum, value) => sum + value) / values.length
    expect(mean(errors)).toBeCloseTo(0, 1)
    expect(mean(errors.map((error) => error * error))).toBeCloseTo(1, 1)
  })

  it('takes no notice of the second player’s keys', () => {
    expect(play(inRally(), ['paddle-up'], [])).toEqual(wait(inRally(), 2))
  })
})

describe('a second player', () => {
  const movedBy = (...steps) =>
    play(inRally({ twoPlayers: true }), ...steps).state.paddle.y - middle

  it('moves the paddle for as long as a key is held', () => {
    expect(movedBy(['paddle-up'], [], [], ['paddle-stop'], [])).toBe(-3)
  })

  it('moves it with a tap shorter than a step', () => {
    expect(movedBy(['paddle-down', 'paddle-stop'], [])).toBe(1)
  })

  it('cannot push it off the court', () => {
    expect(movedBy(['paddle-down'], ...Array.from({ length: 10 }, () => []))).toBe(middle - 2)
  })

  it('can let go of a key during a pause', () => {
    const released = play(start({ twoPlayers: true }), ['paddle-up'], ['paddle-stop']).state
    expect(wait(released, SERVE_STEPS + 3).state.paddle.y).toBe(middle)
  })
})
