import { read, type WorkSheet } from '@e965/xlsx'
import { ok, refuse, type Result } from '@game/lib/result'
import type { RosterProblem } from '../reading'
import { countFilledCells, listSheets } from './open-document'
import { DAMAGED, MAX_UNPACKED_BYTES, TOO_LARGE, unpack } from './unpack'

export interface Sheet {
  readonly name: string
  readonly hidden: boolean
  readonly cells: WorkSheet
}

type Opened = Result<readonly Sheet[], RosterProblem>

/** About what a cell takes when it is written out, and not repeated. */
const BYTES_IN_A_CELL = 50

/** The sheets of an .xlsx or .ods file, which is a zip archive, or of an .xls file, which is not. */
export function openWorkbook(bytes: Uint8Array, container: 'zip' | 'compound'): Opened {
  try {
    return container === 'zip' ? openArchive(bytes) : ok(sheetsIn(bytes))
  } catch (error) {
    // SheetJS tells its reasons in words alone.
    const reason = String(error)
    if (/password|encrypt/i.test(reason)) return refuse({ code: 'workbook-locked' })
    return refuse(/find Workbook stream/.test(reason) ? { code: 'roster-is-document' } : DAMAGED)
  }
}

function openArchive(zip: Uint8Array): Opened {
  const unpacked = unpack(zip)
  if (!unpacked.ok) return unpacked
  const { parts, archive } = unpacked.value
  if (!parts['content.xml']) return ok(sheetsIn(archive))

  const content = new TextDecoder().decode(parts['content.xml'])
  if (countFilledCells(content) * BYTES_IN_A_CELL > MAX_UNPACKED_BYTES) return refuse(TOO_LARGE)
  const listed = listSheets(content)
  const sheets = sheetsIn(archive, { sheetStubs: false })
  return ok(sheets.map((sheet, at) => ({ ...sheet, ...listed[at] })))
}

/** In an .xlsx file, a formula that has no saved result is a stub. */
function sheetsIn(bytes: Uint8Array, { sheetStubs = true } = {}): Sheet[] {
  const options = { dense: true, cellNF: true, cellHTML: false, sheetStubs }
  const { SheetNames, Sheets, Workbook } = read(bytes, { type: 'array', ...options })
  return SheetNames.map((name, at) => {
    const cells = Sheets[name]
    if (!cells) throw new Error('A sheet could not be read.')
    return { name, hidden: Boolean(Workbook?.Sheets?.[at]?.Hidden), cells }
  })
}
