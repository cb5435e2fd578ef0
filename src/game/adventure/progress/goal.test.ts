import { expect, test } from 'vitest'
import { begin, unbegun, world } from '../testing/games'
import { playUntil } from '../testing/story'

const lessonIn = ({ view }) => view.goal.lesson
const after = (table, encounters) =>
  table.set({ counters: { ...table.game.counters, catches: 1, encounters } })

test('the first goals are a starter, an encounter and a throw', () => {
  expect(unbegun().view.goal).toEqual({ code: 'choose-starter' })
  const table = begin()
  expect(lessonIn(table)).toBe('meet')
  expect(lessonIn(table.face('Pidgey'))).toBe('throw')
})

test('a lesson gives way to the next when it is learnt', () => {
  const table = begin()
  table.catch('Pidgey')
  expect(lessonIn(table)).toBe('pick-up')
  table.play('pick-up', { id: table.view.finds[0].id })
  expect(lessonIn(table)).toBe('silhouettes')
})

test('lessons that are ignored come one at a time, and lapse', () => {
  const table = begin().set({ coins: 100 })
  table.own('ranch', ['Bulbasaur'])
  table.face('Bulbasaur').play('run')
  const lessons = Array.from({ length: 40 }, (_, encounters) => lessonIn(after(table, encounters)))
  expect([...new Set(lessons)]).toEqual([
    'pick-up',
    'bond',
    'tussle',
    'research',
    undefined,
    'berry',
    'shop',
    'request',
    'party',
  ])
  expect(table.view.goal).toEqual({
    code: 'wake-guardian',
    habitat: 'fields',
    progress: 1,
    needed: 21,
  })
})

test('an evolution into a new species is pointed out', () => {
  const table = after(begin(), 50)
  const [id] = table.own('ranch', [{ name: 'Bulbasaur', bond: 6 }])
  expect(table.view.goal).toEqual({ code: 'evolve', id, from: 'Bulbasaur', into: 'Ivysaur' })
})

test('after the guardians it is the index, and after the ending there is still one', () => {
  const table = after(begin().openAll(), 50)
  table.set({ habitats: table.game.habitats.map((each) => ({ ...each, encounters: 1 })) })
  expect(table.view.goal).toEqual({ code: 'fill-index', habitat: 'fields', missing: 44 })
  table.register(world.species.map(({ name }) => name)).settle()
  playUntil(table, ({ goal }) => !['talk', 'duel-finale', 'finish-duel'].includes(goal.code))
  expect(table.game.beaten).toContain('finale')
  expect(table.view.goal.code).toBe('try-expedition')
  table.play('start-expedition')
  expect(table.view.goal.code).toBe('finish-expedition')
  table.play('end-expedition')
  expect(table.view.goal).toEqual({ code: 'find-secret', habitat: 'fields' })
  table.set({ habitats: table.game.habitats.map((each) => ({ ...each, secretFound: true })) })
  expect(table.view.goal.code).toBe('answer-requests')
})
