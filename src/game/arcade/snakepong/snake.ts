import { DIRECTIONS, type Direction } from '../../lib/directions'
import { COURT, isOnCourt, middleOf } from './court'
import { add, between, dot, same, type Vector } from './geometry'

export { DIRECTIONS, type Direction }

export const STRIDES: Record<Direction, Vector> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
}

/** From the head to the tail. */
export type Spine = readonly [Vector, ...Vector[]]

export interface Snake {
  readonly cells: Spine
  readonly heading: Direction
  /** Turns still to be made, one a step. */
  readonly turns: readonly Direction[]
  /** The number of cells that it has, or is growing to. */
  readonly length: number
}

const START_LENGTH = 4
const MAX_LENGTH = 12
const MAX_QUEUED_TURNS = 2
const START_CELL = { x: COURT.width - 6, y: (COURT.height - 1) / 2 }

export const NEW_SNAKE: Snake = {
  cells: [
    START_CELL,
    ...Array.from({ length: START_LENGTH - 1 }, (_, x) => add(START_CELL, { x: x + 1, y: 0 })),
  ],
  heading: 'left',
  turns: [],
  length: START_LENGTH,
}

export const isQuarterTurn = (from: Direction, to: Direction): boolean =>
  dot(STRIDES[from], STRIDES[to]) === 0

/** A turn is judged against the one before it, so that no two add up to a reversal. */
export function queueTurn(snake: Snake, turn: Direction): Snake {
  const accepted =
    snake.turns.length < MAX_QUEUED_TURNS &&
    isQuarterTurn(snake.turns.at(-1) ?? snake.heading, turn)
  return accepted ? { ...snake, turns: [...snake.turns, turn] } : snake
}

/** While the snake waits for the serve only the latest key counts, so the player can rethink. */
export const chooseFirstTurn = (snake: Snake, turn: Direction): Snake =>
  queueTurn({ ...snake, turns: [] }, turn)

export function slither(snake: Snake): Snake {
  const [heading = snake.heading, ...turns] = snake.turns
  const head = add(snake.cells[0], STRIDES[heading])
  return { ...snake, heading, turns, cells: [head, ...snake.cells.slice(0, snake.length - 1)] }
}

export function crashOf({ cells: [head, ...body] }: Snake): 'hit-wall' | 'hit-itself' | undefined {
  if (!isOnCourt(head)) return 'hit-wall'
  return body.some((cell) => same(cell, head)) ? 'hit-itself' : undefined
}

export const grow = (snake: Snake): Snake => ({
  ...snake,
  length: Math.min(snake.length + 1, MAX_LENGTH),
})

/** The snake's middle line part of the way through one move. The ball meets what is drawn. */
export function spineDuring(before: Snake, after: Snake, moment: number): Spine {
  const tailOf = ({ cells }: Snake): Vector => cells.at(-1) ?? cells[0]
  return [
    middleOf(between(before.cells[0], after.cells[0], moment)),
    ...after.cells.slice(1).map(middleOf),
    middleOf(between(tailOf(before), tailOf(after), moment)),
  ]
}
