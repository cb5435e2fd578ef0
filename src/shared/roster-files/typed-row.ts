import { unguard } from './cells'
import type { Columns, Field, Fix, TypedRow } from './reading'

type Cells = readonly string[]

export const cellsOf = (cells: Cells, columns: Columns, field: Field): string[] =>
  columns[field].map((column) => unguard(cells[column] ?? ''))

export const typedOf = (cells: Cells, columns: Columns): TypedRow => ({
  name: cellsOf(cells, columns, 'name').join(),
  type: cellsOf(cells, columns, 'type').join(),
  strength: cellsOf(cells, columns, 'strength').filter(Boolean).join(' + '),
  rarity: cellsOf(cells, columns, 'rarity').join(),
})

export function withFix(cells: Cells, fix?: Fix): Cells {
  return fix ? Array.from(Object.assign([...cells], fix), (cell = '') => cell) : cells
}

/** The fix that makes one row of cells into another. */
export function fixBetween(cells: Cells, wanted: Cells): Fix {
  const columns = [...(wanted.length > cells.length ? wanted : cells).keys()]
  return Object.fromEntries(
    columns
      .filter((column) => (wanted[column] ?? '') !== (cells[column] ?? ''))
      .map((column) => [column, wanted[column] ?? '']),
  )
}
