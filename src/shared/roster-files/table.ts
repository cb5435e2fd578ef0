import { ok, refuse, type Result } from '@game/lib/result'
import { MAX_MONSTERS } from '@game/roster/limits'
import { excerpt } from './cells'
import { filledCells, findStart, rowLikeness } from './header'
import { isDecoration, isMarkdown, withoutMarkdown } from './markdown'
import type { Note, Noted, RosterProblem } from './reading'
import type { Row } from './records'
import { middleOf } from './tally'

/** How far down the header may be. */
const TOP_ROWS = 50
export const MAX_COLUMNS = 1000
/** Without headings, a row may always have a name, a type, a strength and a rarity. */
const PLAIN_WIDTH = 4

export interface Table {
  readonly header?: Row
  readonly rows: readonly Row[]
  /** How many cells a row may have. */
  readonly width: number
}

export const TOO_MANY = { code: 'roster-too-many', most: MAX_MONSTERS } as const

/** Finds the header and the rows below it. `hasHeader` overrules the guess about the first row. */
export function findTable(
  source: Iterable<Row>,
  hasHeader?: boolean,
): Result<Noted<Table>, RosterProblem> {
  const all = take(source, MAX_MONSTERS + 2 * TOP_ROWS)
  if (all.length === 0) return refuse({ code: 'roster-empty' })
  if (all.length === MAX_MONSTERS + 2 * TOP_ROWS) return refuse(TOO_MANY)
  const tooWide = all.find(({ cells }) => usedWidth(cells) > MAX_COLUMNS)
  if (tooWide) return refuse({ code: 'roster-too-wide', line: tooWide.line })

  const written = all.filter((row) => !isDecoration(row))
  const isMarked = isMarkdown(all.slice(0, TOP_ROWS))
  const [content, markNotes] = isMarked ? withoutMarkdown(written) : [written, []]
  const { index, isHeader } = findStart(content.slice(0, TOP_ROWS))
  const header = (hasHeader ?? isHeader) ? content[index] : undefined
  const rows = content.slice(header ? index + 1 : index)
  if (rows.length === 0) return refuse({ code: 'roster-no-rows' })

  const table = { header, rows, width: widthOf(header, rows) }
  return ok([table, [...content.slice(0, index).map(skipped), ...markNotes]])
}

export const usedWidth = (cells: readonly string[]): number => cells.findLastIndex(Boolean) + 1

/** A column that most rows have is a column, whether it has a heading or not. */
function widthOf(header: Row | undefined, rows: readonly Row[]): number {
  const usual = middleOf(rows.map(({ cells }) => cells.length))
  if (!header) return Math.max(usual, PLAIN_WIDTH)
  const used = middleOf(rows.map(({ cells }) => usedWidth(cells)))
  return Math.max(header.cells.length, rows.length > 1 ? used : 0)
}

/** How much the first rows look like a roster's, to choose among ways of splitting a text. */
export const tableLikeness = (rows: Iterable<Row>): number =>
  take(rows, TOP_ROWS).reduce((sum, row) => sum + rowLikeness(row), 0)

function skipped(row: Row): Note {
  return { code: 'skipped', line: row.line, value: excerpt(filledCells(row).join(' ')) }
}

export function take<Item>(items: Iterable<Item>, most: number): Item[] {
  const taken: Item[] = []
  for (const item of items) if (taken.push(item) === most) break
  return taken
}
