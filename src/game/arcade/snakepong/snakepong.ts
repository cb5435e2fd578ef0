import { openDice, seedRandom, type RandomState } from '../../lib/random'
import type { ArcadeRules, Difficulty, RunSetup, Standing, Step } from '../rules'
import { serveBall } from './ball'
import { POINT_STEPS, POINTS_TO_WIN, SERVE_STEPS, STEPS_PER_SECOND } from './court'
import { moveByComputer, moveByKeys, newPaddle, PADDLE_INPUTS, type PaddleInput } from './paddle'
import { playRally } from './rally'
import { chooseFirstTurn, DIRECTIONS, NEW_SNAKE, queueTurn, type Direction } from './snake'
import type { Point, SnakepongEvent, SnakepongInput, SnakepongState } from './state'

export type { SnakepongEvent, SnakepongInput, SnakepongState }

type Progress = Step<SnakepongState, SnakepongEvent>
type LineUp = Omit<SnakepongState, 'difficulty' | 'twoPlayers' | 'points' | 'longestRally'>

const COINS_A_POINT = { easy: 8, medium: 12, hard: 16 } as const
const POINTS_FOR_A_WIN = 2

const isTurn = (input: SnakepongInput): input is Direction =>
  DIRECTIONS.some((direction) => direction === input)

/** Everything back in its place, with the next serve chosen. */
function lineUp(random: RandomState, difficulty: Difficulty, held: PaddleInput): LineUp {
  const dice = openDice(random)
  const ball = serveBall(difficulty, dice)
  const paddle = newPaddle(held, dice)
  return {
    random: dice.state(),
    phase: { name: 'serving' },
    stepsInPhase: 0,
    snake: NEW_SNAKE,
    paddle,
    ball,
    track: [],
    rally: { returns: 0, awaitsReturn: true, stepsSincePaddle: 0 },
  }
}

function start({ seed, difficulty, twoPlayers }: RunSetup): SnakepongState {
  return {
    difficulty,
    twoPlayers,
    points: { player: 0, paddle: 0 },
    longestRally: 0,
    ...lineUp(seedRandom(seed), difficulty, 'paddle-stop'),
  }
}

function awaitServe(state: SnakepongState, turns: readonly Direction[]): Progress {
  const waiting = { ...state, snake: turns.reduce(chooseFirstTurn, state.snake) }
  if (state.stepsInPhase < SERVE_STEPS) return { state: waiting, events: [] }
  return {
    state: { ...waiting, phase: { name: 'rally' }, stepsInPhase: 0 },
    events: [{ type: 'serve' }],
  }
}

function showPoint(state: SnakepongState, point: Point): Progress {
  if (state.stepsInPhase < POINT_STEPS) return { state, events: [] }
  if (state.points[point.to] === POINTS_TO_WIN) {
    return {
      state: { ...state, phase: { name: 'ended', point }, stepsInPhase: 0 },
      events: [{ type: 'end', winner: point.to }],
    }
  }
  const next = lineUp(state.random, state.difficulty, state.paddle.held)
  return { state: { ...state, ...next }, events: [] }
}

function step(before: SnakepongState, inputs: readonly SnakepongInput[]): Progress {
  const { phase, twoPlayers } = before
  if (phase.name === 'ended') return { state: before, events: [] }

  const turns = inputs.filter(isTurn)
  const keys = twoPlayers ? inputs.filter((input) => !isTurn(input)) : []
  const state = {
    ...before,
    stepsInPhase: before.stepsInPhase + 1,
    // Keys are followed through the pauses too, or one let go in a pause would stay down.
    paddle: { ...before.paddle, held: keys.at(-1) ?? before.paddle.held },
    track: [],
  }
  if (phase.name === 'serving') return awaitServe(state, turns)
  if (phase.name === 'point') return showPoint(state, phase.point)

  const paddle = twoPlayers
    ? moveByKeys(state.paddle, keys)
    : moveByComputer(state.paddle, state.ball, state.difficulty)
  return playRally({ ...state, paddle, snake: turns.reduce(queueTurn, state.snake) })
}

/** Points rank first, then the margin of a win, then the longest rally. */
function standing({ phase, points, longestRally, rally }: SnakepongState): Standing {
  const won = points.player === POINTS_TO_WIN
  const margin = won ? points.player - points.paddle : 0
  return {
    score: (points.player + margin) * 1000 + longestRally * 10,
    ...(phase.name === 'ended' && { ending: won ? 'won' : 'lost' }),
    figures: {
      playerPoints: points.player,
      paddlePoints: points.paddle,
      rally: rally.returns,
      longestRally,
    },
  }
}

export const snakepong: ArcadeRules<SnakepongState, SnakepongInput, SnakepongEvent> = {
  stepsPerSecond: STEPS_PER_SECOND,
  inputs: [...DIRECTIONS, ...PADDLE_INPUTS],
  start,
  step,
  standing,
  isDecided: ({ points }) => Math.max(points.player, points.paddle) === POINTS_TO_WIN,
  prize: ({ ending, figures: { playerPoints = 0 } }, difficulty) =>
    (playerPoints + (ending === 'won' ? POINTS_FOR_A_WIN : 0)) * COINS_A_POINT[difficulty],
}
