import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { DIFFICULTIES } from '../rules'
import { inPairs } from '../testing/runs'
import { isFaceUp, matchMania, WRONG_PAIR_STEPS } from './match-mania'

const start = (difficulty = 'easy', seed = 1) =>
  matchMania.start({ seed, difficulty, twoPlayers: false })
const board = { ...start(), symbols: [0, 0, 1, 1, 2, 2, 3, 3] }

const click = (state, ...tiles) =>
  tiles.reduce((before, tile) => matchMania.step(before, [String(tile)]).state, state)
const wait = (state, steps) =>
  Array.from({ length: steps }).reduce((before) => matchMania.step(before, []).state, state)
const faceUp = (state) => [...state.symbols.keys()].filter((tile) => isFaceUp(state, tile))

describe('the board', () => {
  it.each([
    ['easy', 8],
    ['medium', 16],
    ['hard', 24],
  ])('on %s has %i hidden tiles, with each symbol on exactly two', (difficulty, tiles) => {
    const state = start(difficulty)
    expect(faceUp(state)).toEqual([])
    expect(state.symbols.toSorted((a, b) => a - b)).toEqual(
      Array.from({ length: tiles }, (_, tile) => tile >> 1),
    )
  })

  it('is dealt by the seed', () => {
    expect(start('hard', 5)).toEqual(start('hard', 5))
    expect(start('hard', 5).symbols).not.toEqual(start('hard', 6).symbols)
  })
})

describe('turning tiles', () => {
  it('leaves a pair up', () => {
    expect(faceUp(wait(click(board, 0, 1), 2 * WRONG_PAIR_STEPS))).toEqual([0, 1])
  })

  it('turns a wrong pair back after a moment', () => {
    const wrong = click(board, 0, 2)
    expect(faceUp(wait(wrong, WRONG_PAIR_STEPS - 1))).toEqual([0, 2])
    expect(faceUp(wait(wrong, WRONG_PAIR_STEPS))).toEqual([])
  })

  it('takes a third quick click as the next move, and leaves only that tile up', () => {
    const third = click(board, 0, 2, 4)
    expect(third.moves).toBe(3)
    expect(faceUp(wait(third, 2 * WRONG_PAIR_STEPS))).toEqual([4])
    expect(matchMania.step(board, ['0', '2', '4']).state).toEqual(third)
  })

  it('never matches a tile with itself', () => {
    expect(click(board, 0, 0)).toEqual(click(board, 0))
    expect(matchMania.step(board, ['0', '0']).events).toEqual([{ type: 'first', tile: 0 }])
  })

  it('does nothing for a tile that is face up or off the board', () => {
    expect(click(board, 0, 1, 1, 8, 23)).toEqual(click(board, 0, 1))
    expect(click(board, 0, 2, 2)).toEqual(wait(click(board, 0, 2), 1))
  })
})

describe('accuracy', () => {
  it('is matched tiles over moves during a game', () => {
    expect(matchMania.standing(board).figures).toMatchObject({ moves: 0, accuracy: 0 })
    expect(matchMania.standing(click(board, 0, 1, 2, 4)).figures.accuracy).toBe(50)
  })

  it('is 66.67% for 8 tiles in 12 moves', () => {
    expect(matchMania.standing(click(board, 4, 6, 5, 7, 0, 1, 2, 3, 4, 5, 6, 7))).toEqual({
      score: 6667,
      ending: 'won',
      figures: { moves: 12, accuracy: 66.67, pairsFound: 4, pairs: 4 },
    })
  })
})

it('shows true pairs and at most two other tiles, and can be finished, whatever is clicked', () => {
  const steps = fc.array(fc.array(fc.constantFrom(...matchMania.inputs), { maxLength: 4 }))
  fc.assert(
    fc.property(fc.constantFrom(...DIFFICULTIES), fc.nat(), steps, (difficulty, seed, clicks) => {
      let state = start(difficulty, seed)
      for (const inputs of clicks) {
        state = matchMania.step(state, inputs).state
        const found = state.matched.map((tile) => state.symbols[tile])
        expect(new Set(state.matched).size).toBe(2 * new Set(found).size)
        expect(faceUp(state).length - state.matched.length).toBeLessThanOrEqual(2)
      }
      const settled = wait(state, WRONG_PAIR_STEPS)
      const partner = settled.turned.flatMap((first) =>
        inPairs(settled).filter((tile) => settled.symbols[tile] === settled.symbols[first]),
      )
      const finished = click(settled, ...partner, ...inPairs(settled))
      expect(matchMania.standing(finished).ending).toBe('won')
    }),
  )
})
