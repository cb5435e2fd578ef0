import fc from 'fast-check'
import { randomUUID } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { contentsOf, DAY_MS, setBestRun, trainerOnDisk } from '../testing/saves'
import { surplusOf } from '../storage/backups'

const backupsOf = ({ service, id }) => service.listBackups({ id }).value

/** Makes a backup of a state that differs from the one before. */
function playAndBackUp({ service }, playedAt = 0) {
  const { game } = service.openSave.state
  service.openSave.update({ game: { ...game, catches: game.catches + 1 }, playedAt })
  service.backUp()
}

test('the ten latest are kept, and the last of each of seven earlier days', () => {
  const trainer = trainerOnDisk()
  const noon = (day) => new Date(2030, 0, day, 12).getTime()
  for (let day = 1; day <= 10; day++) {
    for (let n = 0; n < (day === 10 ? 12 : 2); n++) playAndBackUp(trainer, noon(day) + n)
  }
  expect(backupsOf(trainer).map(({ playedAt }) => playedAt)).toEqual([
    ...[11, 10, 9, 8, 7, 6, 5, 4, 3, 2].map((n) => noon(10) + n),
    ...[9, 8, 7, 6, 5, 4, 3].map((day) => noon(day) + 1),
  ])
})

test.each([3650, -3650])('a clock that jumps %i days costs no backup', (days) => {
  const trainer = trainerOnDisk()
  for (let day = 0; day < 7; day++) playAndBackUp(trainer, (20_000 + day) * DAY_MS)
  for (let n = 0; n < 12; n++) playAndBackUp(trainer, (20_000 + days) * DAY_MS)
  expect(backupsOf(trainer)).toHaveLength(17)
})

test('whatever the dates, the latest ten and each made for an update stay, and few others', () => {
  const label = fc.record({
    date: fc.nat(20).map(String),
    reason: fc.constantFrom('routine', 'routine', 'replaced', 'upgraded'),
  })
  fc.assert(
    fc.property(fc.array(label, { size: 'large', maxLength: 80 }), (backups) => {
      const surplus = surplusOf(backups)
      const latest = backups.filter(({ reason }) => reason === 'routine').slice(0, 10)
      const updates = backups.filter(({ reason }) => reason === 'upgraded')
      expect([...latest, ...updates].filter((backup) => surplus.includes(backup))).toEqual([])
      expect(backups.length - surplus.length - updates.length).toBeLessThanOrEqual(22)
    }),
  )
})

test('an action makes no backup, and neither does a visit without play', () => {
  const trainer = trainerOnDisk()
  const { service, id, buy } = trainer
  buy(1)
  expect(backupsOf(trainer)).toEqual([])
  for (let visit = 0; visit < 3; visit++) {
    service.closeTrainer()
    service.openTrainer({ id })
  }
  expect(backupsOf(trainer)).toHaveLength(1)
})

test('a state that would not load is never written', () => {
  const { service, folder } = trainerOnDisk()
  const before = contentsOf(folder)
  const game = { ...service.openSave.state.game, capsules: 11 }
  expect(() => service.openSave.update({ game })).toThrow('would not load')
  expect([contentsOf(folder), service.openSave.state.game.capsules]).toEqual([before, 0])
})

test('a damaged backup is not offered, and when its turn comes is set aside', () => {
  const trainer = trainerOnDisk()
  playAndBackUp(trainer)
  const name = readdirSync(trainer.at('backups')).find((each) => each.includes('routine'))
  trainer.write(`backups/${name}`, 'junk')
  expect(backupsOf(trainer)).toEqual([])
  for (let n = 0; n < 10; n++) playAndBackUp(trainer)
  expect(trainer.read(`backups/${name}.damaged-1`)).toBe('junk')
})

test('a restore is a later save than the one it replaces, which is backed up', () => {
  const trainer = trainerOnDisk()
  const { service, id, buy, read, write, restart } = trainer
  buy(2)
  service.backUp()
  buy(3)
  const replaced = read('state-b.json')
  service.restoreBackup({ id, sequence: backupsOf(trainer)[0].sequence })
  // As if the game had been killed between the two writes.
  write('state-b.json', replaced)

  const { again, capsules } = restart()
  expect(capsules).toBe(2)
  const [{ reason, sequence }] = backupsOf({ service: again, id })
  expect(reason).toBe('replaced')
  again.restoreBackup({ id, sequence })
  expect(restart().capsules).toBe(5)
  expect(again.restoreBackup({ id, sequence: 999 }).error.code).toBe('no-such-backup')
})

test('a replay stays while a state or a backup names it', () => {
  const trainer = trainerOnDisk()
  const { service, at } = trainer
  const kept = (folder) => readdirSync(at(folder)).map((name) => path.basename(name, '.json'))
  const backedUp = setBestRun(service, 1)
  service.backUp()
  setBestRun(service, 2)
  const current = setBestRun(service, 3)
  service.backUp()
  expect(kept('replays').sort()).toEqual([backedUp, current].sort())
  for (let n = 0; n < 10; n++) playAndBackUp(trainer)
  expect([kept('replays'), kept('backups/replays')]).toEqual([[current], [current]])
})

test('what a crash left half written is swept, and nothing else', () => {
  const { service, at, write } = trainerOnDisk()
  const drafts = ['ID.draft', 'ID.draft.tmp-1234567890abcdef', 'backups/ID.draft'].map((name) =>
    name.replace('ID', randomUUID()),
  )
  const others = ['notes.txt', 'state-a.json.damaged-1']
  for (const name of [...drafts, ...others]) write(name, '')
  mkdirSync(at('backups/mine'))
  service.backUp()
  expect([...drafts, ...others].filter((name) => existsSync(at(name)))).toEqual(others)
  expect(existsSync(at('backups/mine'))).toBe(true)
})
