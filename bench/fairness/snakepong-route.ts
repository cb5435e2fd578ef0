import type { Ball } from '@game/arcade/snakepong/ball'
import { REACH } from '@game/arcade/snakepong/contact'
import { COURT, middleOf } from '@game/arcade/snakepong/court'
import { add, distance, scale, type Vector } from '@game/arcade/snakepong/geometry'
import {
  crashOf,
  DIRECTIONS,
  isQuarterTurn,
  queueTurn,
  slither,
  type Direction,
  type Snake,
} from '@game/arcade/snakepong/snake'

export interface Outlook {
  /** Where the bot expects the ball after each of the steps that it thinks ahead. */
  readonly guesses: readonly Ball[]
  /** Where it wants to be if it cannot reach the ball in that time. */
  readonly target: Vector
}

export interface Route {
  /** The key pressed, if any, in each of the coming steps. */
  readonly keys: readonly (Direction | undefined)[]
  /** Lower is better, and a cell's distance from the target costs 1. */
  readonly cost: number
}

const MAX_TURNS = 2
const COSTS = { turn: 1, lastMomentTurn: 25, byWall: 0.5, crash: 1000, ownGoal: 10, return: -30 }

const isByWall = ({ x, y }: Vector): boolean =>
  Math.min(x, y, COURT.width - 1 - x, COURT.height - 1 - y) === 0

const gapTo = ({ cells }: Snake, position: Vector): number =>
  cells.reduce((gap, cell) => Math.min(gap, distance(middleOf(cell), position)), Infinity)

function encounterCost(snake: Snake, { position, velocity }: Ball): number {
  if (Math.abs(position.x - snake.cells[0].x) > snake.length + 2) return 0
  const gap = gapTo(snake, position)
  if (velocity.x < 0) return gap < REACH ? COSTS.ownGoal : 0
  const gapAhead = gapTo(snake, add(position, scale(velocity, 0.7)))
  return gapAhead < REACH && gapAhead < gap ? COSTS.return + 10 * gapAhead : 0
}

/** The best way to steer through the steps of the outlook. */
export function bestRoute(
  snake: Snake,
  outlook: Outlook,
  step = 0,
  turnsLeft = MAX_TURNS,
  returned = false,
): Route {
  const ball = outlook.guesses[step]
  if (!ball) {
    return { keys: [], cost: returned ? 0 : distance(middleOf(snake.cells[0]), outlook.target) }
  }
  const straightOn = slither(snake)
  const turnCost = crashOf(straightOn) ? COSTS.lastMomentTurn : COSTS.turn
  const turns = DIRECTIONS.filter((turn) => turnsLeft > 0 && isQuarterTurn(snake.heading, turn))

  return [undefined, ...turns]
    .map((key): Route => {
      const moved = key ? slither(queueTurn(snake, key)) : straightOn
      if (crashOf(moved)) return { keys: [key], cost: COSTS.crash - step }
      const encounter = returned ? 0 : encounterCost(moved, ball)
      const cost = encounter + (key ? turnCost : 0) + (isByWall(moved.cells[0]) ? COSTS.byWall : 0)
      const left = turnsLeft - (key ? 1 : 0)
      const rest = bestRoute(moved, outlook, step + 1, left, returned || encounter < 0)
      return { keys: [key, ...rest.keys], cost: cost + rest.cost }
    })
    .reduce((best, route) => (route.cost < best.cost ? route : best))
}
