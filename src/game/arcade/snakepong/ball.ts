import type { Dice } from '../../lib/random'
import type { Difficulty } from '../rules'
import { BALL_LIMITS, COURT, LEVELS } from './court'
import { add, scale, type Vector } from './geometry'

export interface Ball {
  readonly position: Vector
  readonly velocity: Vector
  /** The snake's head has struck it since it left the paddle. */
  readonly bent: boolean
}

const PACE_GAIN_PER_RETURN = 0.04
const MAX_PACE = 1.6

/** The ball's speed along the court, which rises as a rally goes on. */
export const paceAfter = (returns: number, difficulty: Difficulty): number =>
  Math.min(LEVELS[difficulty].pace + returns * PACE_GAIN_PER_RETURN, MAX_PACE)

/** A serve is steep enough to pass a snake that is never steered. */
export function serveBall(difficulty: Difficulty, dice: Dice): Ball {
  const slope = (0.5 + 0.3 * dice.fraction()) * (dice.integer(0, 1) === 0 ? -1 : 1)
  return {
    position: { x: BALL_LIMITS.left, y: COURT.height / 2 },
    velocity: scale({ x: 1, y: slope }, paceAfter(0, difficulty)),
    bent: false,
  }
}

/** The ball some steps later, whole or not, with only the top and bottom walls in its way. */
export function roll(ball: Ball, steps: number): Ball {
  const { top, bottom } = BALL_LIMITS
  const { x, y } = add(ball.position, scale(ball.velocity, steps))
  const room = bottom - top
  const bounces = Math.floor((y - top) / room)
  const beyond = y - top - bounces * room
  if (bounces % 2 === 0) return { ...ball, position: { x, y: top + beyond } }
  return {
    ...ball,
    position: { x, y: bottom - beyond },
    velocity: { x: ball.velocity.x, y: -ball.velocity.y },
  }
}

/** Steps until the ball reaches the end of the court that it is heading for. */
export function stepsToEnd({ position, velocity }: Ball): number {
  const end = velocity.x < 0 ? BALL_LIMITS.left : BALL_LIMITS.right
  return (end - position.x) / velocity.x
}
