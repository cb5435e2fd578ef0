import { randomUUID } from 'node:crypto'
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { contentsOf, DAY_MS, trainerOnDisk } from '../testing/saves'
import { scratchFolder } from '../testing/scratch'
import { SaveFolder } from './save-folder'

const DELETED_ON = 20_000

function deleted() {
  const trainer = trainerOnDisk({ now: () => DELETED_ON * DAY_MS })
  trainer.buy(4)
  trainer.service.deleteTrainer(trainer)
  const saves = new SaveFolder(trainer.userData)
  /** Starts the game on each of these days after the deletion. Tells if the trainer is kept. */
  const isKeptAfter = (days) => {
    for (const day of days) saves.tidy((DELETED_ON + day) * DAY_MS)
    return trainer.service.listDeleted().length === 1
  }
  return { ...trainer, isKeptAfter, bin: path.join(trainer.userData, 'deleted') }
}

const days = (from, to) => Array.from({ length: to - from + 1 }, (_, n) => from + n)

test('a deleted trainer comes back whole on the thirtieth day', () => {
  const { service, id, isKeptAfter, restart, bin } = deleted()
  expect(isKeptAfter(days(1, 30))).toBe(true)
  expect(service.bringBackTrainer({ id }).value.trainers).toHaveLength(1)
  expect(restart().capsules).toBe(4)
  expect(readdirSync(bin)).toEqual([])
})

test('it is erased after that', () => {
  const { service, id, isKeptAfter, bin } = deleted()
  expect(isKeptAfter(days(1, 31))).toBe(false)
  expect(readdirSync(bin)).toEqual([])
  expect(service.bringBackTrainer({ id }).error.code).toBe('no-such-trainer')
})

test.each([
  ['set years ahead', [3650, 3650, 3651, 2]],
  ['set years back, and then right', [-3650, -3649, 2, 3]],
  ['set back and forth', days(1, 80).map((n) => (n % 2) * 5)],
])('a clock %s does not erase it early', (_name, starts) => {
  expect(deleted().isKeptAfter(starts)).toBe(true)
})

test('its days begin again when it is deleted again, or its note is lost', () => {
  const { service, id, isKeptAfter, bin } = deleted()
  isKeptAfter(days(1, 29))
  service.bringBackTrainer({ id })
  service.deleteTrainer({ id })
  expect(isKeptAfter(days(30, 50))).toBe(true)
  rmSync(path.join(bin, `${id}.json`))
  expect(isKeptAfter(days(51, 80))).toBe(true)
})

test('the draft of a trainer is never listed, and is swept', () => {
  const { userData, id, folder, restart } = trainerOnDisk()
  mkdirSync(`${folder}.draft`)
  expect(restart().list).toMatchObject({ trainers: [{ id }], unreadable: [] })
  new SaveFolder(userData).tidy(0)
  expect(readdirSync(path.dirname(folder))).toEqual([id])
})

test('the drafts of the settings and of the window’s place are swept', () => {
  const userData = scratchFolder()
  const drafts = [`${randomUUID()}.draft`, `${randomUUID()}.draft.tmp-1a2b`]
  for (const name of drafts) writeFileSync(path.join(userData, name), '{')
  new SaveFolder(userData).tidy(0)
  expect(readdirSync(userData)).toEqual([])
})

test.each(['.', 'saves', 'deleted'])('a player’s own drafts in %s are left alone', (place) => {
  const userData = scratchFolder()
  mkdirSync(path.join(userData, place, 'novel.draft'), { recursive: true })
  for (const name of ['novel.draft/one.txt', 'poem.draft.tmp-1', 'settings-essay.draft']) {
    writeFileSync(path.join(userData, place, name), 'Once upon a time')
  }
  const before = contentsOf(userData)
  new SaveFolder(userData).tidy(0)
  expect(contentsOf(userData)).toEqual(before)
})
