import { utils, write } from '@e965/xlsx'
import { readFileSync } from 'node:fs'

/**
 * Files as other programs wrote them: `class.*` and `locked.*` LibreOffice 7.4,
 * `uncalculated.xlsx` openpyxl, and `zeros.xlsx` XlsxWriter.
 */
export const sample = (name) => readFileSync(new URL(`workbooks/${name}`, import.meta.url))

/** A workbook with these sheets, each a list of rows. `merges` are ranges on the first, like A1:A2. */
export function workbook(sheets, { bookType = 'xlsx', merges = [] } = {}) {
  const book = utils.book_new()
  for (const [name, rows] of Object.entries(sheets))
    utils.book_append_sheet(book, utils.aoa_to_sheet(rows), name)
  book.Sheets[book.SheetNames[0]]['!merges'] = merges.map(utils.decode_range)
  return new Uint8Array(write(book, { type: 'array', bookType, compression: true, bookSST: true }))
}
