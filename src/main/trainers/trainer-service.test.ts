import { ok } from '@game/lib/result'
import { readdirSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { act, playOn, scratchFolder, serviceOn } from '../testing/scratch'

function started(name = 'Ray') {
  const userData = scratchFolder()
  const service = serviceOn(userData)
  service.createTrainer({ name, rules: 'classic' })
  return { userData, service, id: service.listTrainers().trainers[0].id }
}

const names = (service) => service.listTrainers().trainers.map(({ name }) => name)

test('a trainer is a folder with two states and a roster, whatever its name', () => {
  const { userData, service, id } = started('../../CON.<b>')
  expect(readdirSync(path.join(userData, 'saves', id))).toEqual(
    expect.arrayContaining(['roster.json', 'state-a.json', 'state-b.json']),
  )
  expect(names(service)).toEqual(['../../CON.<b>'])
})

test('a bad name creates and renames nothing', () => {
  const { service, id } = started()
  expect(service.createTrainer({ name: ' ', rules: 'classic' }).error.code).toBe('name-blank')
  expect(service.renameTrainer({ id, name: 'x'.repeat(41) }).error.code).toBe('name-too-long')
  expect(names(service)).toEqual(['Ray'])
})

test('an action chosen on an old revision is refused', () => {
  const { service } = started()
  const request = { revision: service.session.trainer.revision, action: { type: 'buy', amount: 2 } }
  expect(playOn(service).playClassic(request).ok).toBe(true)
  expect(playOn(service).playClassic(request).error.code).toBe('stale')
  expect(service.session.trainer.game.capsules).toBe(2)
})

test('a restart in an encounter gives the same monster and the same next roll', () => {
  const [steady, restarted] = [started(), started()]
  for (const { service } of [steady, restarted]) {
    act(service, { type: 'buy', amount: 10 })
    act(service, { type: 'explore' })
  }
  const again = serviceOn(restarted.userData)
  again.openTrainer({ id: restarted.id })
  expect(again.session.trainer.game).toEqual(steady.service.session.trainer.game)
  expect(act(again, { type: 'throw' }).value.events).toEqual(
    act(steady.service, { type: 'throw' }).value.events,
  )
})

test('a trainer keeps the roster that it started on', () => {
  const { userData, id } = started()
  const other = [{ name: 'Blob', type: 'Goo', strength: 1, rarity: 1 }]
  const later = serviceOn(userData, { rosterOf: () => ok(other) })
  expect(later.openTrainer({ id }).value.roster).toHaveLength(151)
})

test('trainers are listed by when they were played, and renamed and deleted singly', () => {
  const { service, id } = started()
  service.createTrainer({ name: 'Kim', rules: 'classic' })
  expect(names(service)).toEqual(['Kim', 'Ray'])
  service.openTrainer({ id })
  service.renameTrainer({ id, name: 'Rae' })
  expect(names(service)).toEqual(['Rae', 'Kim'])
  service.deleteTrainer({ id })
  expect(names(service)).toEqual(['Kim'])
  expect(service.session).toBeNull()
  expect(service.openTrainer({ id }).error.code).toBe('no-such-trainer')
})
