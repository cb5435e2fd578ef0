import { isNumber, readNumber } from './cells'
import { flawIn } from './flaws'
import type { Columns, Fault } from './reading'
import type { Row } from './records'
import { usedWidth, type Table } from './table'

/** Gives a test for rows whose cells can't be trusted to be in their columns, or to be meant. */
export function shapeCheckFor(table: Table, columns: Columns): (row: Row) => Fault | undefined {
  const isSplit = splitCheckFor(table, columns)
  return (row) => {
    if (row.unclosed) return 'unclosed-quote'
    if (isSplit(row)) return 'split-number'
    // A cell too many is usually a separator inside a value, which shifts all that follows it.
    return usedWidth(row.cells) > table.width ? 'extra-cells' : flawIn(row, columns)
  }
}

/** A strength typed as `1,200` spills into the next column. That shows where 200 can't belong. */
function splitCheckFor({ header, rows, width }: Table, columns: Columns): (row: Row) => boolean {
  const [column, another] = columns.strength
  if (column === undefined || another !== undefined) return () => false
  const next = column + 1

  function couldBeSplit({ cells, text }: Row): boolean {
    const pair = cells.slice(next - 1, next + 1).join()
    return /^[1-9]\d{0,2},\d{3}$/.test(pair) && text?.includes(pair) === true
  }
  const others = rows.filter((row) => !couldBeSplit(row)).map(({ cells }) => cells[next] ?? '')
  const takesHundreds =
    columns.rarity.includes(next) || !header?.cells[next]
      ? others.filter((cell) => readNumber(cell) > 5).length >= 2
      : others.length === 0 || others.some(isNumber)
  const isSmall = ({ cells }: Row): boolean => Number(cells[column]) < 100

  return (row) =>
    couldBeSplit(row) && (usedWidth(row.cells) > width || (!takesHundreds && isSmall(row)))
}
