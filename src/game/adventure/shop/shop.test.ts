import { describe, expect, test } from 'vitest'
import { begin, eventOf, roster, typesOf, world } from '../testing/games'

const shopping = (coins = 1000) => begin().set({ place: 'village', coins })

describe('supplies', () => {
  test('cost coins, and take the place of free capsules', () => {
    const table = shopping()
    table.play('buy', { supply: 'sturdy', amount: 4 })
    table.play('buy', { supply: 'berry', amount: 2 })
    expect(table.view).toMatchObject({
      coins: 1000 - 80 - 30,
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
    ['fields', 1, 'not-on-sale'],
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
    expect(shopping(39).refusal('buy', order)).toEqual({
      code: 'not-enough-coins',
      cost: 40,
      held: 39,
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
    expect(table.view.shop.restock.cost).toBe(55)
    expect(table.copy().set({ coins: 54 }).refusal('restock').code).toBe('not-enough-coins')
    table.play('restock')
    expect(table.view).toMatchObject({ bag: usual, coins: 940 - 55, shop: { restock: null } })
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
    const label = { kind: 'guardian-out', habitat: 'lake' }
    expect(lake()).toEqual(label)
    table.set({ guardiansCaught: ['fields'] }).settle()
    expect(lake()).toEqual(label)
    const { guardian, residents } = world.habitats[1]
    table.register(residents.filter((each) => each !== guardian).map(({ name }) => name)).settle()
    expect([table.view.habitats[1].guardian.status, lake()]).toEqual(['out', null])
  })
})

describe('decorations and outfits', () => {
  test('are bought once', () => {
    const table = shopping()
    table.play('buy-decoration', { decoration: 'flower-bed' })
    table.play('buy-outfit', { outfit: 'gardener' })
    expect(table.view).toMatchObject({
      coins: 600,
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

describe('the notice board', () => {
  const asking = (wish, needed = 1) => {
    const table = begin()
    const [first, ...rest] = table.game.requests
    const farOff = rest.map((request) => ({ ...request, needed: 99 }))
    return table.set({ requests: [{ ...first, wish, needed, coins: 77 }, ...farOff] })
  }
  const isGranted = (events) =>
    events.some(({ type, request }) => type === 'request-completed' && request.coins === 77)
  const after = (fields) => ({ approach: { sneaks: 0, fed: false, breaks: 0, ...fields } })

  test.each([
    [{ kind: 'species', name: 'Pidgey' }, ['Pidgey'], ['Rattata']],
    [{ kind: 'type', monsterType: 'Bug' }, ['Weedle'], ['Pidgey']],
    [{ kind: 'habitat', habitat: 'fields' }, ['Pidgey'], ['Onix']],
    [{ kind: 'rarity', atLeast: 3 }, ['Tangela'], ['Eevee']],
    [{ kind: 'first-throw' }, ['Eevee'], ['Eevee', after({ breaks: 1 })]],
    [{ kind: 'after-sneak' }, ['Eevee', after({ sneaks: 1 })], ['Eevee']],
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
