import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { loadAdventure } from '../loading'
import { payForRun } from '../play'
import { begin, eventOf, reloaded, roster, rosterOf } from '../testing/games'
import { groupLeavers } from './releasing'

const HERD = ['Pidgey', { name: 'Onix', nickname: 'Rocky' }, { name: 'Pidgey', gleaming: true }]

/** One release short of an achievement, which pays. */
function household() {
  const table = begin().set({ counters: { releases: 24 } })
  const ids = [...table.own('party', [...HERD, ...HERD]), ...table.own('ranch', [...HERD, 'Abra'])]
  table.settle()
  return { table, ids }
}

const release = (table, ids) => table.play('release', { ids, confirmed: true })

describe('undoing a release', () => {
  test('restores the very same game, whoever left, and even after a restart', () => {
    const { table: start, ids } = household()
    const chosen = fc.shuffledSubarray(ids, { minLength: 1 })
    const property = fc.property(chosen, fc.boolean(), (leaving, restarts) => {
      const table = start.copy()
      expect(eventOf(release(table, leaving), 'achievement-earned')).toBeDefined()
      if (restarts) table.game = loadAdventure(reloaded(table.game), roster)
      expect(table.view.justReleased).toHaveLength(leaving.length)
      table.play('undo-release')
      expect(table.game).toStrictEqual(start.game)
    })
    fc.assert(property)
  })

  test('keeps the catch, its pay and its roll, when it was released from its card', () => {
    const table = begin()
    const { monster } = eventOf(table.catch('Pidgey'), 'caught')
    const caught = table.game
    release(table, [monster.id])
    table.play('undo-release')
    expect(table.game).toStrictEqual(caught)
  })

  test('outlasts the ending, which follows the last catch’s card', () => {
    const { table, ids } = household()
    table.set({ ending: { date: table.today, encounters: 1, catches: 1, unseen: true } })
    release(table, ids)
    table.play('finish-ending')
    expect(table.view.justReleased).toHaveLength(ids.length)
  })

  test('works once, and only on the last release', () => {
    const { table, ids } = household()
    release(table, [ids[0]])
    release(table, [ids[1]])
    expect(eventOf(table.play('undo-release'), 'release-undone').monsters).toMatchObject([
      { id: ids[1] },
    ])
    expect(table.refusal('undo-release').code).toBe('nothing-to-undo')
  })

  test.each([
    ['the next action', (table) => table.play('travel', { to: 'village' })],
    ['an arcade prize', (table) => (table.game = payForRun(table.game, 5))],
  ])('ends with %s', (_, moveOn) => {
    const { table, ids } = household()
    release(table, ids)
    moveOn(table)
    expect(table.view.justReleased).toEqual([])
    expect(table.refusal('undo-release').code).toBe('nothing-to-undo')
  })

  test('is not stored for a monster that the roster lacks, or a party that has no room', () => {
    const table = begin(rosterOf(['A', 'Bug', 1, 1], ['B', 'Bug', 2, 1]))
    release(table, table.own('party', ['A']))
    const [leaver] = table.game.lastRelease.leavers
    const leavers = [{ ...leaver, monster: { ...leaver.monster, name: 'Nobody' } }]
    const stranger = { ...table.game, lastRelease: { ...table.game.lastRelease, leavers } }
    expect(loadAdventure(stranger, table.roster)).toBeUndefined()
    table.own('party', Array(6).fill('A'))
    expect(() => reloaded(table.game)).toThrow()
  })
})

test('a release shows the nicknamed, the gleaming and the last of a species first', () => {
  const table = begin()
  table.own('party', ['Pidgey', 'Onix'])
  table.own('ranch', ['Pidgey', 'Pidgey', ...HERD, 'Abra', 'Abra'])
  const shown = groupLeavers(table.game, table.game.ranch).map(({ monster, count, isLast }) => [
    monster.nickname ?? monster.name,
    count,
    isLast,
  ])
  expect(shown).toEqual([
    ['Rocky', 1, false],
    ['Pidgey', 1, false],
    ['Abra', 2, true],
    ['Pidgey', 3, false],
  ])
})
