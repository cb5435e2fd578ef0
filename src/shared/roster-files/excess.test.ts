import { MAX_LINKS, MAX_TYPES } from '@game/roster/limits'
import { expect, it } from 'vitest'
import { readText } from './read-text'

const read = (count, rowOf) =>
  readText(
    [
      'Name,Type,Strength,Evolves into',
      ...Array.from({ length: count }, (_, at) => rowOf(at)),
    ].join('\n'),
  )

it('reads the most types, and refuses one more', () => {
  const rowOf = (at) => `M${at},Kind ${at},1,`
  expect(read(MAX_TYPES, rowOf).value.monsters).toHaveLength(MAX_TYPES)
  expect(read(MAX_TYPES + 1, rowOf).error).toEqual({ code: 'roster-too-many-types', most: 1000 })
})

it('reads the most evolutions, and refuses more', () => {
  const hundred = Array.from({ length: 100 }, (_, at) => `M${at}`).join(';')
  const rowOf = (at) => `M${at},Bug,1,${at < 100 ? '' : hundred}`
  const { monsters } = read(100 + MAX_LINKS / 100, rowOf).value
  expect(monsters.flatMap(({ evolvesInto = [] }) => evolvesInto)).toHaveLength(MAX_LINKS)
  expect(read(101 + MAX_LINKS / 100, rowOf).error.code).toBe('roster-too-many-links')
})
