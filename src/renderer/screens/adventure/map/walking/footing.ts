import { distance, dot, heading, ORIGIN, partWay, plus, type Point } from '../geometry'
import { CELL, type Grid } from '../charts/grid'

/** The room at an obstacle's edge. */
const EDGE = 0.5
/** Planned ways keep to more room than that, so that they never graze anything. */
export const ROOMY = 0.7
/** A walker who meets an edge more squarely than this has no side to slide to. */
const LEAST_SLANT = 0.25
/** How far to each side it then looks for a way round. */
const SIDESTEPS = [15, -15, 30, -30, 50, -50, 70, -70]

export const canStand = (room: Grid, at: Point): boolean => room.blendAt(at) >= EDGE

export function isClearBetween(room: Grid, from: Point, to: Point): boolean {
  const steps = Math.ceil(distance(from, to) / (CELL / 3))
  for (let step = 1; step <= steps; step++) {
    // A walker may be pressed against an edge when it sets off.
    if (room.blendAt(partWay(from, to, step / steps)) < (step > 4 ? EDGE + 0.05 : EDGE))
      return false
  }
  return true
}

function awayFromEdge(room: Grid, at: Point): Point {
  const slope = (along: Point): number =>
    room.blendAt(plus(at, along, CELL)) - room.blendAt(plus(at, along, -CELL))
  return heading(ORIGIN, [slope([1, 0]), slope([0, 1])])
}

/** The nearer side on which a small obstacle can be passed. A wall has none. */
function wayRound(room: Grid, from: Point, way: Point): Point | undefined {
  const across: Point = [-way[1], way[0]]
  const gap = SIDESTEPS.find((offset) => canStand(room, plus(plus(from, across, offset), way, 12)))
  return gap === undefined ? undefined : plus(ORIGIN, across, Math.sign(gap))
}

/** One short step in the direction `way`, or along the edge of whatever is in that way. */
export function slide(room: Grid, from: Point, way: Point, length: number): Point {
  const ahead = plus(from, way, length)
  if (canStand(room, ahead)) return ahead
  const away = awayFromEdge(room, ahead)
  const along = plus(way, away, -dot(way, away))
  const slant = distance(ORIGIN, along)
  const side = slant < LEAST_SLANT ? wayRound(room, from, way) : heading(ORIGIN, along)
  if (!side) return from
  const aside = plus(from, side, length * Math.max(slant, 0.7))
  const tries = [0, 0.2, 0.5].map((push) => plus(aside, away, push * length))
  return tries.find((at) => canStand(room, at)) ?? from
}
