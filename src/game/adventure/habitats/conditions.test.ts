import { describe, expect, test } from 'vitest'
import { HABITATS } from '../ids'
import { alone, changeHabitat, seasoned, thresholdIn } from '../testing/encounters'
import { begin, eventOf, rosterOf, typesOf } from '../testing/games'

function everywhere(party = []) {
  const table = seasoned(begin().openAll())
  table.own('party', party)
  return table
}

const habitatIn = ({ view }, id) => view.habitats.find((habitat) => habitat.id === id)

describe('a habitat’s rule', () => {
  test('in the fields, each other of its type in view takes a tenth off', () => {
    const table = alone('Venusaur')
    changeHabitat(table, 'fields', ({ sightings }) => ({
      sightings: sightings.map((each, at) => (at > 5 ? { ...each, name: 'Oddish' } : each)),
    }))
    expect(thresholdIn(table)).toBe(2625 * 0.8)
  })

  test('at the lake, two encounters pay double, and then two are easier', () => {
    const table = everywhere().register(['Starmie'])
    const turns = [1, 2, 3, 4, 5].map(() => {
      table.set({ party: [] }).face('Starmie').play('run')
      const threshold = thresholdIn(table.face('Starmie'))
      const events = table.roll(3900)
      return [threshold, eventOf(events, 'caught').coins, eventOf(events, 'tide-turned')?.tide]
    })
    expect(turns).toEqual([
      [2600, 20, undefined],
      [2600, 20, 'low'],
      [1300, 10, undefined],
      [1300, 10, 'high'],
      [2600, 20, undefined],
    ])
  })

  test('in the caves, a tussle breaks the hush until an encounter has none', () => {
    const table = everywhere(['Pidgey'])
    const next = () => thresholdIn(table.copy().set({ party: [] }).face('Golem'))
    expect(next()).toBe(1188)
    table.face('Golem').play('tussle', { move: 'strike' })
    table.roll(3900)
    expect(next()).toBe(1980)
    table.face('Geodude').play('run')
    expect(next()).toBe(1980)
    table.catch('Geodude')
    expect(next()).toBe(1188)
  })

  test('on the ridge, the party takes turns, and gains more bond', () => {
    const table = everywhere(['Pidgey', 'Abra'])
    table.catch('Vulpix')
    expect(table.game.party.map(({ name, bond }) => [name, bond])).toEqual([
      ['Abra', undefined],
      ['Vulpix', undefined],
      ['Pidgey', 3],
    ])
  })

  test('in the marsh, a rare one stays for one throw, and a berry halves its threshold', () => {
    const table = everywhere().face('Muk')
    const standing = () => [thresholdIn(table), table.view.encounter.patience.left]
    expect(standing()).toEqual([2500, 1])
    table.play('offer-berry')
    expect(standing()).toEqual([1250, 2])
  })

  test('on the summit, helpers count double, and all share the bond', () => {
    const table = everywhere(['Weedle', 'Gastly', 'Pidgey']).face('Alakazam')
    expect(table.view.encounter.modifiers).toMatchObject([{ kind: 'party', catchFactor: 0.76 }])
    table.roll(3900)
    expect(table.game.party.map(({ bond }) => bond)).toEqual([1, 1, 1, undefined])
  })
})

describe('a secret', () => {
  const KEYS = {
    fields: (table) => table.own('party', [{ name: 'Pidgey', bond: 8 }]),
    lake: (table) => [1, 2].map(() => table.catch('Horsea')),
    caves: (table) => [1, 2, 3, 4, 5].map(() => table.catch('Geodude')),
    ridge: (table) => table.own('party', ['Pidgey', 'Abra', 'Onix', 'Seel', 'Ekans', 'Oddish']),
    marsh: (table) => table.set({ bag: { ...table.game.bag, berries: 10 } }),
    summit: (table) => table.own('party', ['Pidgey', 'Abra', 'Onix', 'Seel', 'Ekans']),
  }

  test.each(HABITATS)('in the %s is shut until its hint is followed, and pays once', (place) => {
    const table = everywhere(['Pidgey']).set({ place })
    expect(table.refusal('search-secret').code).toBe('secret-shut')
    KEYS[place](table)
    expect(habitatIn(table, place).secret.status).toBe('ready')
    const { coins } = table.game
    const { treasure } = eventOf(table.play('search-secret'), 'secret-found')
    expect(table.game.coins).toBeGreaterThanOrEqual(coins + treasure.coins)
    expect(table.view.sightings.some(({ tame, gleaming }) => tame && gleaming)).toBe(
      treasure.visitor,
    )
    expect(table.refusal('search-secret').code).toBe('secret-already-found')
  })

  test('that holds a visitor gives a certain, gleaming catch of a missing species', () => {
    const table = everywhere()
    KEYS.fields(table)
    table.play('search-secret')
    table.play('meet', { id: table.view.sightings.find(({ tame }) => tame).id })
    expect(eventOf(table.roll(0), 'caught')).toMatchObject({
      isNew: true,
      monster: { gleaming: true },
    })
  })

  test.each(['Fire', 'Ice'])('asks no more variety than a roster of one %s has', (type) => {
    const table = begin(rosterOf(['A', type, 1, 1]))
    expect(typesOf(table.play('search-secret'))).toContain('secret-found')
  })
})
