import { openDice, seedRandom, shuffled } from '../../lib/random'
import type { ArcadeRules, Difficulty, RunSetup, Standing, Step } from '../rules'

export const GRIDS: Readonly<Record<Difficulty, { rows: number; columns: number }>> = {
  easy: { rows: 2, columns: 4 },
  medium: { rows: 4, columns: 4 },
  hard: { rows: 4, columns: 6 },
}

const STEPS_PER_SECOND = 60
export const WRONG_PAIR_STEPS = 66
/** For a game without a wrong move. */
const MOST_COINS = { easy: 6, medium: 24, hard: 60 } as const

/** A tile's place on the board, counted from 0 in reading order. */
export type MatchManiaInput = `${number}`

export interface MatchManiaState {
  /** By place. Each symbol, numbered from 0, is on exactly two tiles. */
  readonly symbols: readonly number[]
  readonly matched: readonly number[]
  /** Face up and not matched: the first of a pair, or both of a wrong one. */
  readonly turned: readonly number[]
  /** Until a wrong pair turns back. */
  readonly stepsLeft: number
  readonly moves: number
}

export interface MatchManiaEvent {
  readonly type: 'first' | 'match' | 'miss'
  readonly tile: number
}

type Progress = Step<MatchManiaState, MatchManiaEvent>

const tilesOn = (difficulty: Difficulty): number =>
  GRIDS[difficulty].rows * GRIDS[difficulty].columns

export const isFaceUp = ({ matched, turned }: MatchManiaState, tile: number): boolean =>
  matched.includes(tile) || turned.includes(tile)

function start({ seed, difficulty }: RunSetup): MatchManiaState {
  const pairs = Array.from({ length: tilesOn(difficulty) }, (_, tile) => Math.floor(tile / 2))
  const symbols = shuffled(pairs, openDice(seedRandom(seed)))
  return { symbols, matched: [], turned: [], stepsLeft: 0, moves: 0 }
}

function turnUp({ state, events }: Progress, tile: number): Progress {
  const { symbols, matched, turned } = state
  if (tile >= symbols.length || isFaceUp(state, tile)) return { state, events }

  const move = (type: MatchManiaEvent['type'], change: Partial<MatchManiaState>): Progress => ({
    state: { ...state, moves: state.moves + 1, stepsLeft: 0, ...change },
    events: [...events, { type, tile }],
  })
  const first = turned.length === 1 ? turned[0] : undefined
  if (first === undefined) return move('first', { turned: [tile] })
  return symbols[first] === symbols[tile]
    ? move('match', { turned: [], matched: [...matched, first, tile] })
    : move('miss', { turned: [first, tile], stepsLeft: WRONG_PAIR_STEPS })
}

function showWrongPair(state: MatchManiaState): MatchManiaState {
  if (state.stepsLeft === 0) return state
  const stepsLeft = state.stepsLeft - 1
  return { ...state, stepsLeft, turned: stepsLeft > 0 ? state.turned : [] }
}

/** The score is the accuracy in hundredths of a percent. */
function standing({ symbols, matched, moves }: MatchManiaState): Standing {
  const score = moves === 0 ? 0 : Math.round((10_000 * matched.length) / moves)
  return {
    score,
    ...(matched.length === symbols.length && { ending: 'won' }),
    figures: {
      moves,
      accuracy: score / 100,
      pairsFound: matched.length / 2,
      pairs: symbols.length / 2,
    },
  }
}

export const matchMania: ArcadeRules<MatchManiaState, MatchManiaInput, MatchManiaEvent> = {
  stepsPerSecond: STEPS_PER_SECOND,
  inputs: Array.from({ length: tilesOn('hard') }, (_, tile) => `${tile}` as const),
  start,
  step: (state, inputs) =>
    inputs.map(Number).reduce(turnUp, { state: showWrongPair(state), events: [] }),
  standing,
  prize: ({ figures: { accuracy = 0 } }, difficulty) =>
    Math.floor((MOST_COINS[difficulty] * accuracy) / 100),
  isAtRest: ({ stepsLeft }) => stepsLeft === 0,
}
