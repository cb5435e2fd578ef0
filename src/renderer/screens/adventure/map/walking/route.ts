import { distance, type Point } from '../geometry'
import type { Grid } from '../charts/grid'
import { isClearBetween, ROOMY } from './footing'

/** Floods out from `from`, and returns the cells that lead to the one nearest `goal`. */
function cellsTowards(room: Grid, from: Point, goal: Point): Point[] {
  const { columns, cells } = room
  const neighbours = [1, -1, columns, -columns, columns + 1, columns - 1, 1 - columns, -1 - columns]
  const [start, end] = [room.indexOf(from), room.indexOf(goal)]
  const cameFrom = new Int32Array(cells.length).fill(-1)
  const queue = [start]
  let [nearest, least] = [start, distance(from, goal)]
  for (const cell of queue) {
    const gap = distance(room.centreOf(cell), goal)
    if (gap < least) [nearest, least] = [cell, gap]
    if (cell === end) break
    for (const offset of neighbours) {
      const next = cell + offset
      if (cameFrom[next] !== -1 || (cells[next] ?? 0) < ROOMY) continue
      cameFrom[next] = cell
      queue.push(next)
    }
  }
  const way: Point[] = []
  for (let cell = nearest; cell !== start; cell = cameFrom[cell] ?? start)
    way.push(room.centreOf(cell))
  return way.reverse()
}

/** The corners of a way to `goal`, or to as near it as can be reached. */
export function routeTo(room: Grid, from: Point, goal: Point): Point[] {
  if (isClearBetween(room, from, goal)) return [goal]
  const cells = cellsTowards(room, from, goal)
  if (isClearBetween(room, cells.at(-1) ?? from, goal)) cells.push(goal)
  const corners: Point[] = []
  cells.forEach((cell, index) => {
    const next = cells[index + 1]
    if (!next || !isClearBetween(room, corners.at(-1) ?? from, next)) corners.push(cell)
  })
  return corners
}
