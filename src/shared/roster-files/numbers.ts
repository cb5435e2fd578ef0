const LONGEST = 40
const GROUPED = /^([1-9]\d{0,2}([,.'’ ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/
const PLAIN = /^[+-]?\d+([.,]\d*)?(e[+-]?\d+)?$/i

/** NaN unless the cell is a number, in any common notation. `1,125` and `1.125` are both 1125. */
export function readNumber(cell: string): number {
  if (cell.length > LONGEST) return NaN
  // Makes full-width digits and no-break spaces plain.
  const text = cell.normalize('NFKC').trim()
  const [, whole, , fraction = '0'] = GROUPED.exec(text) ?? []
  if (whole) return Number(`${whole.replace(/\D/g, '')}.${fraction}`)
  return PLAIN.test(text) ? Number(text.replace(',', '.')) : NaN
}

export const isNumber = (cell: string): boolean => !Number.isNaN(readNumber(cell))

/** Whether the one mark in a number could as well be a decimal mark as a thousands mark. */
export const isAmbiguous = (cell: string): boolean => /^[1-9]\d{0,2}[.,]\d{3}$/.test(cell)
