import { frogger } from '@game/arcade/frogger/frogger'
import { leftEndNear } from '@game/arcade/frogger/lanes'
import { lane, play, position } from '@game/arcade/frogger/testing/positions'
import { describe, expect, it } from 'vitest'
import { instantOf } from './instant'

/** Four pictures of each step. */
function film(start, steps, press) {
  let current = start
  return Array.from({ length: steps }, (_, index) => {
    const previous = current
    current = frogger.step(previous, index === 0 && press ? [press] : []).state
    return [0, 0.25, 0.5, 0.75].map((blend) => instantOf({ previous, current, blend, seconds: 0 }))
  }).flat()
}

describe('the picture between two steps', () => {
  it('goes evenly through a hop', () => {
    const instants = film(position(), 9, 'up')
    instants.slice(0, 32).forEach(({ hop, frogRow }, index) => {
      expect([hop, frogRow]).toEqual([index / 32, index / 32])
    })
    expect(instants[32]).toMatchObject({ hop: null, frogRow: 1 })
  })

  it('keeps a frog on its spot of a log', () => {
    const log = { kind: 'log', start: 10, length: 4 }
    const river = lane(0.0625, log)
    for (const { frogX, clock } of film(position({ y: 8, lanes: { 8: river } }), 30)) {
      expect(frogX - leftEndNear(river, log, clock, frogX)).toBe(1.5)
    }
  })

  it('does not slide a new frog from where the last one ended', () => {
    const { state } = play(position({ x: 3.5, y: 11 }), 8, { 0: ['up'] })
    const places = film(state, 40).map(({ frogX, frogRow }) => `${frogX} ${frogRow}`)
    expect([...new Set(places)]).toEqual(['3.5 12', '11.5 0'])
  })

  it('changes the lanes out of sight, and shows them fully whenever a frog is in play', () => {
    const instants = film(position({ y: 11, pads: [true, true, false, true, true] }), 200, 'up')
    expect(instants.find(({ state }) => state.level === 2)).toMatchObject({ presence: 0, clock: 0 })
    const inPlay = instants.filter(({ state }) => state.phase === 'crossing')
    expect(new Set(inPlay.map(({ presence }) => presence))).toEqual(new Set([1]))
  })
})
