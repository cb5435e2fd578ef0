import fc from 'fast-check'
import { existsSync, readdirSync, rmSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import {
  contentsOf,
  fillDisk,
  lockFile,
  setBestRun,
  trainerOnDisk,
  withoutChecksum,
} from '../testing/saves'
import { act } from '../testing/scratch'
import { SaveFormat } from '../formats/migrations'
import { examine } from './recovery'
import { WriteError } from '../storage/disk'

const withGame = (change) => (text) => {
  const state = JSON.parse(text)
  return JSON.stringify({ ...state, game: { ...state.game, ...change } })
}

const DAMAGE = Object.entries({
  empty: () => '',
  cut: (text) => text.slice(0, -1),
  'NUL-filled': (text) => '\0'.repeat(text.length),
  null: () => 'null',
})
const IMPOSSIBLE = Object.entries({
  'short of capsules': withGame({ capsules: -1 }),
  'over the party limit': withGame({ party: Array(7).fill('Bulbasaur') }),
  'naming an unknown monster': withGame({ party: ['Nobody'] }),
  'without a generator': withGame({ random: [0, 0, 0, 0] }),
  'from no possible date': (text) => JSON.stringify({ ...JSON.parse(text), playedAt: 2 ** 52 }),
})
const STATES = ['state-a.json', 'state-b.json']

/** With two capsules in its backup, and five now. */
function played() {
  const trainer = trainerOnDisk()
  trainer.buy(2)
  trainer.service.backUp()
  trainer.buy(3)
  return trainer
}

const recovered = ({ recoveries }) => recoveries.map(({ what }) => what)

describe.each([...DAMAGE, ...IMPOSSIBLE])('a state that is %s', (_name, spoil) => {
  test.each(STATES)('in %s is set aside, and restored from its twin', (file) => {
    const { read, write, restart } = played()
    const damaged = spoil(read(file))
    write(file, damaged)
    const { list, capsules } = restart()
    expect([recovered(list), capsules]).toEqual([['restored'], 5])
    expect(read(`${file}.damaged-1`)).toBe(damaged)
    expect(recovered(restart().list)).toEqual([])
  })

  test('in both files is restored from the backup', () => {
    const { read, write, restart } = played()
    for (const file of STATES) write(file, spoil(read(file)))
    const { list, capsules } = restart()
    expect([recovered(list), capsules]).toEqual([['backup'], 2])
  })
})

test('a state cut at any point is never taken for a good one', () => {
  const { read, write, folder } = played()
  const whole = read('state-a.json')
  for (let length = 0; length < whole.length; length++) {
    write('state-a.json', whole.slice(0, length))
    const { stateNews, stateCopy } = examine(folder, new SaveFormat()).value
    expect([stateNews, stateCopy.value]).toEqual(['restored', JSON.parse(withoutChecksum(whole))])
  }
})

test('whatever JSON one state file holds, the other is what loads', () => {
  const { write, folder } = played()
  fc.assert(
    fc.property(fc.json(), (junk) => {
      write('state-b.json', junk)
      expect(examine(folder, new SaveFormat()).value.stateCopy.value.game.capsules).toBe(5)
    }),
  )
})

test('missing states come from the newest backup that is good', () => {
  const { service, at, write, restart } = played()
  service.backUp()
  const [newest] = readdirSync(at('backups')).filter((name) => name.startsWith('4_'))
  write(`backups/${newest}`, '{')
  for (const file of STATES) rmSync(at(file))
  const { again, capsules } = restart()
  expect(capsules).toBe(2)
  expect(again.session.trainer.revision).toBeGreaterThan(5)
})

test('a backup that is later than the surviving twin wins', () => {
  const { service, read, write, buy, restart } = played()
  const behind = read('state-b.json')
  buy(1)
  service.backUp()
  write('state-a.json', '')
  write('state-b.json', behind)
  expect(restart().capsules).toBe(6)
})

test('damage is set aside each time, under a new name', () => {
  const { read, write, restart } = played()
  for (const junk of ['first', 'second']) {
    write('state-a.json', junk)
    restart()
  }
  expect([1, 2].map((count) => read(`state-a.json.damaged-${count}`))).toEqual(['first', 'second'])
})

describe.each(['roster.json', 'backups/roster.json'])('%s', (file) => {
  test.each(DAMAGE)('when %s is set aside and restored', (_name, spoil) => {
    const { read, write, restart } = played()
    const whole = read(file)
    write(file, spoil(whole))
    const { list, capsules } = restart()
    expect([recovered(list), capsules]).toEqual([['roster-restored'], 5])
    expect([read(file), read(`${file}.damaged-1`)]).toEqual([whole, spoil(whole)])
  })

  test('when valid, but without a monster that the state names, costs no progress', () => {
    const { service, read, write, restart } = played()
    act(service, { type: 'explore' })
    const { game } = service.openSave.state
    const whole = read(file)
    write(file, whole.replace(`"${game.activity.name}"`, '"Somebody"'))
    expect(restart().again.openSave.state.game).toEqual(game)
    expect(read(file)).toBe(whole)
  })

  test('when missing is written again', () => {
    const { at, restart } = played()
    rmSync(at(file))
    expect(restart().capsules).toBe(5)
    expect(existsSync(at(file))).toBe(true)
  })
})

test('a damaged replay is set aside and restored', () => {
  const { service, read, write } = played()
  const id = setBestRun(service)
  const whole = read(`replays/${id}.json`)
  write(`replays/${id}.json`, 'null')
  expect(service.openSave.replays.read(id)).toEqual(JSON.parse(whole).run)
  expect([read(`replays/${id}.json`), read(`replays/${id}.json.damaged-1`)]).toEqual([
    whole,
    'null',
  ])
})

const asNewer = (text) => JSON.stringify({ ...JSON.parse(text), format: 99 })

test.each([
  ['damaged', ['roster.json', 'backups/roster.json'], () => ''],
  ['newer-version', ['state-b.json'], asNewer],
  ['newer-version', ['roster.json'], asNewer],
])('a trainer that is %s in %j is left untouched, and blocks no other', (cause, files, spoil) => {
  const { service, id, folder, read, write, restart } = played()
  service.createTrainer({ name: 'Kim', rules: 'classic' })
  for (const file of files) write(file, spoil(read(file)))
  const before = contentsOf(folder)
  const { again, list } = restart()
  expect(list).toMatchObject({ trainers: [{ name: 'Kim' }], unreadable: [{ id, cause }] })
  expect(again.deleteTrainer({ id }).ok).toBe(false)
  expect(contentsOf(folder)).toEqual(before)
})

test('a copy that can’t be read stops the load, and nothing is set aside', () => {
  const { id, at, folder, restart } = played()
  lockFile(at('state-b.json'))
  const before = readdirSync(folder)
  const { again, list } = restart()
  expect(list.unreadable).toMatchObject([{ cause: 'unavailable' }])
  expect(again.openTrainer({ id }).error.code).toBe('save-unavailable')
  expect(readdirSync(folder)).toEqual(before)
})

test('a stale window can’t overwrite later play', () => {
  const { buy, restart } = played()
  act(restart().again, { type: 'buy', amount: 4 })
  expect(() => buy(1)).toThrow(WriteError)
  expect(restart().capsules).toBe(9)
})

test('a trainer opens while no write succeeds, and plays once one does', () => {
  const { service, id, buy, restart } = played()
  service.closeTrainer()
  const makeRoom = fillDisk()
  expect(service.openTrainer({ id }).value).toMatchObject({
    trainer: { game: { capsules: 5 } },
    saveProblem: expect.any(String),
  })
  makeRoom()
  expect(buy(1).ok).toBe(true)
  expect(restart().capsules).toBe(6)
})
