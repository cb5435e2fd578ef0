export interface Box {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

export interface Obstacle {
  readonly box: Box
  /** What it costs to cover one of its pixels. */
  readonly weight: number
}

const COLUMNS = 16
const ROWS = 20

const overlap = (a: Box, b: Box): number =>
  Math.max(Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x), 0) *
  Math.max(Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y), 0)

/** Where in `room` the box covers least, and of those places the nearest to where it is. */
export function freeSpot(box: Box, room: Box, obstacles: readonly Obstacle[]): Box {
  const along = (from: number, spare: number, steps: number): number[] =>
    Array.from({ length: steps + 1 }, (_, step) => from + (Math.max(spare, 0) * step) / steps)
  const spots = along(room.y, room.height - box.height, ROWS).flatMap((y) =>
    along(room.x, room.width - box.width, COLUMNS).map((x) => ({ ...box, x, y })),
  )
  const outside = (spot: Box): number => spot.width * spot.height - overlap(spot, room)
  const costOf = (spot: Box): number =>
    obstacles.reduce((cost, each) => cost + each.weight * overlap(spot, each.box), 0) +
    Math.hypot(spot.x - box.x, spot.y - box.y)
  const candidates = outside(box) < 1 ? [box, ...spots] : spots
  const costs = candidates.map(costOf)
  return candidates[costs.indexOf(Math.min(...costs))] ?? box
}
