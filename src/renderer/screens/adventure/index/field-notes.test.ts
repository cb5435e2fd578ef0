import { rosterOf, world } from '@game/adventure/testing/games'
import { worldOf } from '@game/adventure/world/world'
import { MONSTER_TYPES } from '@game/roster/monster'
import { RosterIndex } from '@game/roster/roster-index'
import { designFor } from '@renderer/art/creatures/casting'
import { keysIn, t } from '@shared/translator'
import { describe, expect, test } from 'vitest'
import { fieldNotesOf, NEIGHBOURHOOD } from './field-notes'

const invented = (names, types) =>
  worldOf(
    rosterOf(...names.map((name, at) => [name, types[at % types.length], 200 + (at % 400), 1])),
  )
const numbered = (count) => Array.from({ length: count }, (_, at) => `Monster ${at}`)
const allFish = numbered(3000).filter(
  (name) => designFor({ name, type: 'Water', strength: 300 }).plan === 'fish',
)

describe.each([
  ['the built-in roster', world],
  ['one monster', invented(['Solo'], ['Ice'])],
  ['one type', invented(numbered(200), ['Ghost'])],
  ['one invented type', invented(numbered(200), ['Custard'])],
  ['one type and one body', invented(allFish, ['Water'])],
  ['1,200 monsters', invented(numbered(1200), [...MONSTER_TYPES, 'Custard', 'Steam'])],
])('with %s', (_, world) => {
  const notes = fieldNotesOf(world)

  test('every species has three different notes', () => {
    expect(world.species.filter(({ name }) => new Set(notes.get(name)).size !== 3)).toEqual([])
  })

  test('no page of the index repeats a note among neighbours', () => {
    const { roster } = world
    const pages = [roster.monsters, ...roster.types.map((type) => roster.ofType(type))]
    const repeats = pages.flatMap((page) =>
      page.filter((_, at) => {
        const near = page.slice(at, at + NEIGHBOURHOOD + 1).flatMap(({ name }) => notes.get(name))
        return new Set(near).size < near.length
      }),
    )
    expect(repeats).toEqual([])
  })
})

test('a roster always gets the same notes', () => {
  const again = () => fieldNotesOf(invented(numbered(40), ['Fire', 'Custard']))
  expect(again()).toEqual(again())
})

test('every built-in species has a note on its body and one on its type, that no other has', () => {
  const own = world.species.map(({ name }) => fieldNotesOf(world).get(name).slice(0, 2))
  expect(new Set(own.flat()).size).toBe(2 * world.species.length)
  expect(own.map((notes) => notes.map((key) => key.split('.')[2]))).toEqual(
    world.species.map((species) => [designFor(species).plan, species.type]),
  )
})

test('no note is given to more than two built-in species', () => {
  const all = [...fieldNotesOf(world).values()].flat()
  expect(all.filter((note) => all.filter((other) => other === note).length > 2)).toEqual([])
})

test('an invented type is written about by its name', () => {
  const [, onType] = fieldNotesOf(invented(['Solo'], ['Custard'])).get('Solo')
  expect(t(onType, { type: 'Custard' })).toContain('“Custard”')
})

test('each note is one whole sentence, written once', () => {
  const groups = ['body', 'type', 'habitat'].flatMap((subject) => keysIn(`fieldNotes.${subject}`))
  const texts = [...groups, 'fieldNotes.anybody'].flatMap(keysIn).map((key) => t(key))
  expect(texts.filter((text) => !/^[A-Z][^.]*\.$/.test(text))).toEqual([])
  expect(new Set(texts).size).toBe(texts.length)
})

test('a monster with a picture of its own gets no note on a body that it does not have', () => {
  const monsters = world.roster.monsters.map((monster) => ({ ...monster, picture: 'a'.repeat(64) }))
  const notes = [...fieldNotesOf(worldOf(new RosterIndex(monsters))).values()]
  expect(notes.flat().filter((note) => note.startsWith('fieldNotes.body.'))).toEqual([])
  expect(notes.filter(({ length }) => length !== 3)).toEqual([])
})
