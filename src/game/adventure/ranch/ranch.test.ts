import { describe, expect, test } from 'vitest'
import { begin, eventOf, reloaded, rosterOf } from '../testing/games'

const idsOf = (monsters) => monsters.map(({ id }) => id)
const withEssence = (table, name, amount) =>
  table.set({ essence: { family: [[name, amount]], type: [] } })

describe('releasing', () => {
  test('is offered with a catch, and pays what was offered', () => {
    const table = begin()
    const { monster, release } = eventOf(table.catch('Pidgey'), 'caught')
    const source = { of: 'family', name: 'Pidgey' }
    expect(release).toEqual({ coins: 4, source, essence: 0, next: { into: 'Pidgeotto', cost: 3 } })
    const { coins } = table.game
    table.play('release', { ids: [monster.id] })
    expect(table.view).toMatchObject({ coins: coins + 4, essence: [{ source, amount: 1 }] })
  })

  test('takes many at once, from party and ranch, and pools a family', () => {
    const table = begin()
    const ids = [...table.own('party', ['Pidgey']), ...table.own('ranch', ['Pidgeot', 'Onix'])]
    table.play('release', { ids: [...ids, ...ids] })
    expect(table.game).toMatchObject({ party: [], ranch: [], coins: 4 + 10 + 8 })
    expect(table.game.essence).toEqual({ family: [['Pidgey', 2]], type: [['Rock', 1]] })
  })

  test('takes nobody if one is locked, or gone', () => {
    const table = begin()
    const ids = table.own('ranch', ['Pidgey', 'Onix'])
    table.play('lock', { id: ids[1], locked: true })
    expect(table.refusal('release', { ids, confirmed: true }).code).toBe('monster-locked')
    expect(table.refusal('release', { ids: [ids[0], 9999] }).code).toBe('no-such-monster')
    table.play('lock', { id: ids[1], locked: false })
    expect(table.refusal('release', { ids })).toBeUndefined()
  })

  test('a gleaming one asks first', () => {
    const table = begin()
    const ids = [eventOf(table.catch('Pidgey', { gleaming: true }), 'caught').monster.id]
    expect(table.refusal('release', { ids }).code).toBe('confirm-gleaming')
    expect(eventOf(table.play('release', { ids, confirmed: true }), 'released').coins).toBe(40)
  })
})

test.each(['release', 'to-ranch'])('play goes on after the last monster leaves by %s', (type) => {
  const table = begin()
  const [{ id }] = table.game.party
  table.play(type, { id, ids: [id] })
  table.set(reloaded(table.game))
  expect(table.view.party).toEqual([])
  expect(eventOf(table.catch('Pidgey'), 'caught').home).toBe('party')
})

describe('evolving', () => {
  test('costs 3 essence, then 6, and keeps who the monster is', () => {
    const table = begin()
    const marks = { nickname: 'Bud', gleaming: true, locked: true }
    const [id] = table.own('party', [{ name: 'Bulbasaur', ...marks }])
    withEssence(table, 'Bulbasaur', 8).play('evolve', { id, into: 'Ivysaur' })
    expect(table.view.party).toEqual([{ id, name: 'Ivysaur', ...marks }])
    expect(table.view.index.caught).toEqual(['Bulbasaur', 'Ivysaur'])
    expect(table.view.evolutions).toEqual([
      { from: 'Ivysaur', into: 'Venusaur', cost: 6, essence: 5, isNew: true },
    ])
    expect(table.refusal('evolve', { id, into: 'Venusaur' })).toEqual({
      code: 'not-enough-essence',
      cost: 6,
      held: 5,
    })
  })

  test('goes the way that the player chooses, and no other', () => {
    const table = withEssence(begin(), 'Eevee', 3)
    const [id] = table.own('ranch', ['Eevee'])
    expect(table.view.evolutions.filter(({ from }) => from === 'Eevee')).toHaveLength(3)
    expect(table.refusal('evolve', { id, into: 'Mew' }).code).toBe('cannot-evolve')
    const events = table.play('evolve', { id, into: 'Jolteon' })
    expect(events[0]).toMatchObject({ type: 'evolved', from: 'Eevee', isNew: true })
    expect(table.view.ranch).toEqual([{ id, name: 'Jolteon' }])
  })
})

test('without families, essence buys a lure for its type, whatever the type is called', () => {
  const names = ['constructor', '__proto__', 'toString', 'valueOf']
  const table = begin(rosterOf(...names.map((name, rank) => [name, '__proto__', rank + 1, 1])))
  const source = { of: 'type', name: '__proto__' }
  expect(table.refusal('trade-essence', { source }).code).toBe('not-enough-essence')
  table.play('release', { ids: table.own('ranch', Array(5).fill('__proto__')) })
  table.set(reloaded(table.game)).play('trade-essence', { source })
  expect(table.view).toMatchObject({ essence: [], lures: [{ monsterType: '__proto__' }] })
})

describe('the party', () => {
  test('swaps with the ranch in place, even when both are full', () => {
    const table = begin()
    const party = table.own('party', Array(6).fill('Pidgey'))
    const [id] = table.own('ranch', Array(5000).fill('Onix'))
    expect(table.refusal('to-party', { id }).code).toBe('party-full')
    expect(table.refusal('to-ranch', { id: party[0] }).code).toBe('ranch-full')
    table.play('to-party', { id, inPlaceOf: party[2] })
    expect(idsOf(table.view.party)).toEqual(party.with(2, id))
    expect(table.view.ranch.at(-1).id).toBe(party[2])
  })

  test('is led by any of its members, and by nobody at the ranch', () => {
    const table = begin()
    const [first, second] = table.own('party', ['Pidgey', 'Onix'])
    const [stored] = table.own('ranch', ['Abra'])
    table.play('lead', { id: second })
    expect(idsOf(table.view.party)).toEqual([second, first])
    expect(table.refusal('lead', { id: stored }).code).toBe('not-in-party')
    expect(table.refusal('to-party', { id: first }).code).toBe('not-at-ranch')
  })
})

test('a nickname is trimmed, is bounded, and goes when it is blank', () => {
  const table = begin()
  const [{ id }] = table.game.party
  table.play('nickname', { id, nickname: '  Bud ' })
  expect(table.view.party[0].nickname).toBe('Bud')
  expect(table.refusal('nickname', { id, nickname: 'x'.repeat(41) }).code).toBe('name-too-long')
  table.play('nickname', { id, nickname: ' ' })
  expect(table.view.party).toStrictEqual([{ id, name: 'Bulbasaur' }])
})

test('stored monsters are all there after a restart', () => {
  const table = begin()
  table.own('ranch', [{ name: 'Onix', nickname: '岩', gleaming: true, locked: true }, 'Abra'])
  expect(reloaded(table.game)).toStrictEqual(table.game)
})
