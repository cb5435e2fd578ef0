import { boundsOf, legsOf, type Point } from '../geometry'

export const CELL = 10

/** A number for every small square of a map. */
export class Grid {
  readonly columns: number
  readonly rows: number
  readonly cells: Float32Array

  constructor(readonly size: Point) {
    this.columns = Math.ceil(size[0] / CELL)
    this.rows = Math.ceil(size[1] / CELL)
    this.cells = new Float32Array(this.columns * this.rows)
  }

  /** -1 for a point off the map. */
  indexOf([x, y]: Point): number {
    const [column, row] = [Math.floor(x / CELL), Math.floor(y / CELL)]
    const onMap = column >= 0 && column < this.columns && row >= 0 && row < this.rows
    return onMap ? row * this.columns + column : -1
  }

  centreOf(index: number): Point {
    return [((index % this.columns) + 0.5) * CELL, (Math.floor(index / this.columns) + 0.5) * CELL]
  }

  at(point: Point): number {
    return this.cells[this.indexOf(point)] ?? 0
  }

  /** The value at a point, blended from the four cells round it. */
  blendAt([x, y]: Point): number {
    const [left, top] = [x - CELL / 2, y - CELL / 2]
    const [across, down] = [
      left / CELL - Math.floor(left / CELL),
      top / CELL - Math.floor(top / CELL),
    ]
    const along = (level: number): number =>
      this.at([left, level]) * (1 - across) + this.at([left + CELL, level]) * across
    return along(top) * (1 - down) + along(top + CELL) * down
  }

  fillOutline(outline: readonly Point[], value: number): void {
    const [, top, , bottom] = boundsOf(outline)
    const legs = legsOf(outline)
    this.fillRows(top, bottom, value, (y) =>
      legs
        .filter(([from, to]) => from[1] <= y !== to[1] <= y)
        .map(([from, to]) => from[0] + ((y - from[1]) / (to[1] - from[1])) * (to[0] - from[0]))
        .sort((a, b) => a - b),
    )
  }

  fillOval([x, y]: Point, [radiusX, radiusY]: Point, value: number): void {
    this.fillRows(y - radiusY, y + radiusY, value, (level) => {
      const half = radiusX * Math.sqrt(Math.max(0, 1 - ((level - y) / radiusY) ** 2))
      return [x - half, x + half]
    })
  }

  /** Averages each cell with its eight neighbours, which rounds off the steps between cells. */
  soften(): void {
    this.combine((before, own, after) => (before + own + after) / 3)
  }

  /** Gives each cell the least of itself and its eight neighbours. */
  erode(): void {
    this.combine(Math.min)
  }

  private combine(mix: (before: number, own: number, after: number) => number): void {
    for (const stride of [1, this.columns]) {
      const old = this.cells.slice()
      for (let cell = 0; cell < old.length; cell++) {
        this.cells[cell] = mix(old[cell - stride] ?? 0, old[cell] ?? 0, old[cell + stride] ?? 0)
      }
    }
  }

  /** `edgesAt` gives the places, from the left, where a level line enters and leaves the shape. */
  private fillRows(
    top: number,
    bottom: number,
    value: number,
    edgesAt: (y: number) => number[],
  ): void {
    const lastRow = Math.min(this.rows - 1, Math.floor(bottom / CELL))
    for (let row = Math.max(0, Math.floor(top / CELL)); row <= lastRow; row++) {
      const edges = edgesAt((row + 0.5) * CELL).map(
        (x) => row * this.columns + Math.min(Math.max(Math.round(x / CELL), 0), this.columns),
      )
      for (let edge = 0; edge < edges.length; edge += 2) {
        this.cells.fill(value, edges[edge], edges[edge + 1])
      }
    }
  }
}
