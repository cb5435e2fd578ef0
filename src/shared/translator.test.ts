import { expect, test } from 'vitest'
import { formatDate } from './translator'

test('a date is the player’s own day, with its month in letters', () => {
  expect(formatDate(new Date(2026, 0, 1, 0, 0).getTime())).toBe('1 Jan 2026')
  expect(formatDate(new Date(2027, 11, 31, 23, 59).getTime())).toBe('31 Dec 2027')
})
