import { begin, world } from '@game/adventure/testing/games'
import { expect, test } from 'vitest'
import { goalTarget, goalText, shortcutTo, sightingsInOrder } from './goal'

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

test('an empty bag points at the gate, and refills in one press', () => {
  const { view } = begin().set({ bag: { capsules: {}, berries: 0 } })
  expect([goalTarget(view), shortcutTo(view)]).toEqual([{ kind: 'gate' }, { action: 'refill' }])
})

test.each([
  [1, 'Onix will be back at the Caves after 1 more encounter.'],
  [2, 'Onix will be back at the Caves after 2 more encounters.'],
])('the wait for a guardian is worded for %i', (backIn, text) => {
  expect(goalText({ code: 'await-guardian', name: 'Onix', habitat: 'caves', backIn })).toBe(text)
})

test('Show me leads to the monster that the goal means', () => {
  const table = begin()
  const [pidgey, spare] = table.own('ranch', ['Pidgey', 'Pidgey', { name: 'Pidgey', locked: true }])
  const queryFor = (goal) => shortcutTo({ ...table.view, goal }).query
  expect(queryFor({ code: 'evolve', from: 'Pidgey' })).toEqual({ monster: pidgey })
  expect(queryFor({ code: 'lesson', lesson: 'release' })).toEqual({ monster: spare })
  expect(queryFor({ code: 'earn-achievement' })).toEqual({ page: 'achievements' })
})
