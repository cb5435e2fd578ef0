import { ok, refuse, type Result } from '@game/lib/result'
import { MAX_MONSTERS } from '@game/roster/limits'
import { excerpt, isNumber } from './cells'
import { countHeadings } from './headings'
import { namesStandardType } from './monster-types'
import type { Note, Noted, RosterProblem } from './reading'
import type { Row } from './records'

/** How far down the header may be. */
const TOP_ROWS = 50
const TELLING_CELLS = 200
const MAX_COLUMNS = 1000

export interface Table {
  readonly header?: Row
  readonly rows: readonly Row[]
}

export const TOO_MANY = { code: 'roster-too-many', most: MAX_MONSTERS } as const

/** Finds the header and the rows below it. */
export function findTable(source: Iterable<Row>): Result<Noted<Table>, RosterProblem> {
  const all = take(source, MAX_MONSTERS + 2 * TOP_ROWS)
  if (all.length === 0) return refuse({ code: 'roster-empty' })
  if (all.length === MAX_MONSTERS + 2 * TOP_ROWS) return refuse(TOO_MANY)
  const tooWide = all.find(({ cells }) => usedWidth(cells) > MAX_COLUMNS)
  if (tooWide) return refuse({ code: 'roster-too-wide', line: tooWide.line })

  const content = all.filter((row) => !isDecoration(row))
  const header = findHeader(content.slice(0, TOP_ROWS))
  const start = header ? content.indexOf(header) + 1 : content.findIndex((row) => !isTitle(row))
  const rows = content.slice(Math.max(start, 0))
  if (rows.length === 0) return refuse({ code: 'roster-no-rows' })

  const used = new Set([header, ...rows])
  return ok([{ header, rows }, all.filter((row) => !used.has(row)).map(skipped)])
}

export const usedWidth = (cells: readonly string[]): number => cells.findLastIndex(Boolean) + 1

/** How much the first rows look like a roster's, to choose among ways of splitting a text. */
export const tableLikeness = (rows: Iterable<Row>): number =>
  take(rows, TOP_ROWS).reduce((sum, row) => sum + rowLikeness(row), 0)

function rowLikeness(row: Row): number {
  if (row.unclosed) return 0
  const signs = [row.cells.length > 1, isFull(row), hasNumber(row), hasType(row)]
  return signs.filter(Boolean).length + countHeadings(filledCells(row))
}

function findHeader(top: readonly Row[]): Row | undefined {
  const firstMonster = top.findIndex((row) => hasType(row) && hasNumber(row))
  const above = firstMonster < 0 ? top : top.slice(0, firstMonster)
  const counts = above.map((row) => countHeadings(filledCells(row)))
  const most = Math.max(...counts)
  if (most >= 2) return above[counts.indexOf(most)]

  // Headings in an unknown language: a row of words, just above the first row with a number.
  const candidate = top[top.findIndex((row) => isFull(row) && hasNumber(row)) - 1]
  const isWords = candidate && isFull(candidate) && !hasType(candidate) && !candidate.unclosed
  return isWords ? candidate : undefined
}

/** Enough of them to tell what kind of row it is. */
const filledCells = ({ cells }: Row): string[] => cells.filter(Boolean).slice(0, TELLING_CELLS)

const isFull = (row: Row): boolean => filledCells(row).length >= 3
const hasNumber = (row: Row): boolean => filledCells(row).some(isNumber)
const hasType = (row: Row): boolean => filledCells(row).some(namesStandardType)
const isTitle = (row: Row): boolean => !isFull(row) && !hasType(row) && !row.unclosed

/** The code fence or the rule of a table copied from Markdown. */
const isDecoration = ({ cells }: Row): boolean =>
  cells.every((cell) => !cell || /^(```\w*|:?-{3,}:?)$/.test(cell))

function skipped(row: Row): Note {
  return { code: 'skipped', line: row.line, value: excerpt(filledCells(row).join(' ')) }
}

function take<Item>(items: Iterable<Item>, most: number): Item[] {
  const taken: Item[] = []
  for (const item of items) if (taken.push(item) === most) break
  return taken
}
