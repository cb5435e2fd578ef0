import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { COURT, SERVE_STEPS } from './court'
import { DIRECTIONS, grow, NEW_SNAKE } from './snake'
import { inRally, ofType, play, snakeAt, start, wait } from './testing/positions'

const head = ({ state }) => state.snake.cells[0]

describe('steering', () => {
  it('moves forward by itself, a cell a step', () => {
    expect(head(wait(inRally(), 3))).toEqual({ x: 21, y: 7 })
  })

  it('turns in the step that the key arrives', () => {
    const turned = play(inRally(), ['up'])
    expect(head(turned)).toEqual({ x: 24, y: 6 })
    expect(turned.events).toEqual([{ type: 'turn', heading: 'up' }])
  })

  it('ignores turning straight back, at no cost', () => {
    expect(play(inRally(), ['right'])).toEqual(wait(inRally(), 1))
  })

  it('makes two quick turns one after the other', () => {
    expect(head(play(inRally(), ['up', 'right']))).toEqual({ x: 24, y: 6 })
    expect(head(play(inRally(), ['up', 'right'], []))).toEqual({ x: 25, y: 6 })
  })

  it('gives no place in the queue to a repeated key', () => {
    expect(head(play(inRally(), ['left', 'up', 'up', 'right'], []))).toEqual({ x: 25, y: 6 })
  })

  it('never reverses into itself, whatever is pressed', () => {
    const keys = fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 5 })
    fc.assert(
      fc.property(fc.array(keys, { maxLength: 5 }), (steps) => {
        expect(ofType(play(inRally(), ...steps).events, 'point')).toEqual([])
      }),
    )
  })

  it('sets off by the last key pressed before the serve', () => {
    const chosen = play(start(), ['up'], ['down']).state
    expect(head(wait(chosen, SERVE_STEPS - 1))).toEqual({ x: 24, y: 8 })
  })
})

describe('crashing', () => {
  const right = COURT.width - 1
  const bottom = COURT.height - 1

  it.each([
    snakeAt('up', [20, 0], [20, 1]),
    snakeAt('down', [20, bottom], [20, bottom - 1]),
    snakeAt('left', [0, 12], [1, 12]),
    snakeAt('right', [right, 7], [right - 1, 7]),
  ])('into the wall going $heading is the paddle’s point', (snake) => {
    const { state, events } = wait(inRally({ snake }), 1)
    expect(events).toMatchObject([{ type: 'point', to: 'paddle', cause: 'hit-wall' }])
    expect(state.snake.cells).toEqual(snake.cells)
  })

  it('into itself is the paddle’s point', () => {
    const snake = snakeAt('left', [20, 5], [21, 5], [21, 6], [20, 6], [19, 6])
    expect(play(inRally({ snake }), ['down']).events).toMatchObject([
      { type: 'point', to: 'paddle', cause: 'hit-itself' },
    ])
  })

  it('does not happen in the cell that the tail is leaving', () => {
    const snake = snakeAt('left', [20, 5], [21, 5], [21, 6], [20, 6])
    expect(play(inRally({ snake }), ['down']).state.phase.name).toBe('rally')
  })
})

it('stops growing at twelve cells', () => {
  expect(Array.from({ length: 20 }).reduce(grow, NEW_SNAKE).length).toBe(12)
})
