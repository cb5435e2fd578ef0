import { MAX_CODE_UNITS } from '@game/roster/limits'

const EXCERPT_LENGTH = 40

/** What a spreadsheet would run as a formula, behind any apostrophes that already guard it. */
const FORMULA = /^'*[=+\-@]/
const COLOUR_CODE = /[^\P{Cc}\s]\[[\d;]{0,20}m/gu
/** Control characters but for tab and line feed, half characters, and marks that take no room. */
const HIDDEN = /[^\P{Cc}\t\n]|[\p{Cs}\u200B\uFEFF]/gu

export const guardFormula = (text: string): string => (FORMULA.test(text) ? `'${text}` : text)

/** Undoes the two ways of keeping a cell as text: `'=1+1` and `="007"`. */
export function unguard(cell: string): string {
  if (cell.startsWith("'") && FORMULA.test(cell)) return cell.slice(1)
  return /^="([^"]*)"$/.exec(cell)?.[1] ?? cell
}

export const hasHiddenCharacters = (text: string): boolean => text.search(HIDDEN) >= 0

/** The one spelling of a text, so that names which look the same are the same. */
export function cleanText(text: string): string {
  const visible = text.replace(COLOUR_CODE, '').replace(HIDDEN, '').trim()
  // Putting a long pile of accents in order takes quadratic time, and no name is that long.
  return visible.length > MAX_CODE_UNITS ? visible : visible.normalize()
}

/** Short enough, and plain enough, to quote in a message. */
export function excerpt(text: string): string {
  const start = [...cleanText(text.slice(0, 4 * EXCERPT_LENGTH)).replace(/\s+/g, ' ')]
  return start.slice(0, EXCERPT_LENGTH).join('') + (start.length > EXCERPT_LENGTH ? '…' : '')
}

const LONGEST_NUMBER = 40
const GROUPED = /^([1-9]\d{0,2}([,.'’ ])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/
const PLAIN = /^[+-]?\d+([.,]\d*)?(e[+-]?\d+)?$/i

/** NaN unless the cell is a number. `1,125` and `1.125` are 1125, but for the `decimalMark`. */
export function readNumber(cell: string, decimalMark?: string): number {
  if (cell.length > LONGEST_NUMBER) return NaN
  // Makes full-width digits and no-break spaces plain.
  const text = cell.normalize('NFKC').trim()
  const [, whole, mark, fraction = '0'] = GROUPED.exec(text) ?? []
  const isDecimal = mark === decimalMark && isAmbiguous(text)
  if (whole && !isDecimal) return Number(`${whole.replace(/\D/g, '')}.${fraction}`)
  return PLAIN.test(text) ? Number(text.replace(',', '.')) : NaN
}

/** A number, or a sum such as `45 + 49`. NaN if any part is below zero. */
export function readSum(typed: string, decimalMark?: string): number {
  const parts = typed.split(' + ').map((part) => readNumber(part, decimalMark))
  const sum = parts.reduce((total, part) => total + (part < 0 ? NaN : part), 0)
  // Rounds away what binary fractions add to 0.1 + 0.2.
  return Number.isInteger(sum) ? sum : Number(sum.toPrecision(15))
}

export const isNumber = (cell: string): boolean => !Number.isNaN(readNumber(cell))

/** Whether the one mark in a number could as well be a decimal mark as a thousands mark. */
export const isAmbiguous = (cell: string): boolean => /^[1-9]\d{0,2}[.,]\d{3}$/.test(cell)
