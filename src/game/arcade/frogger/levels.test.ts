import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { DIFFICULTIES } from '../rules'
import { PAD_ROW, WIDTH } from './board'
import { frogger, startAtLevel } from './frogger'
import { LAST_LEVEL, LOG_LENGTHS } from './levels'
import { play, setup } from './testing/positions'

const starts = fc
  .tuple(fc.nat(), fc.constantFrom(...DIFFICULTIES), fc.integer({ min: 1, max: LAST_LEVEL }))
  .map(([seed, difficulty, level]) => startAtLevel(setup(seed, difficulty), level))
const presses = fc.array(fc.constantFrom('up', 'up', ...frogger.inputs), { maxLength: 3 })
const logs = fc.dictionary(fc.nat(599).map(String), presses, { minKeys: 40, maxKeys: 120 })
const moversOf = (state) => state.lanes.flatMap((lane) => lane?.movers ?? [])

describe('levels', () => {
  it.each(DIFFICULTIES)('gets faster in every lane with every level on %s', (difficulty) => {
    for (let level = 1; level < LAST_LEVEL; level++) {
      const next = startAtLevel(setup(1, difficulty), level + 1)
      startAtLevel(setup(1, difficulty), level).lanes.forEach((lane, row) => {
        if (lane) expect(next.lanes[row].speed / lane.speed).toBeGreaterThan(1)
      })
    }
  })

  it('adds diving turtles, crocodiles and a snake one level at a time', () => {
    const dangersOn = (level) => {
      const movers = moversOf(startAtLevel(setup(), level))
      const dangers = movers.filter((mover) => 'cycleStart' in mover || mover.kind === 'snake')
      return [...new Set(dangers.map(({ kind }) => kind))].sort().join()
    }
    expect([1, 2, 3, 4].map(dangersOn)).toEqual([
      '',
      'turtles',
      'crocodile,turtles',
      'crocodile,snake,turtles',
    ])
  })

  it('sends flies and crocodiles to free pads only, and not on the first level', () => {
    const visitsOn = (level) => {
      const pads = [true, true, true, false, true]
      let state = { ...startAtLevel(setup(), level), pads, lives: 9 }
      const visits = new Set()
      for (let second = 0; second < 200; second++) {
        state = play(state, 60).state
        visits.add(state.visitor ? `${state.visitor.kind} ${state.visitor.pad}` : 'nobody')
      }
      return [...visits].sort()
    }
    expect(visitsOn(1)).toEqual(['nobody'])
    expect(visitsOn(3)).toEqual(['crocodile 3', 'fly 3', 'nobody'])
  })

  it('leaves a gap after every mover, and turns each loop out of sight', () => {
    fc.assert(
      fc.property(starts, ({ lanes }) => {
        for (const { movers, loop } of lanes.filter(Boolean)) {
          movers.forEach(({ start, length }, index) => {
            const nextStart = movers[index + 1]?.start ?? movers[0].start + loop
            expect(nextStart - start - length).toBeGreaterThan(1)
            expect(loop).toBeGreaterThan(WIDTH + length)
          })
        }
      }),
    )
  })

  it('cuts logs only to lengths that can be drawn', () => {
    fc.assert(
      fc.property(starts, (state) =>
        moversOf(state)
          .filter(({ kind }) => kind === 'log')
          .every(({ length }) => length >= LOG_LENGTHS.shortest && length <= LOG_LENGTHS.longest),
      ),
    )
  })
})

describe('any run', () => {
  it('is decided by its seed and its inputs', () => {
    fc.assert(
      fc.property(fc.nat(), logs, (seed, log) => {
        const run = () => play(frogger.start(setup(seed)), 600, log)
        const [first, second] = [run(), run()]
        expect([second.state, second.events]).toEqual([first.state, first.events])
      }),
    )
    expect(frogger.start(setup(1)).lanes).not.toEqual(frogger.start(setup(2)).lanes)
  })

  it('goes the same way when saved as JSON and loaded, and never changes a state', () => {
    fc.assert(
      fc.property(starts, logs, (start, log) => {
        let loaded = start
        for (let index = 0; index < 600; index++) {
          const saved = JSON.stringify(loaded)
          const before = JSON.parse(saved)
          loaded = frogger.step(before, log[index] ?? []).state
          expect(JSON.stringify(before)).toBe(saved)
        }
        expect(loaded).toEqual(play(start, 600, log).state)
      }),
      { numRuns: 10 },
    )
  })

  it('keeps the frog on the field and accounts for every life and point', () => {
    fc.assert(
      fc.property(starts, logs, fc.nat(WIDTH - 1), fc.constantFrom(0, 6), (start, log, x, y) => {
        let state = { ...start, frog: { ...start.frog, x: x + 0.5, y } }
        let [lives, score] = [3, 0]
        for (let index = 0; index < 600; index++) {
          const step = frogger.step(state, log[index] ?? [])
          state = step.state
          lives -= step.events.filter(({ type }) => type === 'died').length
          score += step.events.reduce((total, { points = 0 }) => total + points, 0)
          const { frog } = state
          if (frog.x < 0 || frog.x > WIDTH || frog.y < 0 || frog.y > PAD_ROW) return false
        }
        return state.lives === lives && state.score === score
      }),
    )
  })
})
