import { describe, expect, test } from 'vitest'
import { appearanceWeight } from '../../throw/appearance'
import { MAX_BERRIES } from '../limits'
import { begin, eventOf, residentsOf, roster, typesOf, world } from '../testing/games'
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
    expect(table.play('meet', { id })).toMatchObject([{ type: 'met', name, firstSight: true }])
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

describe('the weight of an arrival, against its Classic weight', () => {
  const shareOf = ({ game }, name) =>
    arrivalWeight(game, world.named(name), false) / appearanceWeight(roster.named(name), roster)

  test.each([
    ['Pidgey', 1],
    ['Pidgeotto', 0.15],
    ['Pidgeot', 0.05],
  ])('for an uncaught %s is %d, and 1 once it is caught', (name, share) => {
    expect(shareOf(begin(), name)).toBeCloseTo(share)
    expect(shareOf(begin().register([name]), name)).toBe(1)
  })

  test('grows a little for a species that is long missing', () => {
    const table = begin()
    table.set({ habitats: [{ ...table.game.habitats[0], encounters: 500 }] })
    expect(shareOf(table, 'Pidgey')).toBeCloseTo(1.5)
  })
})

describe('fresh tracks', () => {
  test.each([1, 2, 3, 4, 5])('lead to a new species after 15 encounters without (%d)', (seed) => {
    const table = begin(roster, seed).openAll()
    expect(typesOf(catchDuplicates(table, 14))).not.toContain('tracks-found')
    expect(table.view.tracks).toEqual({ meter: 14, full: 15, habitat: null })
    const { habitat } = eventOf(table.catch('Bulbasaur'), 'tracks-found')
    expect(table.view.goal).toEqual({ code: 'follow-tracks', habitat })
    expect(newest(table)).toMatchObject({ tracked: true, status: 'unseen' })
  })

  test('name another habitat when this one is complete', () => {
    const table = begin().openAll().register(residentsOf('fields'))
    catchDuplicates(table, 15)
    expect(table.view.tracks.habitat).toBe('lake')
    table.catch('Gyarados')
    expect(newest(table)).toMatchObject({ tracked: true, status: 'unseen' })
  })

  test('bring the same one back until it is caught, and then go cold', () => {
    const table = begin()
    catchDuplicates(table, 15)
    const { name } = newest(table)
    for (const roll of [0, 0, 3900]) {
      expect(newest(table)).toMatchObject({ name, tracked: true })
      table.play('meet', { id: newest(table).id })
      table.roll(roll)
    }
    expect(table.view.tracks).toMatchObject({ meter: 0, habitat: null })
  })

  test('bring one only, so leaving it standing gains nothing', () => {
    const table = begin()
    const arrivals = catchDuplicates(table, 20).filter(({ type }) => type === 'arrived')
    expect(arrivals.filter(({ tracked }) => tracked)).toHaveLength(1)
  })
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
    expect(table.view).toMatchObject({ coins: 380, lures: [{ habitat: 'fields', arrivals: 8 }] })
    for (let arrival = 1; arrival <= 8; arrival++) {
      expect(typesOf(table.catch('Bulbasaur')).includes('lure-faded')).toBe(arrival === 8)
      expect(world.named(newest(table).name).type).toBe('Bug')
    }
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
  test('refills the bag at a gate, for nothing', () => {
    const table = begin().set({ place: 'village', bag: { capsules: { prime: 3 }, berries: 0 } })
    expect(table.play('travel', { to: 'fields' })[1]).toEqual({ type: 'refilled', amount: 7 })
    expect(table.refusal('refill').code).toBe('bag-full')
  })

  test('goes only to somewhere else that is open', () => {
    expect(begin().refusal('travel', { to: 'lake' }).code).toBe('habitat-closed')
    expect(begin().refusal('travel', { to: 'fields' }).code).toBe('already-there')
  })
})
