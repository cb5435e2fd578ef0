import { expect, test } from 'vitest'
import { begin, unbegun, world } from '../testing/games'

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
  const lessons = Array.from({ length: 40 }, (_, encounters) => lessonIn(after(table, encounters)))
  expect([...new Set(lessons)]).toEqual([
    'pick-up',
    'silhouettes',
    'sneak',
    'release',
    'berry',
    'shop',
    'request',
    'party',
    undefined,
  ])
  expect(table.view.goal).toEqual({
    code: 'wake-guardian',
    habitat: 'fields',
    progress: 1,
    needed: 21,
  })
})

test('an evolution into a new species is pointed out', () => {
  const table = after(begin(), 50).set({ essence: { family: [['Bulbasaur', 3]], type: [] } })
  expect(table.view.goal).toEqual({ code: 'evolve', from: 'Bulbasaur', into: 'Ivysaur' })
})

test('after the guardians it is the index, and after the ending there is still one', () => {
  const table = after(begin().openAll(), 50)
  table.set({ habitats: table.game.habitats.map((each) => ({ ...each, encounters: 1 })) })
  expect(table.view.goal).toEqual({ code: 'fill-index', habitat: 'fields', missing: 44 })
  table.register(world.species.map(({ name }) => name)).settle()
  expect(table.view.goal.code).toBe('try-expedition')
  table.play('start-expedition')
  expect(table.view.goal.code).toBe('finish-expedition')
  table.play('end-expedition')
  expect(table.view.goal.code).toBe('earn-achievement')
  table.set({ achievements: table.view.achievements.map(({ id }) => id) })
  expect(table.view.goal.code).toBe('answer-requests')
})

test('tracks are said to lead to a new species only once it is there', () => {
  const table = begin()
  const known = table.view.sightings.map(({ name }) => name)
  table.register(known).set({ tracks: { meter: 15, habitat: null, sightingId: null } })
  table.set({ counters: { catches: 30, encounters: 30 } }).settle()
  expect(table.view.goal).toEqual({ code: 'await-tracked', habitat: 'fields' })
  table.catch(known[0])
  expect(table.view.goal).toEqual({ code: 'follow-tracks', habitat: 'fields' })
  expect(table.view.sightings.find(({ tracked }) => tracked).status).toBe('unseen')
})
