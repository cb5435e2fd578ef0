import { describe, expect, test } from 'vitest'
import { builtIn } from '../testing/built-in'
import { MONSTER_TYPES, monsterText, RARITIES } from './monster'

describe('the built-in roster', () => {
  test('has 151 monsters of the 15 types, in index order', () => {
    expect(builtIn.monsters).toHaveLength(151)
    expect(builtIn.types.toSorted()).toEqual(MONSTER_TYPES.toSorted())
    expect([0, 24, 150].map((i) => builtIn.monsters[i].name)).toEqual([
      'Bulbasaur',
      'Pikachu',
      'Mew',
    ])
  })

  test.each([
    ['Bulbasaur', 'Grass', 318, 2],
    ['Ivysaur', 'Grass', 405, 3],
    ['Venusaur', 'Grass', 525, 5],
    ['Charmander', 'Fire', 309, 2],
    ['Charmeleon', 'Fire', 405, 3],
    ['Kangaskhan', 'Normal', 490, 4],
    ['Geodude', 'Rock', 300, 1],
    ['Graveler', 'Rock', 390, 3],
    ['Golem', 'Rock', 495, 4],
    ['Onix', 'Rock', 385, 3],
    ['Dratini', 'Dragon', 300, 2],
    ['Gastly', 'Ghost', 310, 1],
    ['Mew', 'Psychic', 780, 5],
  ])('has the given row for %s', (name, type, strength, rarity) => {
    expect(builtIn.named(name)).toMatchObject({ name, type, strength, rarity })
  })

  test('spreads its monsters over the rarities', () => {
    const counts = RARITIES.map((r) => builtIn.monsters.filter(({ rarity }) => rarity === r).length)
    expect(counts).toEqual([33, 21, 33, 31, 33])
  })
})

describe('the index', () => {
  test('groups a type in file order', () => {
    expect(builtIn.ofType('Ghost').map(({ name }) => name)).toEqual(['Gastly', 'Haunter', 'Gengar'])
    expect(builtIn.countOf('Ghost')).toBe(3)
    expect(builtIn.at('Rock', 3).name).toBe('Onix')
  })

  test.each(['Steel', '', 'constructor'])('has nothing of the unknown type "%s"', (type) => {
    expect(builtIn.ofType(type)).toEqual([])
    expect(builtIn.countOf(type)).toBe(0)
    expect(builtIn.at(type, 0)).toBeUndefined()
  })

  test.each([-1, 3, 0.5, NaN])('has nothing at position %d of three', (position) => {
    expect(builtIn.at('Ghost', position)).toBeUndefined()
  })

  test('writes a monster as text', () => {
    expect(monsterText(builtIn.named('Kangaskhan'))).toBe(
      'Kangaskhan (Normal)\nStrength: 490\nRarity: 4',
    )
  })

  test('lists a type with positions from 0', () => {
    expect(builtIn.listing('Rock').split('\n').slice(0, 5)).toEqual([
      'TYPE: Rock',
      '0) Geodude (Rock)',
      'Strength: 300',
      'Rarity: 1',
      '1) Graveler (Rock)',
    ])
  })
})
