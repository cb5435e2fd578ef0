import { openDice } from '../../lib/random'
import { clamp } from '../../lib/clamp'
import type { Step } from '../rules'
import { paceAfter, roll } from './ball'
import { meetSnake } from './contact'
import { BALL_LIMITS, middleOf, STEPS_PER_SECOND } from './court'
import { between, same } from './geometry'
import { afterHit, hitBack } from './paddle'
import { crashOf, grow, slither, spineDuring, type Spine } from './snake'
import type { PointCause, SnakepongEvent, SnakepongState, Spot, Surface } from './state'

type Progress = Step<SnakepongState, SnakepongEvent>

/** In one slice the fastest ball closes on the snake by far less than the snake's thickness. */
const SLICES = 8

/** A ball kept from the paddle for this long is trapped. */
export const TRAPPED_STEPS = 15 * STEPS_PER_SECOND

function award({ state, events }: Progress, cause: PointCause, spot: Spot): Progress {
  const to = cause === 'past-paddle' ? 'player' : 'paddle'
  const point = { to, cause, ...spot } as const
  return {
    state: {
      ...state,
      phase: { name: 'point', point },
      stepsInPhase: 0,
      points: { ...state.points, [to]: state.points[to] + 1 },
    },
    events: [...events, { type: 'point', ...point }],
  }
}

/** A ball that rattles in a gap is reported once a step for each thing that it hits. */
function reportBounce({ state, events }: Progress, off: Surface, moment: number): Progress {
  if (events.some((event) => event.type === 'bounce' && event.off === off)) return { state, events }
  return { state, events: [...events, { type: 'bounce', off, at: state.ball.position, moment }] }
}

function rollOneSlice({ state, events }: Progress, moment: number): Progress {
  const ball = roll(state.ball, 1 / SLICES)
  const x = clamp(ball.position.x, BALL_LIMITS.left, BALL_LIMITS.right)
  const rolled = {
    state: { ...state, ball: { ...ball, position: { ...ball.position, x } } },
    events,
  }
  return same(ball.velocity, state.ball.velocity) ? rolled : reportBounce(rolled, 'wall', moment)
}

function countReturn({ state, events }: Progress): Progress {
  if (!state.rally.awaitsReturn || state.ball.velocity.x > 0) return { state, events }
  const returns = state.rally.returns + 1
  const snake = grow(state.snake)
  return {
    state: {
      ...state,
      snake,
      rally: { ...state.rally, returns, awaitsReturn: false },
      longestRally: Math.max(state.longestRally, returns),
    },
    events:
      snake.length > state.snake.length
        ? [...events, { type: 'grow', length: snake.length }]
        : events,
  }
}

function touchSnake(progress: Progress, spine: Spine, moment: number): Progress {
  const { state, events } = progress
  const pace = paceAfter(state.rally.returns - (state.rally.awaitsReturn ? 0 : 1), state.difficulty)
  const contact = meetSnake(state.ball, { spine, heading: state.snake.heading, pace })
  if (!contact) return progress
  if (!contact.ball) return award(progress, 'trapped-ball', { at: state.ball.position, moment })

  const moved = { state: { ...state, ball: contact.ball }, events }
  if (same(contact.ball.velocity, state.ball.velocity)) return moved
  return countReturn(reportBounce(moved, contact.part, moment))
}

function reachEnd(progress: Progress, moment: number): Progress {
  const { state, events } = progress
  const { position: at, velocity } = state.ball
  if (at.x === BALL_LIMITS.right && velocity.x > 0) {
    return award(progress, 'past-snake', { at, moment })
  }
  if (at.x > BALL_LIMITS.left || velocity.x > 0) return progress

  const { returns } = state.rally
  const ball = hitBack(state.paddle, state.ball, paceAfter(returns, state.difficulty))
  if (!ball) return award(progress, 'past-paddle', { at, moment })

  const dice = openDice(state.random)
  const paddle = afterHit(state.paddle, returns, dice)
  const rally = { returns, awaitsReturn: true, stepsSincePaddle: 0 }
  const hit = { ...state, ball, paddle, rally, random: dice.state() }
  return reportBounce({ state: hit, events }, 'paddle', moment)
}

/** One step of play: the snake moves a cell, and the ball flies beside it in thin slices. */
export function playRally(before: SnakepongState): Progress {
  const snake = slither(before.snake)
  const crash = crashOf(snake)
  if (crash) {
    const stopped = { ...before, snake: { ...before.snake, heading: snake.heading, turns: [] } }
    const at = middleOf(between(before.snake.cells[0], snake.cells[0], 0.5))
    return award({ state: stopped, events: [] }, crash, { at, moment: 0 })
  }
  if (before.rally.stepsSincePaddle >= TRAPPED_STEPS) {
    const spot = { at: before.ball.position, moment: 0 }
    return award({ state: before, events: [] }, 'trapped-ball', spot)
  }

  const rally = { ...before.rally, stepsSincePaddle: before.rally.stepsSincePaddle + 1 }
  const turned = snake.heading !== before.snake.heading
  let progress: Progress = {
    state: { ...before, snake, rally },
    events: turned ? [{ type: 'turn', heading: snake.heading }] : [],
  }
  const inPlay = (): boolean => progress.state.phase.name === 'rally'
  const track = [before.ball.position]
  for (let slice = 1; slice <= SLICES; slice++) {
    const moment = slice / SLICES
    if (inPlay()) {
      const spine = spineDuring(before.snake, snake, moment)
      progress = touchSnake(rollOneSlice(progress, moment), spine, moment)
    }
    if (inPlay()) progress = reachEnd(progress, moment)
    track.push(progress.state.ball.position)
  }
  return { state: { ...progress.state, track }, events: progress.events }
}
