import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { REACH } from './contact'
import { BALL_LIMITS } from './court'
import { distance, nearestOnLine } from './geometry'
import { TRAPPED_STEPS } from './rally'
import { crashOf, DIRECTIONS, queueTurn, slither, spineDuring } from './snake'
import { snakepong } from './snakepong'
import { ballAt, inRally, ofType, play, snakeAt, wait } from './testing/positions'

const upright = snakeAt('up', [20, 5], [20, 6], [20, 7], [20, 8], [20, 9], [20, 10])
const lying = snakeAt('left', [18, 7], [19, 7], [20, 7], [21, 7], [22, 7], [23, 7])

describe('the ball', () => {
  it.each([
    ['top', ballAt([5, 0.6], [1, -0.5])],
    ['bottom', ballAt([5, 14.4], [1, 0.5])],
  ])('bounces off the %s wall', (_, ball) => {
    const { state, events } = wait(inRally({ ball }), 1)
    expect(state.ball.velocity).toEqual({ x: 1, y: -ball.velocity.y })
    expect(events).toMatchObject([{ type: 'bounce', off: 'wall' }])
  })

  it('scores for the player at the left wall', () => {
    const { state, events } = wait(inRally({ ball: ballAt([1, 1], [-1, 0.5]) }), 1)
    expect(events).toMatchObject([{ type: 'point', to: 'player', cause: 'past-paddle' }])
    expect(state.points).toEqual({ player: 1, paddle: 0 })
  })

  it('scores for the paddle at the right wall', () => {
    const { state, events } = wait(inRally({ ball: ballAt([29, 2], [1, 0.5]) }), 1)
    expect(events).toMatchObject([{ type: 'point', to: 'paddle', cause: 'past-snake' }])
    expect(state.points).toEqual({ player: 0, paddle: 1 })
  })
})

describe('a return', () => {
  it('off the body mirrors the ball and grows the snake', () => {
    const { state, events } = wait(inRally({ snake: upright, ball: ballAt([19, 7], [1, 0.5]) }), 2)
    expect(state.ball).toMatchObject({ velocity: { x: -1, y: 0.5 }, bent: false })
    expect(events).toMatchObject([{ off: 'body' }, { type: 'grow', length: 7 }])
    expect(state.snake.cells).toHaveLength(7)
    expect(state.longestRally).toBe(1)
  })

  it('off a snake that lies along the court still goes to the paddle', () => {
    const { state } = wait(inRally({ snake: lying, ball: ballAt([20, 6.4], [1, 0.5]) }), 1)
    expect(state.ball.velocity).toEqual({ x: -1, y: -0.5 })
  })

  it('off the head bends the ball the way that the head moves', () => {
    const { state, events } = wait(
      inRally({ snake: upright, ball: ballAt([19, 4.5], [1, 0.5]) }),
      1,
    )
    expect(events[0]).toMatchObject({ type: 'bounce', off: 'head' })
    expect(state.ball.bent).toBe(true)
    expect(state.ball.velocity.y).toBeLessThan(state.ball.velocity.x)
  })

  it('head on is fast and flat', () => {
    const { state } = wait(inRally({ snake: lying, ball: ballAt([16.5, 7.2], [1, 0.5]) }), 1)
    expect(state.ball.velocity.x).toBeLessThan(-1.2)
    expect(Math.abs(state.ball.velocity.y)).toBeLessThan(0.5)
  })

  it('counts once, however often the snake touches that ball', () => {
    const rally = { returns: 1, awaitsReturn: false, stepsSincePaddle: 9 }
    const { state } = wait(inRally({ snake: upright, ball: ballAt([19, 7], [1, 0.5]), rally }), 1)
    expect(state.rally.returns).toBe(1)
    expect(state.snake.length).toBe(6)
  })
})

describe('the ball and the snake', () => {
  it('part at the outside of a corner', () => {
    const snake = snakeAt('right', [23, 5], [22, 5], [21, 5], [20, 5], [20, 6], [20, 7], [20, 8])
    const { state } = wait(inRally({ snake, ball: ballAt([19.5, 4.5], [1, 1]) }), 1)
    expect(state.ball.velocity).toEqual({ x: -1, y: -1 })
  })

  it('part at the inside of a corner', () => {
    const snake = snakeAt('left', [18, 5], [19, 5], [20, 5], [20, 6], [20, 7], [20, 8], [20, 9])
    const { state } = wait(inRally({ snake, ball: ballAt([19, 7], [1, -1]) }), 1)
    expect(state.ball.velocity).toEqual({ x: -1, y: 1 })
  })

  it('part when the head pins the ball to a wall', () => {
    const snake = snakeAt('up', [20, 1], [20, 2], [20, 3], [20, 4])
    const { state } = wait(inRally({ snake, ball: ballAt([20.3, 0.5], [0.8, -0.4]) }), 1)
    expect(state.phase.name).toBe('rally')
    expect(distance(state.ball.position, { x: 20.5, y: 0.5 })).toBeGreaterThanOrEqual(REACH)
  })

  it('end the rally when the snake leaves the ball no room', () => {
    const snake = snakeAt('up', [0, 1], [0, 2], [1, 2], [1, 1], [1, 0], [2, 0], [3, 0])
    const boxedIn = inRally({ snake, ball: ballAt([0.5, 0.5], [0.01, 0.01]) })
    expect(wait(boxedIn, 1).events.at(-1)).toMatchObject({ to: 'paddle', cause: 'trapped-ball' })
  })

  it('end the rally when the ball is kept from the paddle', () => {
    const rally = { returns: 1, awaitsReturn: false, stepsSincePaddle: TRAPPED_STEPS - 1 }
    expect(wait(inRally({ rally }), 1).events).toEqual([])
    expect(wait(inRally({ rally }), 2).events).toMatchObject([{ cause: 'trapped-ball' }])
  })

  it('never overlap or cross, at any speed, however the snake coils', () => {
    const within = (limit) => fc.integer({ min: -100, max: 100 }).map((n) => (n * limit) / 100)
    const speed = fc
      .tuple(fc.integer({ min: 40, max: 230 }), fc.constantFrom(-0.01, 0.01))
      .map(([size, sign]) => size * sign)
    const turns = fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 20, maxLength: 20 })
    let touches = 0

    const staysClear = (row, route, offset, velocity) => {
      let snake = { ...snakeAt('left', [15, row], [16, row]), length: 12 }
      for (const turn of route.slice(0, 14)) {
        const next = slither(queueTurn(snake, turn))
        if (!crashOf(next)) snake = next
      }
      const position = { x: snake.cells[0].x + offset[0], y: snake.cells[0].y + offset[1] }
      const gap = (spine, at) => distance(at, nearestOnLine(spine, at))
      fc.pre(position.y >= BALL_LIMITS.top && position.y <= BALL_LIMITS.bottom)
      fc.pre(gap(spineDuring(snake, slither(snake), 0), position) >= REACH)

      let state = inRally({ snake, ball: ballAt([position.x, position.y], velocity) })
      for (const turn of route.slice(14)) {
        const { state: next, events } = snakepong.step(state, [turn])
        if (next.phase.name !== 'rally') return
        touches += ofType(events, 'bounce').filter(({ off }) => off !== 'wall').length
        next.track.slice(1).forEach((at, slice) => {
          const spine = spineDuring(state.snake, next.snake, (slice + 1) / (next.track.length - 1))
          expect(gap(spine, at)).toBeGreaterThanOrEqual(REACH)
          // To reach the far side, the ball would have to jump the width of both.
          expect(distance(at, next.track[slice])).toBeLessThan(2 * REACH - 0.25)
        })
        state = next
      }
    }
    fc.assert(
      fc.property(
        fc.constantFrom(0, 1, 7, 14),
        turns,
        fc.tuple(within(3), within(3)),
        fc.tuple(speed, speed),
        staysClear,
      ),
      { numRuns: 1500 },
    )
    expect(touches).toBeGreaterThan(300)
  })

  it('part when the snake turns onto a ball that was passing', () => {
    const { state, events } = play(
      inRally({ snake: lying, ball: ballAt([17.6, 6.2], [0.8, -0.3]) }),
      ['up'],
    )
    expect(ofType(events, 'bounce')).toMatchObject([{ off: 'head' }])
    expect(state.ball.velocity.x).toBeLessThan(0)
  })
})
