import { describe, expect, test } from 'vitest'
import { researchOf } from '../progress/research'
import { seasoned } from '../testing/encounters'
import { begin, eventOf, TODAY, world } from '../testing/games'
import { growthOf } from './bond'
import { historyOf } from './history'

const tasksIn = (events) =>
  events.filter(({ type }) => type === 'research-done').map(({ name, task }) => `${name} ${task}`)

describe('bond', () => {
  test('grows by the leader’s catches, says what it brings, and stops at its cap', () => {
    const table = begin()
    const gains = Array.from({ length: 14 }, () => eventOf(table.catch('Pidgey'), 'bond-grew'))
    const where = (flag) => gains.filter((gain) => gain?.[flag]).map(({ monster }) => monster.bond)
    expect([where('rankRose'), where('canNowEvolve')]).toEqual([[4, 8], [6]])
    expect(gains.filter(Boolean)).toHaveLength(12)
    expect(table.game.party.map(({ bond }) => bond)).toEqual([12, ...Array(5).fill(undefined)])
    expect(growthOf(table.game.party[0], world)).toMatchObject({ topRank: 4, nextRankAt: null })
  })

  test('comes from no encounter that is run from or lost', () => {
    const table = seasoned()
    table.face('Pidgey').play('run')
    table.face('Venusaur').roll(0)
    expect(table.game.party[0].bond).toBeUndefined()
  })

  test('raises nobody above the highest rank', () => {
    expect(growthOf({ id: 2, name: 'Golem', bond: 4 }, world)).toMatchObject({
      topRank: 5,
      nextRankAt: null,
    })
    expect(growthOf({ id: 2, name: 'Golem', bond: 999 }, world)).toMatchObject({
      topRank: 5,
      bond: 12,
    })
  })
})

describe('evolving', () => {
  test('takes a bond of 6, then of 12, and keeps who the monster is', () => {
    const table = begin()
    const marks = { nickname: 'Bud', gleaming: true, locked: true, trick: 'mend', bond: 11 }
    const [id] = table.own('party', [{ name: 'Bulbasaur', ...marks }])
    expect(table.view.evolutions).toEqual([{ id, from: 'Bulbasaur', into: 'Ivysaur', isNew: true }])
    table.play('evolve', { id, into: 'Ivysaur' })
    expect(table.view.party).toEqual([{ id, name: 'Ivysaur', was: 'Bulbasaur', ...marks }])
    expect(table.view).toMatchObject({
      index: { caught: ['Bulbasaur', 'Ivysaur'] },
      evolutions: [],
    })
    const again = { id, into: 'Venusaur' }
    expect(table.refusal('evolve', again)).toEqual({
      code: 'not-enough-bond',
      needed: 12,
      held: 11,
    })
    table.catch('Pidgey')
    expect(eventOf(table.play('evolve', again), 'evolved').monster.was).toBe('Bulbasaur')
  })

  test('goes the way that the player chooses, and no other', () => {
    const table = begin()
    const [id] = table.own('ranch', [{ name: 'Eevee', bond: 6 }])
    expect(table.view.evolutions).toHaveLength(3)
    expect(table.refusal('evolve', { id, into: 'Mew' }).code).toBe('cannot-evolve')
    const events = table.play('evolve', { id, into: 'Jolteon' })
    expect(events[0]).toMatchObject({ type: 'evolved', from: 'Eevee', isNew: true })
    expect(historyOf(table.view.ranch[0], world)).toMatchObject({
      joinedAs: 'Eevee',
      caughtIn: null,
    })
  })
})

test('a history says where and when it was caught, and what it has shared', () => {
  const table = begin().openAll()
  table.catch('Seel')
  const [starter, seel] = table.game.party.map((monster) => historyOf(monster, world))
  expect(starter).toMatchObject({ isStarter: true, caughtIn: null, date: TODAY, catches: 1 })
  expect(seel).toMatchObject({ isStarter: false, caughtIn: 'lake', date: TODAY, catches: 0 })
})

describe('research', () => {
  test('pays once for a meeting, and once for a second catch', () => {
    const table = begin()
    const { id, name } = table.view.sightings.find(({ status }) => status === 'unseen')
    const meetings = [1, 2].map(() => [...table.play('meet', { id }), ...table.play('run')])
    expect(meetings.map(tasksIn)).toEqual([[`${name} meet`], []])
    const catches = [1, 2, 3].map(() => tasksIn(table.catch(name)))
    expect(catches).toEqual([[], [`${name} catch-again`], []])
  })

  test('asks to see a species evolve, or else to win with it, and pays what it showed', () => {
    const table = begin()
    const [id] = table.own('party', [{ name: 'Rattata', bond: 6 }])
    const shown = () => researchOf(world.named('Raticate'), table.view.index).at(-1)
    expect(tasksIn(table.catch('Pidgey'))).toEqual([])
    expect(tasksIn(table.play('evolve', { id, into: 'Raticate' }))).toEqual([
      'Raticate meet',
      'Rattata evolve',
    ])
    const { task, coins, done } = shown()
    expect(eventOf(table.catch('Weedle'), 'research-done')).toMatchObject({ task, coins })
    expect([task, done, shown().done]).toEqual(['win', false, true])
  })
})
