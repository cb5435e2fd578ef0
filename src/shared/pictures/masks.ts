import { Grid } from './grid'

const FAR = 1e6

/** How far each pixel is from the nearest of the mask, to within about 2%. */
export function distanceTo(mask: Grid): Grid {
  const far = Grid.of(mask, (x, y) => (mask.at(x, y) ? 0 : FAR))
  const { width, height } = far
  const knight = Math.sqrt(5)
  for (const step of [1, -1]) {
    for (let y = step > 0 ? 0 : height - 1; y >= 0 && y < height; y += step) {
      for (let x = step > 0 ? 0 : width - 1; x >= 0 && x < width; x += step) {
        const own = far.at(x, y)
        if (own === 0) continue
        const above = y - step
        const twoAbove = above - step
        const nearest = Math.min(
          Math.min(far.at(x - step, y, FAR), far.at(x, above, FAR)) + 1,
          Math.min(far.at(x - 1, above, FAR), far.at(x + 1, above, FAR)) + Math.SQRT2,
          Math.min(far.at(x - 2, above, FAR), far.at(x + 2, above, FAR)) + knight,
          Math.min(far.at(x - 1, twoAbove, FAR), far.at(x + 1, twoAbove, FAR)) + knight,
        )
        if (nearest < own) far.set(x, y, nearest)
      }
    }
  }
  return far
}

export const inverted = (mask: Grid): Grid => Grid.of(mask, (x, y) => !mask.at(x, y))

export function grown(mask: Grid, radius: number): Grid {
  const far = distanceTo(mask)
  return Grid.of(mask, (x, y) => far.at(x, y) <= radius)
}

export const shrunk = (mask: Grid, radius: number): Grid => inverted(grown(inverted(mask), radius))

/** Pixels that touch, as their places in a grid's `values`. */
export type Piece = Int32Array

/** The separate pieces of a mask, the largest first. `joins` may part two neighbours. */
export function piecesOf(mask: Grid, joins?: (one: number, other: number) => boolean): Piece[] {
  const { width, values } = mask
  const isSeen = new Uint8Array(values.length)
  const queue = new Int32Array(values.length)
  const pieces: Piece[] = []
  let end = 0
  function reach(from: number, to: number): void {
    if (isSeen[to] || !values[to] || joins?.(from, to) === false) return
    isSeen[to] = 1
    queue[end++] = to
  }
  for (let first = 0; first < values.length; first++) {
    const start = end
    reach(first, first)
    for (let next = start; next < end; next++) {
      const at = queue[next] ?? 0
      if (at % width > 0) reach(at, at - 1)
      if (at % width < width - 1) reach(at, at + 1)
      if (at >= width) reach(at, at - width)
      if (at < values.length - width) reach(at, at + width)
    }
    if (end > start) pieces.push(queue.subarray(start, end))
  }
  return pieces.sort((one, other) => other.length - one.length)
}

export function maskOf(like: Grid, pieces: readonly Piece[]): Grid {
  const mask = new Grid(like)
  for (const piece of pieces) for (const at of piece) mask.values[at] = 1
  return mask
}

export function meanOver(piece: Piece, valueAt: (at: number) => number | undefined): number {
  return piece.reduce((sum, at) => sum + (valueAt(at) ?? 0), 0) / piece.length
}

/** With all that it encloses. */
export function filled(mask: Grid): Grid {
  const { width, values } = mask
  const isOnEdge = (at: number): boolean =>
    at < width || at >= values.length - width || at % width === 0 || at % width === width - 1
  const outside = piecesOf(inverted(mask)).filter((piece) => piece.some(isOnEdge))
  return inverted(maskOf(mask, outside))
}

export interface Box {
  readonly left: number
  readonly top: number
  readonly width: number
  readonly height: number
}

/** Undefined for an empty mask. */
export function boxOf(mask: Grid): Box | undefined {
  let [left, top, right, bottom] = [FAR, FAR, -1, -1]
  for (let y = 0; y < mask.height; y++) {
    for (let x = 0; x < mask.width; x++) {
      if (!mask.at(x, y)) continue
      left = Math.min(left, x)
      right = Math.max(right, x)
      top = Math.min(top, y)
      bottom = y
    }
  }
  return right < 0 ? undefined : { left, top, width: right - left + 1, height: bottom - top + 1 }
}

/** The smallest convex shape that holds the mask. */
export function hullOf(mask: Grid): Grid {
  const rows = Array.from({ length: mask.height }, (_, y) =>
    mask.values.subarray(y * mask.width, (y + 1) * mask.width),
  )
  const lefts = tautUnder(rows.map((row) => (row.includes(1) ? row.indexOf(1) : undefined)))
  const rights = tautUnder(rows.map((row) => (row.includes(1) ? -row.lastIndexOf(1) : undefined)))
  return Grid.of(mask, (x, y) => x >= (lefts[y] ?? FAR) && -x >= (rights[y] ?? FAR))
}

/** The heights of a string that is pulled tight beneath these. */
function tautUnder(heights: readonly (number | undefined)[]): number[] {
  const taut: number[] = []
  const pegs = heights.flatMap((height, at) => (height === undefined ? [] : [{ at, height }]))
  for (let from = pegs.shift(); from;) {
    const { at, height } = from
    const slopes = pegs.map((peg) => (peg.height - height) / (peg.at - at))
    const slope = Math.min(...slopes)
    from = pegs.splice(0, slopes.lastIndexOf(slope) + 1).at(-1)
    taut[at] = height
    for (let step = 1; from && at + step < from.at; step++) taut[at + step] = height + slope * step
  }
  return taut
}
