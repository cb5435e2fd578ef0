import { randomUUID } from 'node:crypto'
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs'
import { cp } from 'node:fs/promises'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { OvertakenError } from '../storage/twin-files'
import {
  contentsOf,
  DAY_MS,
  editFile,
  fixtureFolder,
  holdOpen,
  setBestRun,
  silenceWarnings,
  trainerOnDisk,
} from '../testing/saves'
import { act, scratchFolder, serviceOn } from '../testing/scratch'
import { PlayService } from './play-service'

const STATES = ['state-a.json', 'state-b.json']
const NO_NOTICES = { unreadable: [], recoveries: [], otherSaves: [] }
const recovered = ({ recoveries }) => recoveries.map(({ what }) => what)

/** With two capsules in its backup, and five now. */
function played() {
  const trainer = trainerOnDisk({ now: Date.now })
  trainer.buy(2)
  trainer.service.backUp()
  trainer.buy(3)
  return trainer
}

describe.each(['.', '..', '../..', 'roster.json', 'backups', 'replays'])(
  '%s is removed in play',
  (part) => {
    test.each([
      ['the next action', ({ buy }) => buy(1), 6],
      ['leaving', ({ service }) => service.closeTrainer(), 5],
    ])('and %s writes the whole trainer again', (_name, goOn, expected) => {
      const trainer = played()
      const replay = setBestRun(trainer.service)
      const run = trainer.service.openSave.replays.read(replay)
      trainer.service.closeTrainer()
      trainer.service.openTrainer(trainer)
      rmSync(trainer.at(part), { recursive: true })
      goOn(trainer)
      const { again, list, capsules } = trainer.restart()
      expect(list).toMatchObject(NO_NOTICES)
      expect([capsules, again.openSave.replays.read(replay)]).toEqual([expected, run])
    })
  },
)

describe('a changed digit', () => {
  test.each(STATES)('in %s loses to its twin, and is set aside', (file) => {
    const { at, read, restart } = played()
    const changed = editFile(at(file), '"capsules":5', '"capsules":9')
    const { list, capsules } = restart()
    expect([recovered(list), capsules, list.otherSaves]).toEqual([['restored'], 5, []])
    expect(read(`${file}.damaged-1`)).toBe(changed)
  })

  test.each(['roster.json', 'backups/roster.json'])('in %s loses to the other copy', (file) => {
    const { at, read, restart } = played()
    const whole = read(file)
    const changed = editFile(at(file), '"strength":318', '"strength":918')
    const { again, list } = restart()
    expect(recovered(list)).toEqual(['roster-restored'])
    expect(again.session.roster[0].strength).toBe(318)
    expect([read(file), read(`${file}.damaged-1`)]).toEqual([whole, changed])
  })

  test.each(['replays', 'backups/replays'])('in %s loses to the other copy', (folder) => {
    const { service, at, restart } = played()
    const id = setBestRun(service, 1)
    editFile(at(`${folder}/${id}.json`), '"seed":1', '"seed":2')
    expect(restart().again.openSave.replays.read(id).seed).toBe(1)
  })

  test('in a backup is marked, and a sound backup is restored in its place', () => {
    const { service, id, at, restart } = played()
    service.backUp()
    editFile(
      at(`backups/${readdirSync(at('backups')).find((name) => name.startsWith('4_'))}`),
      '"capsules":5',
      '"capsules":9',
    )
    expect(service.listBackups({ id }).value.map(({ isAltered }) => isAltered)).toEqual([
      true,
      false,
    ])
    for (const file of STATES) rmSync(at(file))
    const { list, capsules } = restart()
    expect([recovered(list), capsules]).toEqual([['backup'], 2])
  })

  test.each([
    ['a backup as recent', ({ service }) => service.backUp(), 'backup', 5],
    ['nothing as recent', () => undefined, 'altered', 9],
  ])('in the only twin, with %s', (_name, prepare, news, expected) => {
    const trainer = played()
    prepare(trainer)
    rmSync(trainer.at('state-a.json'))
    editFile(trainer.at('state-b.json'), '"capsules":5', '"capsules":9')
    const { list, capsules } = trainer.restart()
    expect([recovered(list), capsules]).toEqual([[news], expected])
  })
})

describe('in format 1, which has no checksums', () => {
  function released(name) {
    silenceWarnings()
    const userData = fixtureFolder(1)
    const { id } = serviceOn(userData)
      .listTrainers()
      .trainers.find((each) => each.name === name)
    const service = serviceOn(userData)
    const save = () => service.find(id).value
    return { service, id, save, at: (file) => path.join(userData, 'saves', id, file) }
  }

  test.each(STATES)('the backups decide against a changed %s', (file) => {
    const { service, save, at } = released('Fennel')
    const { coins } = save().state.game
    const changed = editFile(at(file), /"coins":\d+,"bag"/, '"coins":77777,"bag"')
    const list = service.listTrainers()
    expect([recovered(list), list.otherSaves, save().state.game.coins]).toEqual([
      ['differed'],
      [],
      coins,
    ])
    expect(readFileSync(at(`${file}.damaged-1`), 'utf8')).toBe(changed)
  })

  test.each(STATES)('with no backup, the player decides on a changed %s', (file) => {
    const { service, save, at } = released('Tansy')
    const { coins } = save().state.game
    editFile(at(file), /"coins":\d+,"bag"/, '"coins":77777,"bag"')
    const list = service.listTrainers()
    const [{ current, other }] = list.otherSaves
    expect(recovered(list)).toEqual(['differed'])
    expect(new Set([current.progress.coins, other.progress.coins])).toEqual(new Set([coins, 77777]))
  })

  test.each(['roster.json', 'backups/roster.json'])('a %s that was changed later loses', (file) => {
    const { service, save, at } = released('Fennel')
    editFile(at(file), '"strength":318', '"strength":918')
    const tomorrow = new Date(Date.now() + DAY_MS)
    utimesSync(at(file), tomorrow, tomorrow)
    expect(recovered(service.listTrainers())).toEqual(['roster-differed'])
    expect(save().roster.monsters[0].strength).toBe(318)
  })

  test('the first write gives the roster and the replays their checksums', () => {
    const { service, id, at } = released('Wren')
    service.openTrainer({ id })
    const texts = Object.values(contentsOf(at('.')))
    expect(texts.filter((text) => !text.includes('"checksum"'))).toEqual([])
    expect(texts).toHaveLength(9)
  })
})

test('a trainer whose every file has gained a byte order mark loads as it was', () => {
  const { service, folder, read, write, restart } = played()
  const replay = setBestRun(service)
  for (const file of Object.keys(contentsOf(folder))) write(file, `\uFEFF${read(file)}`)
  const { again, list, capsules } = restart()
  expect(list).toMatchObject(NO_NOTICES)
  expect([capsules, again.openSave.backups().length]).toEqual([5, 1])
  expect(again.openSave.replays.read(replay)).toBeDefined()
})

/** The trainer has five capsules here. On a laptop it went on to nine, and to a best run. */
async function playedOnTwoComputers() {
  const trainer = played()
  trainer.service.closeTrainer()
  const laptop = scratchFolder()
  await cp(trainer.userData, laptop, { recursive: true })
  const there = serviceOn(laptop, { now: Date.now })
  there.openTrainer(trainer)
  act(there, { type: 'buy', amount: 4 })
  const replay = setBestRun(there)
  there.closeTrainer()
  const from = (name) => path.join(laptop, 'saves', trainer.id, name)
  const bring = (name, as = name) => cp(from(name), trainer.at(as), { recursive: true })
  const title = () => serviceOn(trainer.userData, { now: Date.now })
  return { ...trainer, replay, bring, title }
}

const asFile =
  (name) =>
  async ({ bring }) => {
    await bring('state-a.json', name)
    await bring('replays')
  }

describe.each([
  ['a conflicted copy', asFile('state-a (conflicted copy).json')],
  ['a copy named after a computer', asFile('state-a-LAPTOP.json')],
  ['a copy of the folder', ({ bring, id }) => bring('.', `../${id} (1)`)],
  ['a backup', ({ bring }) => bring('backups')],
])('later play in %s', (_name, arrive) => {
  async function offered() {
    const trainer = await playedOnTwoComputers()
    await arrive(trainer)
    const service = trainer.title()
    const { otherSaves } = service.listTrainers()
    const choose = (keep) => service.chooseSave({ ...otherSaves[0], keep }).value
    const capsulesInBackups = () =>
      service.listBackups(trainer).value.map(({ progress }) => progress.capsules)
    return { ...trainer, service, otherSaves, choose, capsulesInBackups }
  }

  test('is offered beside the present save, and stays on offer through more play', async () => {
    const { id, service, otherSaves, title } = await offered()
    const [current, other] = [5, 9].map((capsules) => ({ name: 'Ray', progress: { capsules } }))
    expect(otherSaves).toMatchObject([{ id, isLater: true, current, other }])
    service.openTrainer({ id })
    for (let run = 1; run <= 12; run++) {
      setBestRun(service, run)
      service.backUp()
    }
    expect(title().listTrainers().otherSaves).toMatchObject([{ isLater: false, other }])
  })

  test.each([
    ['other', 9, 5],
    ['current', 5, 9],
  ])('when the %s is chosen, the loser is a backup', async (keep, winner, loser) => {
    const { choose, capsulesInBackups, replay, restart } = await offered()
    expect(choose(keep).otherSaves).toEqual([])
    expect(capsulesInBackups()[0]).toBe(loser)
    const { again, list, capsules } = restart()
    expect(list).toMatchObject(NO_NOTICES)
    expect(capsules).toBe(winner)
    expect(again.openSave.replays.read(replay)).toBeDefined()
  })

  test('becomes a second trainer, with its replay, when both are kept', async () => {
    const { choose, title } = await offered()
    choose('both')
    const service = title()
    const list = service.listTrainers()
    const wholes = list.trainers.map(({ id }) => service.find(id).value.whole())
    expect(list).toMatchObject(NO_NOTICES)
    const summaries = wholes.map(({ trainer, replays }) => [trainer.game.capsules, replays.size])
    expect(summaries.sort()).toEqual([
      [5, 0],
      [9, 1],
    ])
  })
})

test('a copy with nothing new is not offered, and one that has gone can’t be chosen', async () => {
  const { id, folder, at, bring, title } = await playedOnTwoComputers()
  await cp(folder, `${folder} (1)`, { recursive: true })
  expect(title().listTrainers()).toMatchObject({ ...NO_NOTICES, trainers: [{ id }] })
  await bring('state-a.json', 'state-a 2.json')
  const [found] = title().listTrainers().otherSaves
  rmSync(at('state-a 2.json'))
  expect(title().chooseSave({ ...found, keep: 'other' }).error.code).toBe('no-such-save')
})

test('when later play arrives in mid-game, the play that it overtook is offered too', async () => {
  const { id, bring, title } = await playedOnTwoComputers()
  const service = title()
  service.openTrainer({ id })
  act(service, { type: 'buy', amount: 1 })
  for (const file of STATES) await bring(file)
  expect(() => act(service, { type: 'buy', amount: 1 })).toThrow(OvertakenError)
  const [{ current, other }] = service.closeTrainer().value.otherSaves
  expect([current.progress.capsules, other.progress.capsules]).toEqual([9, 6])
})

test('a trainer is found when only copies are left, of its folder or of its states', () => {
  const { folder, at, userData } = played()
  for (const file of STATES) renameSync(at(file), at(file.replace('.json', ' (1).json')))
  for (const name of readdirSync(at('backups'))) rmSync(at(`backups/${name}`))
  renameSync(folder, `${folder} (1)`)
  const service = serviceOn(userData)
  const list = service.listTrainers()
  expect(recovered(list)).toContain('folder')
  expect(service.openTrainer(list.trainers[0]).value.trainer.game.capsules).toBe(5)
})

test('a copy of its folder does not bring back a deleted trainer', async () => {
  const { service, id, folder } = played()
  await cp(folder, `${folder} (1)`, { recursive: true })
  expect(service.deleteTrainer({ id }).value.trainers).toEqual([])
})

test.each(STATES)(
  'play goes on while a scanner holds %s, and a kill then loses nothing',
  (file) => {
    const { at, buy, restart } = played()
    holdOpen(at(file), at('roster.json'))
    expect([buy(1).ok, buy(1).ok]).toEqual([true, true])
    const { list, capsules } = restart()
    expect(list).toMatchObject(NO_NOTICES)
    expect(capsules).toBe(7)
  },
)

describe.each([Date.UTC(1969, 5), Date.UTC(9999, 5), Date.UTC(20_000, 0)])(
  'with the clock at %d',
  (time) => {
    test('a trainer is made, played and backed up', () => {
      const { service, id, restart } = trainerOnDisk({ now: () => time })
      const play = new PlayService(
        () => service.openSave,
        () => time,
      )
      play.playClassic({
        revision: service.session.trainer.revision,
        action: { type: 'buy', amount: 3 },
      })
      service.closeTrainer()
      const { again, list, capsules } = restart()
      expect(list).toMatchObject(NO_NOTICES)
      expect([capsules, again.listBackups({ id }).value.length]).toEqual([3, 1])
    })

    test('an expedition is still there after a restart', () => {
      const userData = fixtureFolder(1)
      const service = serviceOn(userData, { now: () => time })
      const { id } = service.listTrainers().trainers.find(({ name }) => name === 'Fennel')
      service.openTrainer({ id })
      const play = new PlayService(
        () => service.openSave,
        () => time,
      )
      for (const action of [{ type: 'travel', to: 'village' }, { type: 'start-expedition' }]) {
        play.playAdventure({ revision: service.session.trainer.revision, action })
      }
      expect(serviceOn(userData).find(id).value.state.game.activity.type).toBe('expedition')
    })
  },
)

test.each([
  [2099, 2030],
  [2030, 1960],
])(
  'a trainer last played in %i does not keep Continue from one played since, in %i',
  (...years) => {
    const [first, second] = years.map((year) => ({ now: () => Date.UTC(year, 0) }))
    const service = serviceOn(trainerOnDisk(first).userData, second)
    service.createTrainer({ name: 'Kim', rules: 'classic' })
    expect(service.listTrainers().trainers.map(({ name }) => name)).toEqual(['Kim', 'Ray'])
  },
)

describe('the notice of an unreadable trainer', () => {
  test('names it, and once dismissed stays away until its folder changes', () => {
    const { id, at, folder, userData, write } = played()
    rmSync(at('backups'), { recursive: true })
    for (const file of STATES) editFile(at(file), /"game".*/, '')
    const before = contentsOf(folder)
    const unreadable = () => serviceOn(userData).listTrainers().unreadable
    expect(unreadable()).toEqual([{ id, cause: 'damaged', name: 'Ray' }])
    serviceOn(userData).dismissNotices()
    expect([unreadable(), contentsOf(folder)]).toEqual([[], before])
    write('state-a (1).json', '')
    utimesSync(folder, 1, 1)
    expect(unreadable()).toHaveLength(1)
  })

  test('is not given for a folder that holds no save', () => {
    const { userData, restart } = played()
    const empty = path.join(userData, 'saves', randomUUID())
    mkdirSync(path.join(empty, 'backups'), { recursive: true })
    writeFileSync(path.join(empty, 'desktop.ini'), '')
    expect(restart().list).toMatchObject(NO_NOTICES)
  })
})
