import { atFirstGuardian } from '@game/adventure/testing/duels'
import { begin } from '@game/adventure/testing/games'
import { expect, test } from 'vitest'
import { encounterHint, goalTarget, goalText, shortcutTo } from './goal'

test('whatever the seed, the first monster pointed at is a certain catch', () => {
  for (let seed = 0; seed < 50; seed++) {
    const table = begin(undefined, seed)
    table.play('meet', { id: goalTarget(table.view).id })
    expect(table.view.encounter.throws[0].chance).toBe(1)
  }
})

test('a monster that can evolve is called by its nickname', () => {
  const table = begin()
  const [id] = table.own('ranch', [{ name: 'Pidgey', nickname: 'Pip' }])
  const goal = { code: 'evolve', id, from: 'Pidgey' }
  expect(goalText({ ...table.view, goal })).toBe('Pip is ready to evolve.')
})

test('the village leads back to the newest habitat', () => {
  const table = begin()
  expect(shortcutTo(table.view)).toBeUndefined()
  table.play('travel', { to: 'village' })
  expect(shortcutTo(table.view)).toEqual({ action: 'travel', to: 'fields' })
})

test('Show me leads to the monster that the goal means', () => {
  const goal = { code: 'evolve', id: 7, from: 'Pidgey' }
  expect(shortcutTo({ ...begin().view, goal }).query).toEqual({ monster: 7 })
})

test('one press leads to a guardian, or first to its habitat', () => {
  const table = atFirstGuardian()
  const { id } = table.view.sightings.find(({ role }) => role === 'guardian')
  expect(shortcutTo(table.view)).toEqual({ action: 'reach', target: { kind: 'monster', id } })
  table.play('travel', { to: 'village' })
  expect(shortcutTo(table.view)).toEqual({ action: 'travel', to: 'fields' })
})

test('an encounter hints only at what can be done in it', () => {
  expect(encounterHint(begin().face('Pidgey').view)).toMatch(/^Throw a capsule/)
  const hintAfter = (encounters, name) =>
    encounterHint(
      begin()
        .set({ counters: { catches: 1, encounters } })
        .face(name).view,
    )
  expect(hintAfter(1, 'Pidgey')).toBeUndefined()
  expect(hintAfter(6, 'Pidgey')).toBeUndefined()
  expect(hintAfter(6, 'Kangaskhan')).toMatch(/tussle/)
})
