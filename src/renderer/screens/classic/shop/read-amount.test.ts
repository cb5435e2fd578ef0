import { expect, test } from 'vitest'
import { readAmount } from './read-amount'

test.each([
  [' 7 ', 7],
  ['７', 7],
  ['-1', -1],
  ['2.5', 2.5],
  ...['', 'abc', '1e1', '0x5', '3 4', '2,5', 'Infinity'].map((typed) => [typed, NaN]),
])('%j reads as %d', (typed, amount) => expect(readAmount(typed)).toBe(amount))
