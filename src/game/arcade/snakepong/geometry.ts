import { clamp } from '../../lib/clamp'

export interface Vector {
  readonly x: number
  readonly y: number
}

export const add = (a: Vector, b: Vector): Vector => ({ x: a.x + b.x, y: a.y + b.y })
export const subtract = (a: Vector, b: Vector): Vector => ({ x: a.x - b.x, y: a.y - b.y })
export const scale = (a: Vector, by: number): Vector => ({ x: a.x * by, y: a.y * by })
export const dot = (a: Vector, b: Vector): number => a.x * b.x + a.y * b.y
export const same = (a: Vector, b: Vector): boolean => a.x === b.x && a.y === b.y

export const between = (from: Vector, to: Vector, share: number): Vector =>
  add(from, scale(subtract(to, from), share))

/** A square root is rounded alike on every machine, which `Math.hypot` is not. */
export function distance(a: Vector, b: Vector): number {
  const gap = subtract(a, b)
  return Math.sqrt(dot(gap, gap))
}

/** The place on the line through `corners` that is closest to `target`. */
export function nearestOnLine(corners: readonly [Vector, ...Vector[]], target: Vector): Vector {
  let [from] = corners
  let nearest = from
  for (const to of corners) {
    if (same(from, to)) continue
    const along = subtract(to, from)
    const share = dot(subtract(target, from), along) / dot(along, along)
    const candidate = between(from, to, clamp(share, 0, 1))
    if (distance(candidate, target) < distance(nearest, target)) nearest = candidate
    from = to
  }
  return nearest
}
