import { distance } from '@game/arcade/snakepong/geometry'
import { snakepong } from '@game/arcade/snakepong/snakepong'
import { inRally } from '@game/arcade/snakepong/testing/positions'
import { describe, expect, it } from 'vitest'
import { FIELD, COURT_CORNER } from './layout'
import { instantOf } from './instant'

/** The frames of a match in which the snake patrols in front of its goal, a list for each step. */
function film(seed) {
  const frames = []
  let current = snakepong.start({ seed, difficulty: 'easy', twoPlayers: false })
  while (current.phase.name !== 'ended') {
    const previous = current
    const { x, y } = current.snake.cells[0]
    const turn = x === 24 ? (y < 13 ? 'down' : 'right') : y > 1 ? 'up' : 'left'
    current = snakepong.step(previous, [turn]).state
    frames.push([0, 0.5, 1].map((blend) => instantOf({ previous, current, blend, seconds: 0 })))
  }
  return frames
}

describe.each([1, 2, 3])('the picture of match %i', (seed) => {
  const steps = film(seed)

  it('begins each step where the last one ended, unless nothing is on show', () => {
    steps.slice(1).forEach(([after], index) => {
      const before = steps[index].at(-1)
      expect(after.paddle.y).toBeCloseTo(before.paddle.y)
      expect(after.presence).toBeCloseTo(before.presence)
      if (after.presence === 0) return
      expect(distance(after.ball, before.ball)).toBeCloseTo(0)
      expect(distance(after.spine[0], before.spine[0])).toBeCloseTo(0)
      expect(distance(after.spine.at(-1), before.spine.at(-1))).toBeCloseTo(0)
    })
  })

  it('keeps the ball in the field, even in a net', () => {
    const across = steps.flat().map(({ ball }) => COURT_CORNER.x + ball.x)
    expect(Math.min(...across)).toBeGreaterThan(0.5)
    expect(Math.max(...across)).toBeLessThan(FIELD.width - 0.5)
  })

  it('leaves the last point on show', () => {
    expect(steps.at(-1).at(-1)).toMatchObject({ presence: 1, point: { cause: expect.any(String) } })
  })
})

it('turns the head as soon as a key is pressed, but never straight back', () => {
  const current = inRally()
  const facingAfter = (...pending) =>
    instantOf({ previous: current, current, blend: 0.1, seconds: 0, pending }).facing
  expect(facingAfter()).toBe('left')
  expect(facingAfter('paddle-up', 'up', 'right')).toBe('up')
  expect(facingAfter('right')).toBe('left')
})
