import { isNumber } from '../cells'
import { countHeadings } from '../headings'
import { namesStandardType } from '../monster-types'
import { readRows } from '../read-rows'
import type { Row } from '../records'
import { take } from '../table'
import type { Sheet } from './open-workbook'
import { rowsOfSheet } from './sheet-rows'

const TOP_ROWS = 60
const TELLING_CELLS = 200

/** By name, or else by number from 1. */
export function sheetNamed(sheets: readonly Sheet[], typed: string): Sheet | undefined {
  const plain = (name: string): string => name.normalize().trim().toLowerCase()
  return (
    sheets.find(({ name }) => name === typed) ??
    sheets.find(({ name }) => plain(name) === plain(typed)) ??
    sheets[Number(typed) - 1]
  )
}

/** The first sheet that holds a table, with monsters before any other, and a hidden one last. */
export function likeliestSheet(sheets: readonly Sheet[]): Sheet | undefined {
  if (sheets.length === 1) return sheets[0]
  const tops = sheets.map((sheet) => ({
    sheet,
    top: take(rowsOfSheet(sheet.cells), TOP_ROWS),
  }))
  const shown = tops.filter(({ sheet }) => !sheet.hidden)
  const first = (among: typeof tops, passes: (top: readonly Row[]) => boolean) =>
    among.find(({ top }) => passes(top))?.sheet
  return (
    first(shown, (top) => speaksOfMonsters(top) && givesMonsters(top)) ??
    first(shown, (top) => speaksOfMonsters(top) && holdsTable(top)) ??
    first(shown, holdsTable) ??
    first(tops, holdsTable) ??
    first(shown, (top) => top.length > 0) ??
    sheets[0]
  )
}

const filled = ({ cells }: Row): string[] => cells.filter(Boolean).slice(0, TELLING_CELLS)

const speaksOfMonsters = (top: readonly Row[]): boolean =>
  top.map(filled).some((cells) => countHeadings(cells) >= 2 || cells.some(namesStandardType))

const holdsTable = (top: readonly Row[]): boolean =>
  top.map(filled).some((cells) => cells.length >= 3 && cells.some(isNumber))

/** Rows that need fixing count too. */
function givesMonsters(top: readonly Row[]): boolean {
  const read = readRows(top)
  return read.ok && read.value.monsters.length + read.value.badRows.length > 0
}
