import { describe, expect, test } from 'vitest'
import { loadAdventure } from './loading'
import { payForRun } from './play'
import { MAX_COUNT } from './limits'
import { adventureActionSchema, adventureGameSchema } from './state'
import { begin, eventOf, reloaded, roster, rosterOf, typesOf, unbegun } from './testing/games'

describe('the start', () => {
  test('waits for one of three starters', () => {
    const table = unbegun()
    expect(table.view.starters).toHaveLength(3)
    expect(loadAdventure(reloaded(table.game), roster)).toEqual(table.game)
    expect(table.refusal('travel', { to: 'fields' }).code).toBe('starter-needed')
    expect(table.refusal('choose-starter', { name: 'Mew' }).code).toBe('not-a-starter')
    expect(begin().refusal('choose-starter', { name: 'Squirtle' }).code).toBe(
      'starter-already-chosen',
    )
  })

  test('is in the Grassy Fields, with a named starter and a full bag, and no flood of news', () => {
    const table = unbegun()
    const events = table.play('choose-starter', { name: 'Squirtle', nickname: 'Shelly' })
    expect(typesOf(events)).toEqual(['starter-chosen'])
    expect(table.view).toMatchObject({
      starters: null,
      place: 'fields',
      party: [{ name: 'Squirtle', nickname: 'Shelly' }],
      bag: { capsules: { catch: 10 } },
    })
  })

  test('skips a first habitat in which only the finale lives', () => {
    const table = begin(rosterOf(['A', 'Bug', 9, 1], ['B', 'Water', 1, 1], ['C', 'Water', 2, 1]))
    expect(table.view.place).toBe('lake')
    expect(table.view.sightings.length).toBeGreaterThan(0)
  })

  test('is the ending in a roster of one, and play goes on', () => {
    const { view } = begin(rosterOf(['A', 'Ice', 1, 5]))
    expect(view.ending).not.toBeNull()
    expect(view.sightings.filter(({ role }) => role === 'wild')).toHaveLength(8)
  })
})

describe('the next roll', () => {
  const throwAtFirst = (table) => {
    table.play('meet', { id: table.view.sightings[0].id })
    return table.play('throw', { capsule: 'catch' })
  }

  test('is the same after a reload', () => {
    const table = begin()
    expect(throwAtFirst(table.copy().set(reloaded(table.game)))).toEqual(throwAtFirst(table))
  })

  test('is not moved by menus, errands, an expedition or the arcade', () => {
    const table = begin()
    const { random, party } = table.game
    const [{ id }] = party
    table.set(payForRun(table.game, 900))
    table.play('pick-up', { id: table.view.finds[0].id })
    table.play('travel', { to: 'village' })
    table.play('buy', { supply: 'sturdy', amount: 1 })
    table.play('buy-lure', { monsterType: 'Bug' })
    table.play('buy-outfit', { outfit: 'gardener' })
    table.play('nickname', { id, nickname: 'Bud' })
    table.play('release', { ids: [id] })
    table.play('start-expedition')
    table.play('throw', { capsule: 'catch' })
    table.play('end-expedition')
    table.play('travel', { to: 'fields' })
    expect(table.game.random).toEqual(random)
  })
})

test('leaving in mid-throw changes no reward: all of it is in the state that comes with the events', () => {
  const table = begin()
  const { coins: before } = table.face('Pidgey').game
  const events = table.roll(3900)
  const restarted = reloaded(table.game)
  expect(restarted.coins - before).toBe(events.reduce((sum, { coins = 0 }) => sum + coins, 0))
  expect(restarted).toMatchObject({
    activity: { type: 'roaming' },
    party: [{}, { name: 'Pidgey' }],
  })
})

test.each([
  [25, 25],
  [-5, 0],
  [0.5, 0],
  [NaN, 0],
  [1e300, MAX_COUNT],
])('an arcade run worth %d pays %d', (worth, coins) => {
  expect(payForRun(begin().game, worth).coins).toBe(coins)
})

describe('a save', () => {
  const { game } = begin()
  const [fields] = game.habitats
  const withSighting = (change) => ({
    habitats: [
      { ...fields, sightings: fields.sightings.with(0, { ...fields.sightings[0], ...change }) },
    ],
  })

  test.each([
    ['eleven capsules', { bag: { capsules: { catch: 6, star: 5 }, berries: 0 } }],
    ['a debt', { coins: -1 }],
    ['one id twice', { ranch: game.party }],
    ['a ranch that is no list', { ranch: {} }],
    ['a gap at the ranch', { ranch: [null] }],
    ['a debt of bond', { ranch: [{ id: 99, name: 'Onix', bond: -1 }], nextId: 100 }],
    ['an id not yet given out', { nextId: 2 }],
    ['a species caught twice', { caught: ['Onix', 'Onix'] }],
    ['an encounter with nobody', { activity: { type: 'encounter', sightingId: 1 } }],
    ['a closed place', { place: 'summit' }],
    ['a dead generator', { random: [0, 0, 0, 0] }],
  ])('with %s is rejected', (_, change) => {
    expect(adventureGameSchema.safeParse({ ...game, ...change }).success).toBe(false)
  })

  test.each([
    ['a stranger at the ranch', { ranch: [{ id: 99, name: 'Nobody' }] }],
    ['a stranger in the index', { seen: ['Nobody'] }],
    ['a lure for no type', { lures: [['Cheese', 1]] }],
    ['research on a stranger', { research: { ...game.research, win: ['Nobody'] } }],
    ['one who was a stranger', { ranch: [{ id: 99, name: 'Onix', was: 'Nobody' }] }],
    ['a stranger in sight', withSighting({ name: 'Nobody' })],
  ])('with %s does not fit the roster', (_, change) => {
    expect(loadAdventure({ ...game, ...change }, roster)).toBeUndefined()
  })

  test.each([
    ['away from home', { name: 'Onix' }],
    ['that is a false guardian', { guardian: true }],
  ])('with a sighting %s gets a new one in its place', (_, change) => {
    const [{ sightings }] = loadAdventure({ ...game, ...withSighting(change) }, roster).habitats
    expect(sightings.slice(0, 7)).toEqual(fields.sightings.slice(1))
    expect(sightings.slice(7)).toMatchObject([{ id: game.nextId }])
  })

  test('with a habitat that should be open opens it', () => {
    const { habitats } = loadAdventure({ ...game, place: 'village', habitats: [] }, roster)
    expect(habitats).toMatchObject([{ habitat: 'fields', sightings: { length: 8 } }])
  })

  test('takes under 45 bytes for each monster at the ranch', () => {
    const table = begin()
    const { id, ...caught } = eventOf(table.catch('Pidgey'), 'caught').monster
    expect(table.own('ranch', Array(5000).fill(caught))).not.toContain(id)
    expect(JSON.stringify(table.game).length).toBeLessThan(45 * 5000)
  })
})

test.each([
  { type: 'buy', supply: 'star', amount: 1 },
  { type: 'throw', capsule: '__proto__' },
  { type: 'release', ids: [] },
  { type: 'travel', to: 'moon' },
])('%o is no action', (action) => {
  expect(adventureActionSchema.safeParse(action).success).toBe(false)
})
