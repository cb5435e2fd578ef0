import { namesakesOf } from '@shared/same-name'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { tellApart } from './namesakes'

const told = (...pairs) =>
  tellApart(
    pairs.map(([name, party]) => ({ name, party })),
    ({ party }) => party,
  )
const plain = (text) => text.replace(/\p{Cf}/gu, '')

test('only namesakes are described, and only those alike in everything are numbered', () => {
  const list = told(['Kim', 'Pip'], ['Ray', 'Pip'], ['ray', 'Mew'], ['Ray', 'Pip'])
  expect(list.map(({ label }) => plain(label))).toEqual([
    'Kim',
    'Ray (number 1, Pip)',
    'ray (Mew)',
    'Ray (number 2, Pip)',
  ])
})

test('no two labels in a list are the same', () => {
  const pair = fc.tuple(
    fc.constantFrom('Ray', 'RAY', 'Ray (1)', 'Kim'),
    fc.constantFrom('Pip', 'Mew'),
  )
  const differ = (pairs) => new Set(told(...pairs).map(({ label }) => label)).size === pairs.length
  fc.assert(fc.property(fc.array(pair), differ), { seed: 1 })
})

test.each([' zoé  b ', 'ZOÉ B', 'Zoe\u0301 B', 'Zo\u200bé\u00a0B'])(
  '%j is a name in use',
  (typed) => {
    expect(namesakesOf(typed, [{ name: 'Zoé B' }, { name: 'Zoe B' }])).toEqual([{ name: 'Zoé B' }])
  },
)
