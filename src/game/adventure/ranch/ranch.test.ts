import { describe, expect, test } from 'vitest'
import { begin, eventOf, reloaded } from '../testing/games'

const idsOf = (monsters) => monsters.map(({ id }) => id)

describe('releasing', () => {
  test('is offered with a catch, and pays what was offered', () => {
    const table = begin()
    const { monster, releaseCoins } = eventOf(table.catch('Pidgey'), 'caught')
    const { coins } = table.game
    table.play('release', { ids: [monster.id] })
    expect([releaseCoins, table.view.coins]).toEqual([4, coins + 4])
  })

  test('takes many at once, from party and ranch', () => {
    const table = begin()
    const ids = [...table.own('party', ['Pidgey']), ...table.own('ranch', ['Pidgeot', 'Onix'])]
    table.play('release', { ids: [...ids, ...ids] })
    expect(table.game).toMatchObject({ party: [], ranch: [], coins: 4 + 10 + 8 })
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
  expect(table.view.party).toStrictEqual([{ id, name: 'Bulbasaur', day: 20300517 }])
})

test('stored monsters are all there after a restart', () => {
  const table = begin()
  table.own('ranch', [{ name: 'Onix', nickname: '岩', gleaming: true, locked: true }, 'Abra'])
  expect(reloaded(table.game)).toStrictEqual(table.game)
})
