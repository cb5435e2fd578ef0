import { clamp } from '@game/lib/clamp'
import type { Ball } from '@game/arcade/snakepong/ball'
import {
  BALL_RADIUS,
  COURT,
  middleOf,
  POINT_STEPS,
  POINTS_TO_WIN,
  SERVE_STEPS,
  STEPS_PER_SECOND,
} from '@game/arcade/snakepong/court'
import { between, type Vector } from '@game/arcade/snakepong/geometry'
import { PADDLE_LENGTH } from '@game/arcade/snakepong/paddle'
import {
  chooseFirstTurn,
  DIRECTIONS,
  queueTurn,
  spineDuring,
  type Direction,
} from '@game/arcade/snakepong/snake'
import type { Point, SnakepongState } from '@game/arcade/snakepong/state'
import { arch, easeInOut, easeOut, overshoot, span } from '@renderer/ui/motion/easing'
import type { Frame } from '@game/arcade/loop'
import { LANES } from './layout'

/** Where everything is at one instant, between two steps of the rules. */
export interface Instant {
  readonly state: SnakepongState
  /** From the snake's head to its tail. */
  readonly spine: readonly Vector[]
  /** The way that the head looks. A turn shows here at once, before the step that makes it. */
  readonly facing: Direction
  readonly ball: Vector
  /** How high the ball is above the ground. */
  readonly hop: number
  readonly paddle: { readonly y: number; readonly length: number; readonly speed: number }
  /** The size of the snake and the ball, which shrink away after a point and spring back. */
  readonly presence: number
  /** The point being shown, with the seconds since it was scored. */
  readonly point?: Point & { readonly age: number }
  /** How far the wait for a serve has gone, from 0 to 1. */
  readonly serve?: number
}

const CHANGEOVER_STEPS = 2.5
const SECONDS_TO_NET = 0.55

export const isGoal = ({ cause }: Point): boolean =>
  cause === 'past-paddle' || cause === 'past-snake'

function ballOnTrack({ track, ball }: SnakepongState, blend: number): Vector {
  const along = blend * (track.length - 1)
  const from = track[Math.floor(along)] ?? ball.position
  return between(from, track[Math.ceil(along)] ?? from, along % 1)
}

/** The rules stop the ball at the end of the court. The picture lets it hop on into the net. */
function intoNet({ position, velocity }: Ball, age: number): Pick<Instant, 'ball' | 'hop'> {
  const share = span(age, 0, SECONDS_TO_NET)
  const net = {
    x: velocity.x < 0 ? LANES.paddle.left + 0.9 : LANES.player.right - 0.9,
    y: clamp(position.y + velocity.y * 0.6, BALL_RADIUS, COURT.height - BALL_RADIUS),
  }
  return { ball: between(position, net, easeOut(share)), hop: 0.5 * arch(span(share, 0, 0.6)) }
}

function facingOf({ current: { phase, snake }, pending = [] }: Frame<SnakepongState>): Direction {
  if (phase.name !== 'serving' && phase.name !== 'rally') return snake.heading
  const { turns, heading } = pending
    .flatMap((input) => DIRECTIONS.filter((direction) => direction === input))
    .reduce(phase.name === 'serving' ? chooseFirstTurn : queueTurn, snake)
  return turns[0] ?? heading
}

function inPlay(frame: Frame<SnakepongState>): Instant {
  const { previous, current, blend } = frame
  const moved = current.track.length > 0
  const from = previous.phase.name === 'rally' ? previous.paddle : current.paddle
  const speed = current.paddle.y - from.y
  return {
    state: current,
    spine: moved
      ? spineDuring(previous.snake, current.snake, blend)
      : current.snake.cells.map(middleOf),
    facing: facingOf(frame),
    ball: ballOnTrack(current, blend),
    hop: 0,
    paddle: {
      y: from.y + speed * blend,
      length: from.length + (current.paddle.length - from.length) * blend,
      speed,
    },
    presence: 1,
  }
}

function afterPoint(instant: Instant, point: Point, steps: number): Instant {
  const { state, paddle } = instant
  const age = (steps - point.moment) / STEPS_PER_SECOND
  if (age < 0) return instant
  const shown = {
    ...instant,
    ...(isGoal(point) && intoNet(state.ball, age)),
    point: { ...point, age },
  }
  if (state.points[point.to] === POINTS_TO_WIN) return shown

  const walk = span(steps, POINT_STEPS / 2, POINT_STEPS)
  const way = COURT.height / 2 - paddle.y
  return {
    ...shown,
    presence: easeOut(1 - span(steps, POINT_STEPS - CHANGEOVER_STEPS, POINT_STEPS)),
    paddle: {
      y: paddle.y + way * easeInOut(walk),
      length: paddle.length + (PADDLE_LENGTH - paddle.length) * walk,
      speed: (way * arch(walk)) / 5,
    },
  }
}

export function instantOf(frame: Frame<SnakepongState>): Instant {
  const instant = inPlay(frame)
  const { phase, stepsInPhase, points } = frame.current
  const steps = stepsInPhase + frame.blend
  if (phase.name === 'point') return afterPoint(instant, phase.point, steps)
  if (phase.name === 'ended') return afterPoint(instant, phase.point, POINT_STEPS)
  if (phase.name === 'rally') return stepsInPhase === 0 ? { ...instant, serve: 1 } : instant

  // The first serve is on show behind the countdown, so nothing springs in for it.
  const isFirst = points.player + points.paddle === 0
  const presence = isFirst ? 1 : overshoot(span(steps, 0, CHANGEOVER_STEPS))
  return { ...instant, presence, serve: steps / SERVE_STEPS }
}
