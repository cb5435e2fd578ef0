import { folded } from '../lib/fold'
import { hashText } from '../lib/hash'
import { SEEDS } from './ids'

const DATE = /^(\d{4})(0[1-9]|1[0-2])(0[1-9]|[12]\d|3[01])$/
const PAST_EVERY_DATE = 100_000_000

/** `date` is YYYY-MM-DD. */
export const dailySeed = (date: string): number => Number(date.replaceAll('-', ''))

/** The date whose daily seed this is. */
export function dateOf(seed: number): string | null {
  const [, year, month, day] = DATE.exec(String(seed)) ?? []
  const exists = Number(year) >= 1970 && Number(day) <= daysIn(Number(year), Number(month))
  return exists ? `${year}-${month}-${day}` : null
}

/** So that no run is taken for a daily one by chance. */
export const undated = (seed: number): number => (dateOf(seed) ? seed + PAST_EVERY_DATE : seed)

/** A number is itself. Other words give the same seed in any case, and with any spacing. */
export function seedOfWords(words: string): number {
  const plain = folded(words.normalize('NFKC')).replace(/\s+/g, '')
  return /^\d+$/.test(plain) && Number(plain) < SEEDS ? Number(plain) : undated(hashText(plain))
}

function daysIn(year: number, month: number): number {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0)
  return month === 2 ? 28 + Number(isLeap) : [4, 6, 9, 11].includes(month) ? 30 : 31
}
