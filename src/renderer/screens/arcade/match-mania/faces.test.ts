import { builtIn } from '@game/testing/built-in'
import { designFor } from '@renderer/art/creatures/casting'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { dealFaces } from './faces'

const invented = (count) =>
  Array.from({ length: count }, (_, index) => ({ name: `Blob ${index}`, type: 'Goo', strength: 9 }))

test.each([
  ['the built-in roster', builtIn.monsters],
  ['a roster of one', invented(1)],
  ['a roster that borrows a name', [{ name: 'Onix', type: 'Water', strength: 9 }]],
  ['a huge roster', invented(20_000)],
])('%s gives twelve faces that differ in name, shape and colour', (_, roster) => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const faces = dealFaces(roster, 12, seed)
      const distinct = (read) => new Set(faces.map(read)).size
      expect(distinct(({ monster }) => monster.name)).toBe(12)
      expect(distinct(({ monster }) => designFor(monster).plan)).toBe(12)
      expect(distinct(({ colour }) => colour)).toBe(12)
      expect(roster.includes(faces[0].monster)).toBe(true)
    }),
    { numRuns: 20 },
  )
})

test('faces are drawn afresh for each game, and the same again for its replay', () => {
  const deal = (seed) => dealFaces(builtIn.monsters, 4, seed)
  expect(deal(1)).toEqual(deal(1))
  expect(deal(2).map(({ monster }) => monster)).not.toEqual(deal(1).map(({ monster }) => monster))
  expect(deal(2)[0].colour).not.toBe(deal(1)[0].colour)
})

test('a class’s drawings fill the board, and no picture is dealt twice', () => {
  const drawn = (pictureAt) =>
    invented(12).map((monster, at) => ({ ...monster, picture: pictureAt(at) }))
  const ownIn = (roster) => dealFaces(roster, 12, 1).filter(({ monster }) => monster.picture)
  expect(ownIn(drawn((at) => `picture ${at}`))).toHaveLength(12)
  expect(ownIn(drawn(() => 'the same picture'))).toHaveLength(1)
})
