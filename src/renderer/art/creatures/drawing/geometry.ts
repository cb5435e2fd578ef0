export interface Point {
  readonly x: number
  readonly y: number
}

/** A local frame: widened by `stretch` (negative mirrors), scaled, turned clockwise, then moved. */
export interface Placement extends Point {
  readonly scale: number
  readonly turn: number
  readonly stretch: number
}

export interface Box {
  readonly left: number
  readonly top: number
  readonly width: number
  readonly height: number
}

export const ORIGIN: Point = { x: 0, y: 0 }

export const plus = (a: Point, b: Point, times = 1): Point => ({
  x: a.x + b.x * times,
  y: a.y + b.y * times,
})
export const minus = (a: Point, b: Point): Point => plus(a, b, -1)
export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y
export const distance = (a: Point, b: Point): number =>
  Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2)
export const unit = (a: Point): Point => plus(ORIGIN, a, 1 / (distance(a, ORIGIN) || 1))
export const degreesOf = ({ x, y }: Point): number => (Math.atan2(y, x) * 180) / Math.PI
/** On a clockwise outline, the direction that points out of it. */
export const leftOf = (heading: Point): Point => ({ x: heading.y, y: -heading.x })

export function at(x: number, y: number, scale = 1, turn = 0, stretch = 1): Placement {
  return { x, y, scale, turn, stretch }
}

/** The function that takes a point out of a local frame. */
export function outOf({ x, y, scale, turn, stretch }: Placement): (point: Point) => Point {
  const cos = Math.cos((turn * Math.PI) / 180) * scale
  const sin = Math.sin((turn * Math.PI) / 180) * scale
  return (point) => ({
    x: x + point.x * stretch * cos - point.y * sin,
    y: y + point.x * stretch * sin + point.y * cos,
  })
}

export function boxOf(points: readonly Point[]): Box {
  const xs = points.map(({ x }) => x)
  const ys = points.map(({ y }) => y)
  const left = Math.min(...xs)
  const top = Math.min(...ys)
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top }
}

/** The item at any whole index, counting round and round a list that is not empty. */
export function cycle<Item>(items: readonly Item[], index: number): Item {
  if (items.length === 0) throw new RangeError('There is nothing to choose from.')
  return items.at(index % items.length) as Item
}
