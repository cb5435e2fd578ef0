import { SSF, type CellObject } from '@e965/xlsx'
import { numberText } from '../number-text'
import type { CellFlaw } from '../reading'

const ZERO_PADDED = /^(?:\[\$-\w+\])?(0+)$/
const ERROR = /^(#[A-Z/0]+[!?]|#N\/A|Err:\d{3})$/

/** What a cell would be in a CSV file, but that a number is given as it is, however it is shown. */
export function textOf(cell: CellObject): string {
  const { t: kind, v: value, w: shown } = cell
  if (lacksResult(cell)) return ''
  if (kind === 's') return String(value).replaceAll('\r\n', '\n').trim()
  if (kind !== 'n' || typeof value !== 'number' || isDate(cell)) return shown?.trim() ?? ''
  // A share of 300% is not a 3, and the name 007 is not a 7.
  if (shown?.endsWith('%')) return shown
  const digits = ZERO_PADDED.exec(String(cell.z))?.[1]?.length ?? 0
  return value >= 0 ? numberText(value).padStart(digits, '0') : numberText(value)
}

export function flawOf(cell: CellObject): CellFlaw | undefined {
  if (lacksResult(cell)) return 'unsaved-formula'
  if (cell.t === 'e' || (cell.f && ERROR.test(cell.w ?? ''))) return 'error-cell'
  return isDate(cell) ? 'date-cell' : undefined
}

const lacksResult = ({ t: kind, f: formula, v: value }: CellObject): boolean =>
  Boolean(formula) && kind !== 'e' && (kind === 'z' || value === undefined || Number.isNaN(value))

const isDate = ({ t: kind, z: format }: CellObject): boolean =>
  kind === 'd' || (kind === 'n' && format !== 'General' && Boolean(format && SSF.is_date(format)))
