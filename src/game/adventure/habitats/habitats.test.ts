import { describe, expect, test } from 'vitest'
import { appearanceWeight } from '../../throw/appearance'
import { MAX_BERRIES } from '../limits'
import { seasoned } from '../testing/encounters'
import { begin, residentsOf, roster, world } from '../testing/games'
import { arrivalWeight } from './arrivals'

const newest = (table) => table.view.sightings.at(-1)
const catchDuplicates = (table, count) =>
  Array.from({ length: count }, () => table.catch('Bulbasaur')).flat()

describe('sightings', () => {
  test('are eight residents, unknown until they are met', () => {
    const table = begin()
    const { id, name } = table.view.sightings.find(({ status }) => status === 'unseen')
    expect(table.view.sightings).toHaveLength(8)
    expect(residentsOf('fields')).toEqual(
      expect.arrayContaining(table.view.sightings.map((sighting) => sighting.name)),
    )
    expect(table.play('meet', { id })).toContainEqual(
      expect.objectContaining({ type: 'met', name, firstSight: true }),
    )
    expect(table.view.index.seen).toEqual([name])
    table.roll(3900)
    expect(table.view.index).toMatchObject({ seen: [], caught: ['Bulbasaur', name] })
  })

  test('are unchanged by leaving and returning', () => {
    const table = begin().openAll()
    const before = table.game
    for (const to of ['village', 'lake', 'summit', 'fields']) table.play('travel', { to })
    expect(table.game).toEqual(before)
  })

  test('can be met only where they are', () => {
    const table = begin()
    const { id } = newest(table)
    expect(table.refusal('meet', { id: 9999 }).code).toBe('no-such-sighting')
    table.play('travel', { to: 'village' })
    expect(table.refusal('meet', { id }).code).toBe('not-in-habitat')
  })

  test('gleam about once in 256, and never include a hidden guardian', () => {
    const sightings = Array.from({ length: 1000 }, (_, seed) => begin(roster, seed)).flatMap(
      ({ game }) => game.habitats[0].sightings,
    )
    const gleaming = sightings.filter((sighting) => sighting.gleaming).length
    expect(Math.abs(gleaming - 8000 / 256)).toBeLessThan(3 * Math.sqrt(8000 / 256))
    expect(sightings.map(({ name }) => name)).not.toContain('Snorlax')
  })
})

describe('the weight of an arrival', () => {
  const weightOf = ({ game }, name) => arrivalWeight(game, world.named(name))

  test.each([
    ['Pidgey', 1],
    ['Pidgeotto', 0.3],
    ['Pidgeot', 0.1],
  ])('of an uncaught %s is %d of what it is once caught', (name, share) => {
    expect(weightOf(begin(), name) / weightOf(begin().register([name]), name)).toBeCloseTo(share)
  })

  test('is its Classic weight in some games, and far less or more in others', () => {
    const classic = appearanceWeight(roster.named('Pidgey'), roster)
    const seeds = Array.from({ length: 20 }, (_, seed) => seed)
    const shares = seeds.map((seed) =>
      (weightOf(begin(roster, seed), 'Pidgey') / classic).toFixed(1),
    )
    expect(new Set(shares)).toEqual(new Set(['0.1', '1.0', '5.0']))
  })
})

describe('somebody new', () => {
  const newIn = ({ view }) =>
    view.sightings.filter(({ status, role }) => status !== 'caught' && role === 'wild')

  test.each([1, 2, 3])('is in view until the habitat has no more (%d)', (seed) => {
    const table = begin(roster, seed)
    for (let caught = 1; caught < residentsOf('fields').length - 1; caught++) {
      table.play('meet', { id: newIn(table)[0].id })
      table.roll(3900)
      expect(table.view.sightings.filter(({ role }) => role === 'wild')).toHaveLength(8)
    }
    expect(newIn(table)).toEqual([])
  })

  test('who gets away is the next to come, while nobody else is new', () => {
    const table = seasoned()
    table.register(residentsOf('fields').filter((name) => !['Pinsir', 'Scyther'].includes(name)))
    table.set({ escapes: [['Pinsir', 1]] }).settle()
    expect(newIn(table).map(({ name }) => name)).toContain('Pinsir')
    table.play('meet', { id: newIn(table)[0].id })
    table.roll(0)
    expect(newIn(table).map(({ name }) => name)).toContain('Pinsir')
  })

  test('is two with the field glasses', () => {
    const table = begin().register(residentsOf('fields').slice(0, -4)).set({ coins: 9999 })
    table.play('buy-gear', { gear: 'field-glasses' })
    expect(new Set(newIn(table).map(({ name }) => name)).size).toBeGreaterThanOrEqual(2)
  })
})

test('duplicates that are passed over wander off, but never a gleaming one', () => {
  const table = begin().register(residentsOf('fields')).set({ requests: [] })
  table.face('Pidgey', { gleaming: true }).play('run', { confirmed: true })
  const before = table.view.sightings.map(({ id }) => id)
  for (let count = 0; count < 12; count++) {
    table.play('meet', { id: table.view.sightings.findLast(({ role }) => role === 'wild').id })
    table.roll(3900)
  }
  const stayers = table.view.sightings.filter(({ id }) => before.includes(id))
  expect(stayers.length).toBeLessThan(4)
  expect(stayers[0]).toMatchObject({ name: 'Pidgey', gleaming: true })
})

describe('finds', () => {
  test('are picked up once', () => {
    const table = begin()
    const [coins, berry] = table.view.finds
    for (const { id } of [coins, berry]) table.play('pick-up', { id })
    expect(table.view).toMatchObject({ coins: coins.amount, bag: { berries: 3 } })
    expect(table.refusal('pick-up', { id: coins.id }).code).toBe('no-such-find')
  })

  test('come back with play, one in five encounters', () => {
    const table = begin()
    for (const { id } of table.view.finds) table.play('pick-up', { id })
    catchDuplicates(table, 10)
    expect(table.view.finds).toHaveLength(2)
  })

  test('stay where they are when the pouch is full', () => {
    const table = begin().set({ bag: { capsules: {}, berries: MAX_BERRIES } })
    expect(table.refusal('pick-up', { id: table.view.finds[1].id }).code).toBe('berries-full')
  })
})

describe('a lure', () => {
  const inVillage = () => begin().set({ place: 'village', coins: 500 })

  test('makes the next eight arrivals its type, and fades', () => {
    const table = inVillage()
    table.play('buy-lure', { monsterType: 'Bug' })
    expect(table.view).toMatchObject({ coins: 440, lures: [{ habitat: 'fields', arrivals: 8 }] })
    const arrivals = []
    while (table.view.lures.length > 0) {
      const ids = table.catch('Bulbasaur').flatMap(({ type, id }) => (type === 'arrived' ? id : []))
      arrivals.push(...table.view.sightings.filter(({ id }) => ids.includes(id)))
    }
    const types = arrivals.slice(0, 8).map(({ name }) => world.named(name).type)
    expect(types).toEqual(Array(8).fill('Bug'))
    expect(table.view.lures).toEqual([])
  })

  test.each(['Water', 'Cheese'])(
    'is not sold for %s, which wanders nowhere open',
    (monsterType) => {
      expect(inVillage().refusal('buy-lure', { monsterType }).code).toBe('nothing-to-lure')
    },
  )
})

describe('travel', () => {
  test('goes only to somewhere else that is open', () => {
    expect(begin().refusal('travel', { to: 'lake' }).code).toBe('habitat-closed')
    expect(begin().refusal('travel', { to: 'fields' }).code).toBe('already-there')
  })
})
