import type { RandomState } from '../../lib/random'
import type { Difficulty } from '../rules'
import type { Ball } from './ball'
import type { Vector } from './geometry'
import type { Paddle, PaddleInput } from './paddle'
import type { Direction, Snake } from './snake'

export type SnakepongInput = Direction | PaddleInput
export type Side = 'player' | 'paddle'
export type PointCause = 'past-paddle' | 'past-snake' | 'hit-wall' | 'hit-itself' | 'trapped-ball'
export type Surface = 'wall' | 'paddle' | 'head' | 'body'

/** Where something happened, and how far through its step, from 0 to 1. */
export interface Spot {
  readonly at: Vector
  readonly moment: number
}

export interface Point extends Spot {
  readonly to: Side
  readonly cause: PointCause
}

export type SnakepongEvent =
  | { readonly type: 'serve' }
  | { readonly type: 'turn'; readonly heading: Direction }
  | ({ readonly type: 'bounce'; readonly off: Surface } & Spot)
  | { readonly type: 'grow'; readonly length: number }
  | ({ readonly type: 'point' } & Point)
  | { readonly type: 'end'; readonly winner: Side }

type Phase =
  | { readonly name: 'serving' | 'rally' }
  | { readonly name: 'point' | 'ended'; readonly point: Point }

interface Rally {
  /** How often the snake has sent the ball back, counting once for each time that it came. */
  readonly returns: number
  readonly awaitsReturn: boolean
  readonly stepsSincePaddle: number
}

export interface SnakepongState {
  readonly difficulty: Difficulty
  readonly twoPlayers: boolean
  readonly random: RandomState
  readonly phase: Phase
  readonly stepsInPhase: number
  readonly snake: Snake
  readonly paddle: Paddle
  readonly ball: Ball
  /** The ball's places at even intervals through the last step, so that bounces can be drawn. */
  readonly track: readonly Vector[]
  readonly rally: Rally
  readonly points: Readonly<Record<Side, number>>
  readonly longestRally: number
}
