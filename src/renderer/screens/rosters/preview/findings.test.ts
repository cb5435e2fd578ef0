import { builtIn } from '@game/testing/built-in'
import { readRows } from '@shared/roster-files/testing/files'
import { expect, it } from 'vitest'
import {
  firstReranked,
  merged,
  noteGroups,
  problemGroups,
  suggestedFixes,
  twinsOf,
} from './findings'

const { badRows } = readRows(
  'A,Bug,lots,1',
  'B,Bug,5 HP,1',
  'C,Bug,lots,1',
  'D,Bug,few,1',
  ',Bug,1,1',
  ',Bug,2,1',
)

it('groups problems by their fault, with those that have a suggestion apart', () => {
  const lines = [...problemGroups(badRows).values()].map((rows) => rows.map(({ line }) => line))
  expect(lines).toEqual([[2, 4, 5], [3], [6, 7]])
  expect(suggestedFixes(badRows)).toEqual({ 3: { 2: '5' } })
})

it('mends rows together only if they have the same mistake, and never their names', () => {
  expect(twinsOf(2, badRows)).toEqual({ fact: 'strength', lines: [4] })
  expect(twinsOf(5, badRows)).toBeUndefined()
  expect(twinsOf(6, badRows)).toBeUndefined()
})

it('puts questions before other notes', () => {
  const { notes } = readRows('A,Cat,1,1', 'B,Dog,1,1', 'C,Watre,1,1')
  expect([...noteGroups(notes).keys()]).toEqual(['typo', 'new-type'])
})

it('keeps a row’s earlier fix under a later one', () => {
  expect(merged({ 2: { 0: 'Al', 1: 'Ic' } }, { 2: { 1: 'Ice' } })).toEqual({
    2: { 0: 'Al', 1: 'Ice' },
  })
})

it('tells of a strength that Adventure changes, unless it changes none', () => {
  const { monsters } = readRows('A,Bug,195,1', 'B,Bug,250,1')
  expect(firstReranked(monsters)).toEqual({ name: 'B', typed: 250, played: 780 })
  expect(firstReranked(builtIn.monsters)).toBeUndefined()
})
