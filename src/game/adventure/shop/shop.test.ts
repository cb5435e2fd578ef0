import { describe, expect, test } from 'vitest'
import { TRICKS } from '../../duel/moves'
import { growthOf } from '../ranch/bond'
import { atFirstGuardian, STRONG } from '../testing/duels'
import { begin, eventOf, roster, rosterOf, typesOf, unbegun, world } from '../testing/games'

const shopping = (coins = 1000) => begin().set({ place: 'village', coins })

describe('supplies', () => {
  test('cost coins, and take the place of free capsules', () => {
    const table = shopping()
    table.play('buy', { supply: 'sturdy', amount: 4 })
    table.play('buy', { supply: 'berry', amount: 2 })
    expect(table.view).toMatchObject({
      coins: 1000 - 20 - 16,
      bag: { capsules: { catch: 6, sturdy: 4 }, berries: 4 },
    })
  })

  test.each([
    ['sturdy', 0, 'amount-too-small'],
    ['sturdy', 1.5, 'amount-not-whole'],
    ['sturdy', 11, 'amount-too-large'],
    ['berry', -1, 'amount-too-small'],
    ['berry', NaN, 'amount-not-whole'],
    ['berry', 29, 'amount-too-large'],
    ['prime', 1, 'not-on-sale'],
    ['lake', 1, 'not-on-sale'],
  ])('%s x %d is refused with %s', (supply, amount, code) => {
    expect(shopping().refusal('buy', { supply, amount }).code).toBe(code)
  })

  test('stop at ten capsules, in any mix', () => {
    const table = shopping().set({ bag: { capsules: { star: 3, prime: 7 }, berries: 0 } })
    expect(table.refusal('buy', { supply: 'sturdy', amount: 1 }).code).toBe('bag-full')
  })

  test('need the coins, and can be bought from anywhere', () => {
    const order = { supply: 'sturdy', amount: 2 }
    expect(shopping(9).refusal('buy', order)).toEqual({
      code: 'not-enough-coins',
      cost: 10,
      held: 9,
    })
    expect(begin().set({ coins: 40 }).refusal('buy', order)).toBeUndefined()
  })

  test('never include a Star', () => {
    expect(
      begin()
        .openAll()
        .view.shop.supplies.map(({ id }) => id),
    ).not.toContain('star')
  })

  test('are restocked as last time in one action, from anywhere', () => {
    const table = shopping()
    expect(table.refusal('restock').code).toBe('nothing-to-restock')
    table.play('buy', { supply: 'sturdy', amount: 3 })
    const usual = table.game.bag
    table.set({ place: 'fields', bag: { capsules: { sturdy: 1, catch: 2 }, berries: 1 } })
    expect(table.view.shop.restock.cost).toBe(18)
    expect(table.copy().set({ coins: 17 }).refusal('restock').code).toBe('not-enough-coins')
    table.play('restock')
    expect(table.view).toMatchObject({ bag: usual, coins: 985 - 18, shop: { restock: null } })
  })

  test('stay on the Restock when something else is bought first', () => {
    const table = shopping()
    table.play('buy', { supply: 'sturdy', amount: 3 })
    table.set({ bag: { capsules: { catch: 2 }, berries: 2 } })
    table.play('buy', { supply: 'berry', amount: 1 })
    expect(table.view.shop.restock.items).toEqual([{ supply: 'sturdy', amount: 3 }])
    table.play('buy', { supply: 'sturdy', amount: 1 })
    expect(table.view.shop.restock.items).toEqual([{ supply: 'sturdy', amount: 2 }])
  })

  test('go on sale just when their label said', () => {
    const table = begin()
    const lake = () => table.view.shop.supplies.find(({ id }) => id === 'lake').requirement
    expect(lake()).toEqual({ kind: 'habitat-open', habitat: 'lake' })
    table.openAll()
    expect(lake()).toBeNull()
  })
})

describe('decorations and outfits', () => {
  test('are bought once', () => {
    const table = shopping()
    table.play('buy-decoration', { decoration: 'flower-bed' })
    table.play('buy-outfit', { outfit: 'gardener' })
    expect(table.view).toMatchObject({
      coins: 840,
      decorations: ['flower-bed'],
      outfit: 'gardener',
    })
    expect(table.refusal('buy-decoration', { decoration: 'flower-bed' }).code).toBe('already-owned')
    expect(table.refusal('buy-outfit', { outfit: 'explorer' }).code).toBe('already-owned')
    expect(table.refusal('buy-decoration', { decoration: 'statue' }).code).toBe('not-enough-coins')
  })

  test('are worn only when owned, and some wait for a habitat or the ending', () => {
    const table = shopping(9999)
    const requirementOf = (outfit) => table.refusal('buy-outfit', { outfit }).requirement
    expect(table.refusal('wear', { outfit: 'gardener' }).code).toBe('not-owned')
    expect(requirementOf('sailor')).toEqual({ kind: 'habitat-open', habitat: 'lake' })
    expect(requirementOf('champion')).toEqual({ kind: 'ending' })
  })
})

test('the tutor teaches one monster another trick, and can teach its own back', () => {
  const table = shopping()
  const [id] = table.own('ranch', ['Pidgey', 'Pidgey'])
  const tricks = () => table.game.ranch.map((monster) => growthOf(monster, world).card.trick)
  const [own] = tricks()
  const trick = TRICKS.find((each) => each !== own)
  const { price } = table.view.shop.tutor
  expect(table.refusal('teach', { id, trick: own }).code).toBe('knows-trick')
  expect(
    table
      .copy()
      .set({ coins: price - 1 })
      .refusal('teach', { id, trick }).cost,
  ).toBe(price)
  table.play('teach', { id, trick })
  expect(tricks()).toEqual([trick, own])
  table.play('teach', { id, trick: own })
  expect(table.game.ranch[0]).toStrictEqual({ id, name: 'Pidgey' })
})

describe('gear', () => {
  function having(gear, table = begin()) {
    table.set({ coins: 9999 }).play('buy-gear', { gear })
    expect(table.refusal('buy-gear', { gear }).code).toBe('already-owned')
    return table
  }

  test('the basket shares a catch’s bond with the second of the party', () => {
    const table = having('picnic-basket')
    table.own('party', ['Abra', 'Onix', 'Seel'])
    table.catch('Pidgey')
    expect(table.game.party.map(({ bond }) => bond)).toEqual([1, 1, undefined, undefined])
  })

  test('the flask adds a spark to a duel', () => {
    const sparks = [atFirstGuardian(), having('spark-flask', atFirstGuardian())].map((table) => {
      table.meetGuardian().play('field-team', STRONG)
      return table.view.challenge.duel.start.sides[0].sparks
    })
    expect(sparks).toEqual([2, 3])
  })

  test('the bell makes three times as many gleam', () => {
    const gleaming = Array.from({ length: 500 }, (_, seed) => {
      const table = unbegun(roster, seed).set({ gear: ['lucky-bell'] })
      table.play('choose-starter', { name: 'Bulbasaur' })
      return table.game.habitats[0].sightings.filter((sighting) => sighting.gleaming)
    }).flat()
    const expected = (3 * 4000) / 256
    expect(Math.abs(gleaming.length - expected)).toBeLessThan(3 * Math.sqrt(expected))
  })
})

test('the prices of what lasts follow the roster’s size', () => {
  const rows = (size) => Array.from({ length: size }, (_, at) => [`M${at}`, 'Bug', at + 1, 1])
  const prices = [6, 151, 1200].map((size) => {
    const { tutor, gear, decorations, outfits } = begin(rosterOf(...rows(size))).view.shop
    return [tutor, gear[0], decorations[0], outfits[1]].map(({ price }) => price)
  })
  expect(prices).toEqual([
    [25, 100, 15, 25],
    [100, 400, 60, 100],
    [335, 1350, 200, 335],
  ])
})

describe('the notice board', () => {
  const asking = (wish, needed = 1) => {
    const table = begin()
    const [first, ...rest] = table.game.requests
    const farOff = rest.map((request) => ({ ...request, needed: 99 }))
    return table.set({ requests: [{ ...first, wish, needed, coins: 77 }, ...farOff] })
  }
  const isGranted = (events) =>
    events.some(({ type, request }) => type === 'request-completed' && request.coins === 77)
  const tussle = { partnerId: 1, name: 'Bulbasaur', rank: 2, trick: 'mend', answers: ['guard'] }
  const after = (fields) => ({ approach: { fed: false, breaks: 0, ...fields } })

  test.each([
    [{ kind: 'species', name: 'Pidgey' }, ['Pidgey'], ['Rattata']],
    [{ kind: 'type', monsterType: 'Bug' }, ['Weedle'], ['Pidgey']],
    [{ kind: 'habitat', habitat: 'fields' }, ['Pidgey'], ['Onix']],
    [{ kind: 'rarity', atLeast: 3 }, ['Tangela'], ['Eevee']],
    [{ kind: 'first-throw' }, ['Eevee'], ['Eevee', after({ breaks: 1 })]],
    [{ kind: 'after-tussle' }, ['Tangela', after({ tussle })], ['Tangela']],
    [{ kind: 'research' }, ['Bulbasaur'], ['Eevee']],
    [{ kind: 'after-berry' }, ['Eevee', after({ fed: true })], ['Eevee']],
  ])('%o is granted by the right catch only', (wish, right, wrong) => {
    const table = asking(wish).openAll()
    expect(isGranted(table.catch(...wrong))).toBe(false)
    expect(isGranted(table.catch(...right))).toBe(true)
  })

  test('pays when the count is reached, and posts another', () => {
    const table = asking({ kind: 'species', name: 'Bulbasaur' }, 2)
    expect(eventOf(table.catch('Bulbasaur'), 'request-advanced').request.progress).toBe(1)
    const { coins } = table.game
    expect(typesOf(table.catch('Bulbasaur'))).toContain('request-posted')
    expect(table.game.coins).toBe(coins + 4 + 77)
    expect(table.view.requests).toHaveLength(3)
  })

  test('asks only for what is open', () => {
    const wishes = Array.from({ length: 100 }, (_, seed) => begin(roster, seed))
      .flatMap(({ game }) => game.requests)
      .map(({ wish }) => wish)
    const habitats = wishes.flatMap(({ habitat, monsterType, name }) => {
      if (name) return world.named(name).habitat
      return monsterType ? world.homeOf(monsterType) : (habitat ?? [])
    })
    expect(new Set(habitats)).toEqual(new Set(['fields']))
  })
})
