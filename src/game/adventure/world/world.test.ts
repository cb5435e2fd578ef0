import { describe, expect, test } from 'vitest'
import { RosterIndex } from '../../roster/roster-index'
import { roster, rosterOf, world } from '../testing/games'
import { worldOf } from './world'

const namesOf = (species) => species.map(({ name }) => name)
const strengthsIn = (among) => worldOf(among).species.map(({ strength }) => strength)

describe('the built-in world', () => {
  test('has six habitats, each with its types and its strongest as guardian', () => {
    const summary = world.habitats.map(({ id, types, guardian }) => [
      id,
      types.toSorted().join(),
      guardian.name,
    ])
    expect(summary).toEqual([
      ['fields', 'Bug,Grass,Normal', 'Snorlax'],
      ['lake', 'Water', 'Gyarados'],
      ['caves', 'Fighting,Ground,Rock', 'Aerodactyl'],
      ['ridge', 'Electric,Fire', 'Moltres'],
      ['marsh', 'Ghost,Poison', 'Nidoking'],
      ['summit', 'Dragon,Fairy,Ice,Psychic', 'Mewtwo'],
    ])
    expect(world.finale.name).toBe('Mew')
  })

  test('keeps every strength, and the top of the roll', () => {
    expect(strengthsIn(roster)).toEqual(roster.monsters.map(({ strength }) => strength))
    expect(world.topRoll).toBe(3900)
  })

  test('offers three starters of different types', () => {
    expect(namesOf(world.starters)).toEqual(['Bulbasaur', 'Charmander', 'Squirtle'])
  })

  test('knows stages and families', () => {
    const family = ['Bulbasaur', 'Ivysaur', 'Venusaur']
    expect(world.named('Venusaur')).toMatchObject({ stage: 3, family })
    expect(world.named('Onix')).toMatchObject({ stage: 1, family: ['Onix'] })
  })

  test('has a use for every type, and a type of use against each', () => {
    const targets = roster.types.map((type) => world.strongAgainst(type))
    expect(targets.every(({ length }) => length > 0)).toBe(true)
    expect(new Set(targets.flat())).toEqual(new Set(roster.types))
  })

  test('is worked out once', () => {
    expect(worldOf(roster)).toBe(world)
  })
})

describe('another roster', () => {
  const scored = (...strengths) =>
    rosterOf(...strengths.map((strength, position) => [`M${position}`, 'Bug', strength, 1]))

  test('has its strengths mapped by rank, so that neither the scale nor a giant matters', () => {
    expect(strengthsIn(scored(3, 1, 2))).toEqual([780, 195, 405])
    expect(strengthsIn(scored(1e9, 10, 11))).toEqual([780, 195, 405])
    expect(strengthsIn(scored(7, 7))).toEqual([405, 405])
    expect(strengthsIn(scored(7))).toEqual([405])
  })

  test('has its own types shared out, and empty habitats left out', () => {
    const { habitats } = worldOf(
      rosterOf(['A', 'Grass', 1, 1], ['B', '__proto__', 2, 1], ['C', 'Steel', 3, 1]),
    )
    expect(habitats.map(({ id, types }) => [id, ...types])).toEqual([
      ['fields', 'Grass'],
      ['lake', '__proto__'],
      ['caves', 'Steel'],
    ])
  })

  test('has a matchup for each of its own types', () => {
    const other = worldOf(rosterOf(['A', 'Jam', 1, 1], ['B', 'Fire', 2, 1], ['C', 'Tea', 3, 1]))
    const targets = ['Jam', 'Fire', 'Tea'].map((type) => other.strongAgainst(type))
    expect(targets).toEqual([['Fire'], ['Tea'], ['Jam']])
  })

  test('keeps its strongest for the finale, wherever it lives, and nobody evolves into it', () => {
    const other = worldOf(
      rosterOf(['A', 'Bug', 1, 1, ['B', 'C']], ['B', 'Bug', 9, 1], ['C', 'Bug', 2, 1]),
    )
    expect([other.finale.name, other.habitats[0].guardian.name]).toEqual(['B', 'C'])
    expect(other.named('A').evolvesInto).toEqual(['C'])
  })

  test('may have cycles and unknown names in its families', () => {
    const other = worldOf(
      rosterOf(
        ['A', 'Bug', 1, 1, ['B', 'Nobody', 'A']],
        ['B', 'Bug', 2, 1, ['A']],
        ['C', 'Bug', 3, 1],
      ),
    )
    expect(other.named('A')).toMatchObject({ stage: 1, family: ['A', 'B'], evolvesInto: ['B'] })
    expect(other.named('B')).toMatchObject({ stage: 2, family: ['A', 'B'], evolvesInto: ['A'] })
  })

  test('may be 20,000 long and all one family, and its guardians still come out', () => {
    const chain = Array.from({ length: 20_000 }, (_, position) => ({
      name: `M${position}`,
      type: `T${position % 50}`,
      strength: position + 1,
      rarity: 1,
      evolvesInto: [`M${position + 1}`],
    }))
    const large = worldOf(new RosterIndex(chain))
    expect(large.named('M19999').stage).toBe(20_000)
    expect(large.habitats.map(({ needed }) => needed)).toEqual(Array(6).fill(40))
  })
})
