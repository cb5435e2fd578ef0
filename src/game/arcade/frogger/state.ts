import { DIRECTIONS, type Direction } from '../../lib/directions'
import type { RandomState } from '../../lib/random'
import type { Difficulty } from '../rules'

export { DIRECTIONS, type Direction }

export type VehicleKind = 'car' | 'tractor' | 'racer' | 'van' | 'bus' | 'lorry'
type MoverKind = VehicleKind | 'snake' | 'log' | 'turtles' | 'crocodile'

/** Anything that travels along a lane. */
export interface Mover {
  readonly kind: MoverKind
  /** Its left end when the level begins. */
  readonly start: number
  readonly length: number
  /** Where its cycle begins, in steps, if it dives or opens its jaws. */
  readonly cycleStart?: number
}

/** A loop of movers, longer than the field. It never changes: the clock says where it stands. */
export interface Lane {
  /** Cells a step; positive is to the right. */
  readonly speed: number
  readonly loop: number
  readonly movers: readonly Mover[]
}

interface Hop {
  /** Cells a step. */
  readonly dx: number
  readonly dy: number
  readonly stepsLeft: number
}

export interface Frog {
  readonly x: number
  readonly y: number
  readonly facing: Direction
  readonly hop: Hop | null
}

export interface Visitor {
  readonly kind: 'fly' | 'crocodile'
  readonly pad: number
  /** On the level's clock. */
  readonly arrivedAt: number
}

export type CauseOfDeath =
  'vehicle' | 'snake' | 'water' | 'crocodile' | 'edge' | 'taken-pad' | 'bank' | 'time'

/** The lanes move on through a break, but there is no frog to steer. */
export type Break = 'died' | 'home' | 'cleared' | 'new-level'

export interface FroggerState {
  readonly difficulty: Difficulty
  readonly random: RandomState
  readonly level: number
  /** Steps since the level began. */
  readonly clock: number
  /** By row; null where nothing moves. */
  readonly lanes: readonly (Lane | null)[]
  /** Which pads are taken. */
  readonly pads: readonly boolean[]
  readonly visitor: Visitor | null
  readonly frog: Frog
  /** A press made during a hop, which starts the next one. */
  readonly buffered: Direction | null
  readonly furthestRow: number
  readonly phase: 'crossing' | Break | 'won' | 'over'
  /** Until this frog's time is up. */
  readonly stepsLeft: number
  readonly breakStepsLeft: number
  /** The frog in play counts as one. */
  readonly lives: number
  readonly score: number
}

interface Spot {
  readonly x: number
  readonly y: number
}

export type FroggerEvent =
  | ({ readonly type: 'hop'; readonly direction: Direction } & Spot)
  /** `points` is 0 unless the row is new to this frog. */
  | ({ readonly type: 'land'; readonly points: number } & Spot)
  | ({ readonly type: 'died'; readonly cause: CauseOfDeath } & Spot)
  /** `points` includes the bonus for time left. */
  | { readonly type: 'pad'; readonly pad: number; readonly points: number }
  | { readonly type: 'fly'; readonly pad: number; readonly points: number }
  /** All five pads of `level` are filled. */
  | { readonly type: 'level'; readonly level: number; readonly points: number }
  /** Once in each of a frog's last seconds. */
  | { readonly type: 'time-low'; readonly secondsLeft: number }
