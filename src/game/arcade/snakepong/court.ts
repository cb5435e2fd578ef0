import type { Difficulty } from '../rules'
import type { Vector } from './geometry'

/** Lengths are in cells, from the top left corner. Speeds are in cells a step. */
export const COURT = { width: 30, height: 15 } as const
export const STEPS_PER_SECOND = 8
export const POINTS_TO_WIN = 5

/** The two pauses between rallies: one shows the point, the next shows the coming serve. */
export const POINT_STEPS = 14
export const SERVE_STEPS = 12

export const BALL_RADIUS = 0.45
export const SNAKE_RADIUS = 0.45

/** Where the middle of the ball can be. */
export const BALL_LIMITS = {
  left: BALL_RADIUS,
  right: COURT.width - BALL_RADIUS,
  top: BALL_RADIUS,
  bottom: COURT.height - BALL_RADIUS,
} as const

interface Level {
  /** The ball's speed along the court at the serve. */
  readonly pace: number
  /** The standard deviation of the computer's aim. */
  readonly aimError: number
}

export const LEVELS: Record<Difficulty, Level> = {
  easy: { pace: 0.8, aimError: 1.85 },
  medium: { pace: 0.9, aimError: 1.62 },
  hard: { pace: 1.08, aimError: 1.15 },
}

export const middleOf = (cell: Vector): Vector => ({ x: cell.x + 0.5, y: cell.y + 0.5 })

export const isOnCourt = ({ x, y }: Vector): boolean =>
  x >= 0 && x < COURT.width && y >= 0 && y < COURT.height
