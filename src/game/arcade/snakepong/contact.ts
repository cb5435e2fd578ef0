import { once } from '../../lib/once'
import type { Ball } from './ball'
import { BALL_LIMITS, BALL_RADIUS, SNAKE_RADIUS } from './court'
import { add, distance, dot, nearestOnLine, scale, subtract, type Vector } from './geometry'
import type { Direction, Spine } from './snake'

/** The ball touches the snake when its middle is this close to the spine. */
export const REACH = BALL_RADIUS + SNAKE_RADIUS
const HEAD_LENGTH = 0.8

/** The ball's velocity, for a pace of 1, off a head that is moving each way. */
const HEAD_SHOTS: Partial<Record<Direction, (sideways: number) => Vector>> = {
  up: () => ({ x: -1.1, y: -1.2 }),
  down: () => ({ x: -1.1, y: 1.2 }),
  left: (sideways) => ({ x: -1.45, y: 0.45 * sideways }),
}

/**
 * Small moves that may free a touched ball, shortest first. None is long enough to take it to
 * the far side of the snake.
 */
const nudges = once((): Vector[] => {
  const origin = { x: 0, y: 0 }
  const offsets = Array.from({ length: 41 }, (_, index) => (index - 20) / 20)
  return offsets
    .flatMap((x) => offsets.map((y) => ({ x, y })))
    .filter((nudge) => distance(nudge, origin) <= 1)
    .sort((a, b) => distance(a, origin) - distance(b, origin))
})

interface Striker {
  readonly spine: Spine
  readonly heading: Direction
  /** The rally's pace, on which a shot with the head builds. */
  readonly pace: number
}

interface Contact {
  readonly part: 'head' | 'body'
  /** Absent when there is no room left for the ball. */
  readonly ball?: Ball
}

function hasRoom(position: Vector, spine: Spine): boolean {
  const { left, right, top, bottom } = BALL_LIMITS
  const { x, y } = position
  if (x < left || x > right || y < top || y > bottom) return false
  return distance(position, nearestOnLine(spine, position)) >= REACH
}

/** What the snake does to a ball that it touches: towards the paddle, if that way is open. */
export function meetSnake(ball: Ball, { spine, heading, pace }: Striker): Contact | undefined {
  const touched = nearestOnLine(spine, ball.position)
  if (distance(ball.position, touched) >= REACH) return undefined

  const part = distance(touched, spine[0]) <= HEAD_LENGTH ? 'head' : 'body'
  const nudge = nudges().find((offset) => hasRoom(add(ball.position, offset), spine))
  if (!nudge) return { part }
  const position = add(ball.position, nudge)

  const outwards = subtract(ball.position, touched)
  const leadsAway = (velocity: Vector): boolean => dot(velocity, outwards) > 0

  const shot = part === 'head' && HEAD_SHOTS[heading]?.(outwards.y < 0 ? -1 : 1)
  if (shot && leadsAway(shot)) {
    return { part, ball: { position, velocity: scale(shot, pace), bent: true } }
  }
  const { y } = ball.velocity
  const x = Math.abs(ball.velocity.x)
  const rebounds = [
    { x: -x, y },
    { x: -x, y: -y },
    { x, y },
  ]
  return { part, ball: { ...ball, position, velocity: rebounds.find(leadsAway) ?? { x, y: -y } } }
}
