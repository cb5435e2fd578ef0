import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { WIDTH } from './board'
import { frogger } from './frogger'
import { DANGER_AT } from './lanes'
import { hop, lane, play, position } from './testing/positions'

const car = (start) => ({ kind: 'car', start, length: 1.375 })
const log = (start, length = 4) => ({ kind: 'log', start, length })
const speeds = (fastest) =>
  fc
    .tuple(fc.integer({ min: 64, max: fastest * 4096 }), fc.constantFrom(-1, 1))
    .map(([size, sign]) => (sign * size) / 4096)

describe('the road', () => {
  it('kills a frog that jumps into a car, from any side', () => {
    const lanes = { 2: lane(0, car(11)) }
    expect(hop(position({ y: 1, lanes }), 'up').cause).toBe('vehicle')
    expect(hop(position({ y: 3, lanes }), 'down').cause).toBe('vehicle')
    expect(hop(position({ x: 10.5, y: 2, lanes }), 'right').cause).toBe('vehicle')
    expect(hop(position({ x: 13, y: 2, lanes }), 'left').cause).toBe('vehicle')
  })

  it('kills a sitting frog on the step that a car reaches it, at any speed', () => {
    fc.assert(
      fc.property(speeds(60), (speed) => {
        const start = position({ y: 1, lanes: { 1: lane(speed, car(speed > 0 ? 6.875 : 14.75)) } })
        const arrival = Math.floor(3 / Math.abs(speed)) + 1
        expect(play(start, Math.max(0, arrival - 2)).cause).toBeUndefined()
        expect(play(start, arrival).cause).toBe('vehicle')
      }),
    )
  })

  it('hits along the whole length of a lorry', () => {
    const lanes = { 1: lane(0, { kind: 'lorry', start: 10, length: 3 }) }
    for (let x = 10; x <= 13; x += 0.125)
      expect(hop(position({ x, lanes }), 'up').cause).toBe('vehicle')
  })

  it('spares a frog whose legs only brush a car', () => {
    const lanes = { 1: lane(0, car(11.8125), car(9.8125)) }
    expect(hop(position({ lanes }), 'up').cause).toBeUndefined()
  })

  it('takes one life however many cars pass over', () => {
    const lanes = { 1: lane(0.5, car(8), car(4), car(0)) }
    expect(play(position({ y: 1, lanes }), 80).state.lives).toBe(2)
  })

  it('has a snake that bites on the bank', () => {
    const lanes = { 6: lane(0.125, { kind: 'snake', start: 5, length: 2 }) }
    expect(play(position({ y: 6, lanes }), 60).cause).toBe('snake')
  })
})

describe('the river', () => {
  it('gives a frog in the water to the crocodiles', () => {
    const lanes = { 7: lane(0, log(12)) }
    expect(hop(position({ y: 6, lanes }), 'up').cause).toBe('water')
    expect(hop(position({ x: 12.5, y: 7, lanes }), 'left').cause).toBe('water')
  })

  it('lands a near miss firmly on the log', () => {
    const { state, cause } = hop(position({ y: 6, lanes: { 7: lane(0, log(11.75)) } }), 'up')
    expect(cause).toBeUndefined()
    expect(state.frog.x).toBeGreaterThan(12)
  })

  it('moves a frog with its log in every step, with no drift at all', () => {
    fc.assert(
      fc.property(speeds(0.125), fc.nat(100_000), (speed, clock) => {
        const start = 10 - speed * clock
        let state = position({ y: 8, clock, lanes: { 8: lane(speed, log(start)) } })
        for (let step = 0; step < 80; step++) {
          state = frogger.step(state, []).state
          expect(state.frog.x - (start + speed * state.clock)).toBe(1.5)
        }
      }),
    )
  })

  it('hops exactly one cell along a moving log', () => {
    fc.assert(
      fc.property(speeds(0.125), (speed) => {
        const { state } = hop(position({ y: 8, lanes: { 8: lane(speed, log(10)) } }), 'right')
        expect(state.frog.x - (10 + speed * state.clock)).toBe(2.5)
      }),
    )
  })

  it.each([
    [0.125, WIDTH],
    [-0.125, 0],
  ])('costs a life to ride off the edge at speed %d', (speed, x) => {
    const { all } = play(position({ y: 8, lanes: { 8: lane(speed, log(10)) } }), 100)
    expect(all('died')).toEqual([{ type: 'died', cause: 'edge', x, y: 8 }])
  })

  it('bears a frog on diving turtles to the end of their warning', () => {
    const turtles = { kind: 'turtles', start: 10, length: 3 }
    const on = (mover) => position({ y: 7, lanes: { 7: lane(0, mover) } })
    expect(play(on({ ...turtles, cycleStart: 0 }), DANGER_AT - 1).cause).toBeUndefined()
    expect(play(on({ ...turtles, cycleStart: 0 }), DANGER_AT).cause).toBe('water')
    expect(play(on(turtles), 1000).cause).toBeUndefined()
  })

  it.each([
    [1 / 4096, 13.5, 10.5],
    [-1 / 4096, 10.5, 13.5],
  ])('lets a frog ride a crocodile, but not in its open jaws', (speed, snout, tail) => {
    const lanes = { 9: lane(speed, { kind: 'crocodile', start: 10, length: 4, cycleStart: 0 }) }
    expect(play(position({ x: tail, y: 9, lanes }), 1000).cause).toBeUndefined()
    expect(play(position({ x: snout, y: 9, lanes }), DANGER_AT - 1).cause).toBeUndefined()
    expect(play(position({ x: snout, y: 9, lanes }), DANGER_AT).cause).toBe('crocodile')
  })
})
