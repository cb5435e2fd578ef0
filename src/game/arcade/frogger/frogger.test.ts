import { describe, expect, it } from 'vitest'
import { PAD_XS, WIDTH } from './board'
import { NEW_FROG } from './frog'
import { frogger } from './frogger'
import { LAST_LEVEL } from './levels'
import { BREAK_STEPS, STEPS_PER_FROG } from './phases'
import { hop, play, position, setup } from './testing/positions'
import { SURFACING_STEPS } from './visitors'

const belowPad = (pad, rest) => position({ x: PAD_XS[pad], y: 11, ...rest })
const FOUR_TAKEN = [false, true, true, true, true]

describe('hopping', () => {
  it.each([
    ['up', 11.5, 4],
    ['down', 11.5, 2],
    ['left', 10.5, 3],
    ['right', 12.5, 3],
  ])('goes one cell %s', (direction, x, y) => {
    expect(hop(position({ y: 3 }), direction).state.frog).toEqual({
      x,
      y,
      facing: direction,
      hop: null,
    })
  })

  it('shows a press in the very next step', () => {
    const { state, events } = frogger.step(position(), ['up'])
    expect(state.frog.y).toBeGreaterThan(0)
    expect(events).toEqual([{ type: 'hop', direction: 'up', x: 11.5, y: 0 }])
  })

  it('buffers one press during a hop, and no more', () => {
    const { state } = play(position(), 60, { 0: ['up'], 2: ['left'], 4: ['up'] })
    expect(state.frog).toMatchObject({ x: 10.5, y: 1 })
  })

  it('makes two hops of two presses in one step', () => {
    expect(play(position(), 16, { 0: ['up', 'right'] }).state.frog).toMatchObject({ x: 12.5, y: 1 })
  })

  it.each([
    ['down', 11.5],
    ['left', 0.5],
    ['right', WIDTH - 0.5],
  ])('only turns %s at the edge of the field', (direction, x) => {
    const { state, events } = hop(position({ x }), direction)
    expect(state.frog).toEqual({ x, y: 0, facing: direction, hop: null })
    expect(events).toEqual([])
  })

  it('pays 10 for a row only once a frog', () => {
    const presses = { 0: ['up'], 10: ['down'], 20: ['up'], 30: ['up'] }
    const { state, all } = play(position(), 40, presses)
    expect(all('land').map(({ points }) => points)).toEqual([10, 0, 0, 10])
    expect(state.score).toBe(20)
  })
})

describe('the pads', () => {
  it('pays 50 and 10 for each half second left', () => {
    const { state, all } = hop(belowPad(1, { stepsLeft: 8 + 10.75 * 60 }), 'up')
    expect(all('pad')).toEqual([{ type: 'pad', pad: 1, points: 260 }])
    expect(frogger.standing(state)).toMatchObject({ score: 260, figures: { pads: 1 } })
  })

  it('draws a near miss to the middle of the pad', () => {
    const { state } = hop(belowPad(0, { x: PAD_XS[0] + 0.875 }), 'up')
    expect(state).toMatchObject({ phase: 'home', frog: { x: PAD_XS[0] } })
  })

  it('costs a life at the bank between pads, and on a taken pad', () => {
    expect(hop(belowPad(0, { x: PAD_XS[0] + 1 }), 'up').cause).toBe('bank')
    const taken = hop(belowPad(1, { pads: FOUR_TAKEN }), 'up')
    expect(taken.cause).toBe('taken-pad')
    expect(taken.state).toMatchObject({ lives: 2, pads: FOUR_TAKEN, score: 0 })
  })

  it('sends out a fresh frog with the same lives, and forgets presses made meanwhile', () => {
    const presses = { 0: ['up'], 4: ['up'], 12: ['up'] }
    const { state } = play(belowPad(0, { lives: 2 }), 8 + BREAK_STEPS.home + 1, presses)
    expect(state).toMatchObject({ lives: 2, frog: NEW_FROG, stepsLeft: STEPS_PER_FROG - 1 })
  })

  it('pays 200 for a fly on that pad only', () => {
    const visitor = { kind: 'fly', pad: 2, arrivedAt: 0 }
    const caught = hop(belowPad(2, { visitor }), 'up')
    const missed = hop(belowPad(3, { visitor }), 'up')
    expect(caught.all('fly')).toEqual([{ type: 'fly', pad: 2, points: 200 }])
    expect(caught.state.score - missed.state.score).toBe(200)
    expect([caught.state.visitor, missed.state.visitor]).toEqual([null, visitor])
  })

  it('loses a frog to a crocodile only once it has surfaced', () => {
    const visitor = { kind: 'crocodile', pad: 2, arrivedAt: 0 }
    const arrivingAt = (clock) => hop(belowPad(2, { visitor, clock: clock - 8 }), 'up')
    expect(arrivingAt(SURFACING_STEPS - 1).state).toMatchObject({ phase: 'home', visitor: null })
    expect(arrivingAt(SURFACING_STEPS).cause).toBe('crocodile')
  })

  it('pays 1,000 for all five and starts the next level with the same lives', () => {
    const steps = 8 + BREAK_STEPS.cleared + BREAK_STEPS['new-level']
    const start = belowPad(0, { pads: FOUR_TAKEN, lives: 2, stepsLeft: 10 })
    const { state, all } = play(start, steps, { 0: ['up'] })
    expect(all('level')).toEqual([{ type: 'level', level: 1, points: 1000 }])
    expect(state.phase).toBe('crossing')
    expect(frogger.standing(state)).toEqual({
      score: 1050,
      figures: { lives: 2, level: 2, secondsLeft: 30, pads: 0 },
    })
  })

  it('is won by clearing the last level', () => {
    const { state } = play(belowPad(0, { pads: FOUR_TAKEN, level: LAST_LEVEL }), 200, { 0: ['up'] })
    expect(frogger.standing(state)).toMatchObject({ ending: 'won', figures: { level: LAST_LEVEL } })
  })

  it('is decided by the last pad of the last level, and of no other', () => {
    const cleared = (level) => hop(belowPad(0, { pads: FOUR_TAKEN, level }), 'up').state
    expect([LAST_LEVEL - 1, LAST_LEVEL].map(cleared).map(frogger.isDecided)).toEqual([false, true])
  })
})

describe('time and lives', () => {
  it('counts down the last five seconds, then takes one life', () => {
    const { state, all, cause } = play(position(), 30 * 60)
    expect(all('time-low').map(({ secondsLeft }) => secondsLeft)).toEqual([5, 4, 3, 2, 1])
    expect([cause, state.lives]).toEqual(['time', 2])
  })

  it('counts a pad reached on the last step', () => {
    expect(hop(belowPad(0, { stepsLeft: 8 }), 'up').state).toMatchObject({ lives: 3, score: 50 })
  })

  it.each(['easy', 'medium', 'hard'])('ends a run without a press on %s', (difficulty) => {
    const { state, all } = play(frogger.start(setup(7, difficulty)), 100 * 60)
    expect(all('died')).toHaveLength(3)
    expect(frogger.standing(state)).toMatchObject({ ending: 'over', score: 0 })
    expect(frogger.step(state, ['up'])).toEqual({ state, events: [] })
  })

  it('cannot last 200,000 steps', () => {
    const frogs = LAST_LEVEL * PAD_XS.length + frogger.start(setup()).lives
    const longestBreak = BREAK_STEPS.cleared + BREAK_STEPS['new-level']
    const breaks = (frogs - LAST_LEVEL) * BREAK_STEPS.died + LAST_LEVEL * longestBreak
    expect(frogs * STEPS_PER_FROG + breaks).toBeLessThan(200_000)
  })
})
