import type { Dice } from '../../lib/random'
import { clamp } from '../../lib/clamp'
import type { Difficulty } from '../rules'
import { roll, stepsToEnd, type Ball } from './ball'
import { BALL_LIMITS, BALL_RADIUS, COURT, LEVELS } from './court'
import { scale } from './geometry'

export const PADDLE_INPUTS = ['paddle-up', 'paddle-down', 'paddle-stop'] as const
export type PaddleInput = (typeof PADDLE_INPUTS)[number]

/** The paddle slides along the left wall. */
export interface Paddle {
  /** Of its middle. */
  readonly y: number
  readonly length: number
  /** The second player's keys, as last reported. */
  readonly held: PaddleInput
  /** How far off the computer is about the next ball, in standard deviations. */
  readonly misjudgement: number
}

export const PADDLE_LENGTH = 4
const SPEED = 1
const KEY_MOVES: Record<PaddleInput, number> = {
  'paddle-up': -SPEED,
  'paddle-down': SPEED,
  'paddle-stop': 0,
}
const BENT_BALL_ERROR = 1.6

/** A long rally wears the paddle down to nothing, so that every rally ends. */
const RETURNS_BEFORE_WEAR = 8
const WEAR_PER_RETURN = 0.25

/** Twelve uniform draws add up to a near-normal one, in arithmetic that every machine agrees on. */
export function drawNormal(dice: Dice): number {
  let sum = -6
  for (let draw = 0; draw < 12; draw++) sum += dice.fraction()
  return sum
}

export const newPaddle = (held: PaddleInput, dice: Dice): Paddle => ({
  y: COURT.height / 2,
  length: PADDLE_LENGTH,
  held,
  misjudgement: drawNormal(dice),
})

function slide(paddle: Paddle, by: number): Paddle {
  const half = paddle.length / 2
  return { ...paddle, y: clamp(paddle.y + by, half, COURT.height - half) }
}

/** A key that went down and up again within the step still counts for that step. */
export function moveByKeys(paddle: Paddle, inputs: readonly PaddleInput[]): Paddle {
  const pressed = inputs.findLast((input) => input !== 'paddle-stop')
  return slide(paddle, KEY_MOVES[pressed ?? paddle.held])
}

/** The computer makes for where it thinks the ball will arrive, and otherwise for the middle. */
export function moveByComputer(paddle: Paddle, ball: Ball, difficulty: Difficulty): Paddle {
  const error =
    paddle.misjudgement * LEVELS[difficulty].aimError * (ball.bent ? BENT_BALL_ERROR : 1)
  const incoming = ball.velocity.x < 0
  const target = incoming ? roll(ball, stepsToEnd(ball)).position.y + error : COURT.height / 2
  const eagerness = incoming ? 0.3 : 0.12
  return slide(paddle, clamp((target - paddle.y) * eagerness, -SPEED, SPEED))
}

/** The ball as it leaves the paddle, steeper the nearer to an end it hit; nothing on a miss. */
export function hitBack(paddle: Paddle, ball: Ball, pace: number): Ball | undefined {
  const offCentre = (ball.position.y - paddle.y) / (paddle.length / 2 + BALL_RADIUS)
  if (paddle.length === 0 || Math.abs(offCentre) > 1) return undefined
  const sideways = Math.sign(Math.abs(offCentre) > 0.5 ? offCentre : ball.velocity.y)
  return {
    position: { x: BALL_LIMITS.left, y: ball.position.y },
    velocity: scale({ x: 1, y: sideways * (0.4 + 0.5 * Math.abs(offCentre)) }, pace),
    bent: false,
  }
}

export const afterHit = (paddle: Paddle, returns: number, dice: Dice): Paddle => ({
  ...paddle,
  length: returns > RETURNS_BEFORE_WEAR ? paddle.length - WEAR_PER_RETURN : paddle.length,
  misjudgement: drawNormal(dice),
})
