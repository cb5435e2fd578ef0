import type { CellObject, Range, WorkSheet } from '@e965/xlsx'
import { countHeadings } from '../headings'
import type { CellFlaw } from '../reading'
import type { Row } from '../records'
import { flawOf, textOf } from './cell-text'

/** A row's cells that hold anything, by column. */
type Filled = Map<number, { readonly text: string; readonly flaw?: CellFlaw }>

/** The rows that hold anything, numbered as in the sheet and all of one width, as a CSV file's are. */
export function* rowsOfSheet(sheet: WorkSheet): Generator<Row> {
  const rows = filledRows(sheet['!data'] ?? [])
  spreadMerges(rows, sheet['!merges'] ?? [])
  let width = 0
  for (const row of rows.values())
    for (const column of row.keys()) width = Math.max(width, column + 1)

  for (const [index, row] of rows) {
    if (row.size === 0) continue
    const cells = new Array<string>(width).fill('')
    const flaws: Record<number, CellFlaw> = {}
    for (const [column, { text, flaw }] of row) {
      cells[column] = text
      if (flaw) flaws[column] = flaw
    }
    yield { line: index + 1, cells, flaws }
  }
}

function filledRows(grid: readonly (readonly CellObject[])[]): Map<number, Filled> {
  const uncalculated = isUncalculated(grid)
  const rows = new Map<number, Filled>()
  // The arrays are sparse, and `forEach` passes over their holes.
  grid.forEach((cells, index) => {
    const row: Filled = new Map()
    cells.forEach((saved, column) => {
      const cell = uncalculated && saved.f ? { ...saved, v: undefined } : saved
      const [text, flaw] = [textOf(cell), flawOf(cell)]
      if (text || flaw) row.set(column, { text, flaw })
    })
    if (row.size > 0) rows.set(index, row)
  })
  return rows
}

/** Some programs that write formulas, and can't work them out, save 0 for each. */
const isUncalculated = (grid: readonly (readonly CellObject[])[]): boolean =>
  grid.every((cells) => cells.every(({ f: formula, v: value }) => !formula || value === 0))

/**
 * A cell that is merged downwards holds for each of its rows, as one type does for three monsters.
 * A heading moves down instead, so that a header of two rows becomes one.
 */
function spreadMerges(rows: ReadonlyMap<number, Filled>, merges: readonly Range[]): void {
  const tall = new Map<number, Range[]>()
  for (const merge of merges.filter(({ s: start, e: end }) => end.r > start.r)) {
    const starting = tall.get(merge.s.r) ?? []
    starting.push(merge)
    tall.set(merge.s.r, starting)
  }
  let open: { column: number; last: number; from: Filled; moves: boolean }[] = []
  for (const [index, row] of rows) {
    open = open.filter(({ last }) => last >= index)
    for (const merge of open) {
      const cell = merge.from.get(merge.column)
      if (cell) row.set(merge.column, cell)
      if (merge.moves) merge.from.delete(merge.column)
      merge.from = row
    }
    const starting = tall.get(index)
    if (!starting) continue
    const moves = countHeadings([...row.values()].map(({ text }) => text)) >= 2
    for (const { s: start, e: end } of starting)
      open.push({ column: start.c, last: end.r, from: row, moves })
  }
}
