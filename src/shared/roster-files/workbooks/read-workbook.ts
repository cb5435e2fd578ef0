import { ok, refuse, type Result } from '@game/lib/result'
import { excerpt } from '../cells'
import { readRows } from '../read-rows'
import type { Reading, ReadOptions, RosterProblem } from '../reading'
import { likeliestSheet, sheetNamed } from './choose-sheet'
import { openWorkbook } from './open-workbook'
import { rowsOfSheet } from './sheet-rows'

/** Import it with `import()`, since it brings SheetJS along. */
export function readWorkbook(
  bytes: Uint8Array,
  container: 'zip' | 'compound',
  options: ReadOptions,
): Result<Reading, RosterProblem> {
  const opened = openWorkbook(bytes, container)
  if (!opened.ok) return opened
  const sheets = opened.value
  if (sheets.length === 0) return refuse({ code: 'roster-empty' })

  const wanted = options.sheet
  const sheet = wanted === undefined ? likeliestSheet(sheets) : sheetNamed(sheets, wanted)
  if (!sheet) {
    const list = sheets.map(({ name }) => excerpt(name)).join(', ')
    return refuse({ code: 'workbook-no-such-sheet', value: wanted ?? '', list })
  }

  const read = readRows(rowsOfSheet(sheet.cells), options)
  if (read.ok) {
    const listed = sheets.map(({ name, hidden }) => ({ name, hidden }))
    return ok({ ...read.value, book: { sheets: listed, chosen: sheet.name } })
  }
  const isEmpty = read.error.code === 'roster-empty' || read.error.code === 'roster-no-rows'
  return isEmpty && wanted !== undefined
    ? refuse({ code: 'workbook-empty-sheet', value: excerpt(sheet.name) })
    : read
}
