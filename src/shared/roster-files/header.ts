import { isNumber } from './cells'
import { countHeadings } from './headings'
import { namesStandardType } from './monster-types'
import type { Row } from './records'

const TELLING_CELLS = 200

/** Enough of them to tell what kind of row it is. */
export const filledCells = ({ cells }: Row): string[] =>
  cells.filter(Boolean).slice(0, TELLING_CELLS)

const isFull = (row: Row): boolean => filledCells(row).length >= 3
const hasNumber = (row: Row): boolean => filledCells(row).some(isNumber)
const hasType = (row: Row): boolean => filledCells(row).some(namesStandardType)

/** How much a row looks like one of a roster's. */
export function rowLikeness(row: Row): number {
  if (row.unclosed) return 0
  const signs = [row.cells.length > 1, isFull(row), hasNumber(row), hasType(row)]
  return signs.filter(Boolean).length + countHeadings(filledCells(row))
}

/** The row at which the table begins, below any title, and whether it holds headings. */
export function findStart(top: readonly Row[]): { index: number; isHeader: boolean } {
  const firstMonster = top.findIndex((row) => hasType(row) && hasNumber(row))
  const above = firstMonster < 0 ? top : top.slice(0, firstMonster)
  const counts = above.map((row) => countHeadings(filledCells(row)))
  const most = Math.max(...counts)
  if (most >= 2) return { index: counts.indexOf(most), isHeader: true }

  // Headings in an unknown language: a row of words, above the first row with a number.
  const firstNumbered = top.findIndex((row) => isFull(row) && hasNumber(row))
  const body = firstNumbered < 0 ? [] : top.slice(firstNumbered)
  const isMonster = (row: Row, index: number): boolean =>
    hasType(row) || row.unclosed === true || (!counts[index] && resembles(row, body))
  const header = top
    .slice(0, Math.max(firstNumbered, 0))
    .findLastIndex((row, index) => isFull(row) && !isMonster(row, index))
  if (header >= 0) return { index: header, isHeader: true }
  const index = top.findIndex((row, at) => isFull(row) || isMonster(row, at))
  return { index: Math.max(index, 0), isHeader: false }
}

/** Whether a row without a number is one of the body's all the same, with a slip in it. */
function resembles(row: Row, body: readonly Row[]): boolean {
  if (filledCells(row).length < 2) return false
  const isCapital = (cell: string): boolean => /^\p{Lu}/u.test(cell)
  return row.cells.slice(0, TELLING_CELLS).some((cell, column) => {
    if (!cell) return false
    const below = body.flatMap(({ cells }) => cells[column]?.toLowerCase() || [])
    if (below.includes(cell.toLowerCase())) return true
    if (below.filter(isNumber).length * 2 <= below.length) return false
    // Headings are words, and are written alike: "Fluffy, Cat, lots" is not.
    const isOdd = /^\p{Ll}+$/u.test(cell) && filledCells(row).slice(0, 2).every(isCapital)
    return column > 0 && (isOdd || /^[~<>]? ?\d|^[^\p{L}#№]+$/u.test(cell))
  })
}
