import { judgeRun } from '@game/arcade/judge'
import { mkdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { contentsOf, fixtureFolder, silenceWarnings, transferOn } from '../testing/saves'
import { act, scratchFolder, serviceOn } from '../testing/scratch'
import { localDate } from '../trainers/views'
import { SaveFormat } from './migrations'
import { SettingsFile } from '../settings/settings-file'

const { version } = new SaveFormat()
const VERSIONS = Array.from({ length: version }, (_, n) => n + 1)

function open(service, name) {
  const { id } = service.listTrainers().trainers.find((trainer) => trainer.name === name)
  service.openTrainer({ id })
  return { id, save: service.openSave }
}

describe.each(VERSIONS)('what the real game saved in format %i', (format) => {
  test('loads with nothing to recover, and plays on', () => {
    const service = serviceOn(fixtureFolder(format))
    expect(service.listTrainers()).toMatchObject({ unreadable: [], recoveries: [] })
    const { id, save: midway } = open(service, 'Fennel')
    expect(midway.state.game.caught).toHaveLength(75)
    const { save } = open(service, 'Wren')
    expect(act(service, { type: 'throw' }).ok).toBe(true)
    expect(service.listBackups({ id }).value.length).toBeGreaterThan(0)
    const [best] = save.state.bestRuns
    expect(judgeRun(save.replays.read(best.replay)).score).toBe(best.score)
  })

  test('keeps its settings, and its export imports', async () => {
    const userData = fixtureFolder(format)
    expect(new SettingsFile(userData).settings).toMatchObject({ theme: 'night', music: 0.25 })
    const { transfer } = transferOn(scratchFolder(), path.join(userData, 'export.grassy'))
    expect((await transfer.importTrainer()).value).toMatchObject({ name: 'Fennel' })
  })
})

describe('with steps made up for the test', () => {
  const renaming = (suffix) => ({ state: (state) => ({ ...state, name: state.name + suffix }) })
  /** Leads on from the present format. */
  const formatWith = (...steps) => new SaveFormat([...Array(version - 1).fill({}), ...steps])
  const gameOn = (userData, format) => transferOn(userData, undefined, format).service

  test('a file takes the steps after its own format, in order', () => {
    const format = new SaveFormat([renaming('2'), {}, renaming('4')])
    const schema = z.object({ format: z.int(), name: z.string() })
    const parse = (from) => format.parse('state', schema, { format: from, name: 'v' })
    expect([1, 2, 4].map((from) => parse(from).name)).toEqual(['v24', 'v4', 'v'])
    expect(parse(1).format).toBe(4)
    expect([0, 5, 1.5, '1'].map(parse)).toEqual(Array(4).fill(undefined))
  })

  test('a trainer is backed up as it was, migrated once, and then closed to the old version', () => {
    const userData = fixtureFolder(version)
    const before = contentsOf(userData)
    const format = formatWith(renaming('!'))
    const service = gameOn(userData, format)
    service.listTrainers()
    expect(contentsOf(userData)).toEqual(before)

    const { id } = open(service, 'Wren!')
    const backups = Object.entries(contentsOf(userData)).filter(([name]) => /upgraded/.test(name))
    const original = before[path.join('saves', id, 'state-a.json')]
    expect(backups.map(([, text]) => text)).toEqual([original])
    expect(open(gameOn(userData, format), 'Wren!').save.state.format).toBe(version + 1)
    expect(serviceOn(userData).listTrainers().unreadable).toEqual([{ id, cause: 'newer-version' }])
  })

  test('a trainer that can’t be backed up is not migrated', () => {
    const userData = fixtureFolder(version)
    const service = gameOn(userData, formatWith(renaming('!')))
    const [{ id }] = service.listTrainers().trainers
    const folder = path.join(userData, 'saves', id)
    const stateText = () => readFileSync(path.join(folder, 'state-a.json'), 'utf8')
    const before = stateText()
    const { sequence, playedAt } = JSON.parse(before)
    mkdirSync(path.join(folder, 'backups', `${sequence}_${localDate(playedAt)}_upgraded.json`))
    expect(service.openTrainer({ id }).value.saveProblem).toBeDefined()
    expect(stateText()).toBe(before)
  })

  test.each([
    ['throws', () => JSON.parse('{')],
    ['gives an impossible state', (state) => ({ ...state, game: null })],
  ])('a step that %s leaves every file as it was', (_name, state) => {
    silenceWarnings()
    const userData = fixtureFolder(version)
    const before = contentsOf(userData)
    expect(gameOn(userData, formatWith({ state })).listTrainers().unreadable).toHaveLength(7)
    expect(contentsOf(userData)).toEqual(before)
  })

  test('rosters, replays, exports and settings take their steps too', async () => {
    const userData = fixtureFolder(version)
    const format = formatWith({
      ...renaming('!'),
      roster: ({ monsters }) => ({ monsters: [...monsters].reverse() }),
      replay: ({ run }) => ({ run: { ...run, seed: 77 } }),
      settings: (stored) => ({ ...stored, settings: { ...stored.settings, music: 1 } }),
    })
    const { save } = open(gameOn(userData, format), 'Wren!')
    expect(save.roster.monsters.at(-1).name).toBe('Bulbasaur')
    expect(save.replays.read(save.state.bestRuns[0].replay).seed).toBe(77)

    const file = path.join(userData, 'export.grassy')
    const { transfer } = transferOn(scratchFolder(), file, formatWith(renaming('!')))
    expect((await transfer.importTrainer()).value.name).toBe('Fennel!')

    const before = contentsOf(userData)['settings-a.json']
    const settingsFile = new SettingsFile(userData, format)
    expect(settingsFile.settings.music).toBe(1)
    settingsFile.save(settingsFile.settings)
    expect(contentsOf(userData)[`settings-before-format-${version + 1}.json`]).toBe(before)
  })
})
