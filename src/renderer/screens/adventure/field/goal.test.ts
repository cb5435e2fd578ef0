import { begin } from '@game/adventure/testing/games'
import { expect, test } from 'vitest'
import { goalTarget, goalText, shortcutTo } from './goal'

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
