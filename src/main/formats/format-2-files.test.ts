import { judgeRun } from '@game/arcade/judge'
import { viewDuel } from '@game/duel/duel'
import { resume } from '@game/gauntlet/records'
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { DuelRecords } from '../duel/duel-records'
import { PictureStore } from '../pictures/picture-store'
import { RosterSharing } from '../pictures/roster-sharing'
import { RosterLibrary } from '../rosters/roster-library'
import { SettingsFile } from '../settings/settings-file'
import { fixtureFolder, fixtureOf, openNamed, transferOn, withoutChecksum } from '../testing/saves'
import { scratchFolder, serviceOn } from '../testing/scratch'

const files = fixtureOf(2)
const read = (name) => JSON.parse(withoutChecksum(files[name]))
const named = (pattern) => Object.keys(files).filter((name) => pattern.test(name))
const libraryIn = (userData) => new RosterLibrary(userData, 'resources/pm.csv')

const DRAWN = named(/^rosters\/.*roster-a/)
  .map(read)
  .find(({ name }) => name === 'The drawn garden')

function expectPictureIn(userData) {
  const [{ picture }] = DRAWN.monsters
  const bytes = Buffer.from(new PictureStore(userData).read(picture))
  expect(bytes.toString('base64')).toBe(files[`pictures/${picture}.webp`])
}

describe('what the real game stored in format 2', () => {
  test('keeps every field of every trainer, with its roster and replays', () => {
    const { saves, service } = transferOn(fixtureFolder(2))
    expect(service.listTrainers()).toMatchObject({ unreadable: [], recoveries: [] })
    const states = named(/^saves\/[^/]+\/state-a/)
    expect(states).toHaveLength(10)
    for (const file of states) {
      const [, id] = file.split('/')
      const { state, roster, replays } = saves.load(id).value
      expect(state).toEqual(read(file))
      expect(roster.monsters).toEqual(read(`saves/${id}/roster.json`).monsters)
      for (const { replay, score } of state.bestRuns)
        expect(judgeRun(replays.read(replay)).score).toBe(score)
    }
  })

  test('keeps a duel in Adventure, and runs of the Gauntlet that still replay', () => {
    const service = serviceOn(fixtureFolder(2))
    expect(openNamed(service, 'Hazel').save.state.game.activity.type).toBe('duel')
    const { state, roster } = openNamed(service, 'Alder').save
    expect(resume(state.gauntlet.history[0], true, roster).ending).toBe('cleared')
    expect(resume(state.gauntlet.present, false, roster).phase.type).toBe('duel')
  })

  test('keeps its duel, its lesson and its team', () => {
    const { present, lessonsDone, teams } = read('duels-a.json')
    const { current } = new DuelRecords(fixtureFolder(2))
    expect(current).toEqual({ present, lessonsDone, teams })
    expect(
      [viewDuel(current.present.duel).rounds, lessonsDone, teams].map(({ length }) => length),
    ).toEqual([1, 1, 1])
  })

  test('keeps its settings, its library and its picture', () => {
    const userData = fixtureFolder(2)
    expect(new SettingsFile(userData).settings).toEqual(read('settings-a.json').settings)
    for (const file of named(/^rosters\/.*roster-a/)) {
      const { name, monsters } = read(file)
      expect(libraryIn(userData).open(file.split('/')[1]).value).toMatchObject({ name, monsters })
    }
    expectPictureIn(userData)
  })

  test('imports its plain export', async () => {
    const { service, transfer } = transferOn(
      scratchFolder(),
      path.join(fixtureFolder(2), 'export.grassy'),
    )
    await transfer.importTrainer()
    expect(openNamed(service, 'Fennel').save.state.game).toEqual(read('export.grassy').state.game)
  })

  test('imports its trainer’s pack', async () => {
    const userData = scratchFolder()
    const { service, transfer } = transferOn(userData, path.join(fixtureFolder(2), 'pack.grassy'))
    await transfer.importTrainer()
    expect(openNamed(service, 'Poppy').save.roster.monsters).toEqual(DRAWN.monsters)
    expectPictureIn(userData)
  })

  test('imports its roster’s pack', () => {
    const userData = scratchFolder()
    const library = libraryIn(userData)
    const bytes = readFileSync(path.join(fixtureFolder(2), 'pack.grassyroster'))
    const { id } = new RosterSharing(library, new PictureStore(userData)).importPack({
      bytes,
    }).value
    expect(library.open(id).value.monsters).toEqual(DRAWN.monsters)
    expectPictureIn(userData)
  })
})
