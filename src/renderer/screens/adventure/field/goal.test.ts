import { begin, world } from '@game/adventure/testing/games'
import { expect, test } from 'vitest'
import { goalTarget, shortcutTo, sightingsInOrder } from './goal'

test('whatever the seed, the first monster pointed at is caught by over 3 throws in 4', () => {
  for (let seed = 0; seed < 300; seed++) {
    const table = begin(undefined, seed)
    const { id } = goalTarget({ ...table.view, sightings: sightingsInOrder(table.view, world) })
    table.play('meet', { id })
    const { caught, rolls } = table.view.encounter.throws[0].odds
    expect(caught / rolls).toBeGreaterThan(0.75)
  }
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
