import { CFB, read, type WorkSheet } from '@e965/xlsx'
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

const LOCKED = { code: 'workbook-locked' } as const
const FIRST_RECORD = 0x09
/** About what a cell takes when it is written out, and not repeated. */
const BYTES_IN_A_CELL = 50

/** The sheets of an .xlsx or .ods file, which is a zip archive, or of an .xls file, which is not. */
export function openWorkbook(bytes: Uint8Array, container: 'zip' | 'compound'): Opened {
  try {
    return container === 'zip' ? openArchive(bytes) : openCompound(bytes)
  } catch (error) {
    // SheetJS tells its reasons in words alone.
    return refuse(/password|encrypt/i.test(String(error)) ? LOCKED : DAMAGED)
  }
}

/** SheetJS gets the cells alone: one bad byte in the file's properties can make it loop for ever. */
function openCompound(bytes: Uint8Array): Opened {
  const file = CFB.read(bytes, { type: 'buffer' })
  const streamOf = (name: string): ArrayLike<number> | undefined => CFB.find(file, name)?.content
  if (streamOf('EncryptedPackage')) return refuse(LOCKED)
  const stream = streamOf('/Workbook') ?? streamOf('/Book')
  if (!stream)
    return refuse(
      streamOf('WordDocument') || streamOf('PowerPoint Document')
        ? { code: 'roster-is-document' }
        : DAMAGED,
    )
  // Anything else it would read as text.
  return stream[0] === FIRST_RECORD ? ok(sheetsIn(Uint8Array.from(stream))) : refuse(DAMAGED)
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
