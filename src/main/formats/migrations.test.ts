import { mkdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { RosterLibrary } from '../rosters/roster-library'
import { SettingsFile } from '../settings/settings-file'
import {
  contentsOf,
  fixtureFolder,
  openNamed,
  silenceWarnings,
  transferOn,
  withoutChecksum,
} from '../testing/saves'
import { scratchFolder, serviceOn } from '../testing/scratch'
import { localDate } from '../trainers/clock'
import { MIGRATIONS, SaveFormat } from './migrations'

const { version } = new SaveFormat()

describe('with steps made up for the test', () => {
  const renaming = (suffix) => ({ state: (state) => ({ ...state, name: state.name + suffix }) })
  /** Leads on from the present format. */
  const formatWith = (...steps) => new SaveFormat([...MIGRATIONS, ...steps])
  const gameOn = (userData, format) => transferOn(userData, undefined, format).service

  test('a file takes the steps after its own format, in order', () => {
    const format = new SaveFormat([renaming('2'), {}, renaming('4')])
    const schema = z.object({ format: z.int(), name: z.string() })
    const parse = (from) => format.parse('state', schema, { format: from, name: 'v' })
    expect([1, 2, 4].map((from) => parse(from).name)).toEqual(['v24', 'v4', 'v'])
    expect(parse(1).format).toBe(4)
    expect([0, 5, 1.5, '1'].map(parse)).toEqual(Array(4).fill(undefined))
  })

  test('a state’s step is given that trainer’s own roster', () => {
    const naming = { state: (state, roster) => ({ ...state, name: roster.monsters[0].name }) }
    const { trainers } = gameOn(fixtureFolder(1), formatWith(naming)).listTrainers()
    expect(trainers.map(({ name }) => name).sort()).toEqual([
      ...Array(6).fill('Bulbasaur'),
      'Sprig',
    ])
  })

  test('a trainer is backed up as it was, migrated once, and then closed to the old version', () => {
    const userData = fixtureFolder(1)
    const before = contentsOf(userData)
    const format = formatWith(renaming('!'))
    const service = gameOn(userData, format)
    service.listTrainers()
    expect(contentsOf(userData)).toEqual(before)

    const { id } = openNamed(service, 'Wren!')
    const backups = Object.entries(contentsOf(userData)).filter(([name]) => /upgraded/.test(name))
    const original = before[path.join('saves', id, 'state-a.json')]
    expect(backups.map(([, text]) => withoutChecksum(text))).toEqual([original])
    expect(openNamed(gameOn(userData, format), 'Wren!').save.state.format).toBe(version + 1)
    expect(serviceOn(userData).listTrainers().unreadable).toEqual([
      { id, cause: 'newer-version', name: 'Wren!' },
    ])
  })

  test('a trainer that can’t be backed up is not migrated', () => {
    const userData = fixtureFolder(1)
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
    const userData = fixtureFolder(1)
    const before = contentsOf(userData)
    expect(gameOn(userData, formatWith({ state })).listTrainers().unreadable).toHaveLength(7)
    expect(contentsOf(userData)).toEqual(before)
  })

  test('rosters, replays, exports, library rosters and settings take their steps too', async () => {
    const userData = fixtureFolder(1)
    const format = formatWith({
      ...renaming('!'),
      roster: ({ monsters }) => ({ monsters: [...monsters].reverse() }),
      libraryRoster: (stored) => ({ ...stored, name: `${stored.name}!` }),
      replay: ({ run }) => ({ run: { ...run, seed: 77 } }),
      settings: (stored) => ({ ...stored, settings: { ...stored.settings, music: 1 } }),
    })
    const { save } = openNamed(gameOn(userData, format), 'Wren!')
    expect(save.roster.monsters.at(-1).name).toBe('Bulbasaur')
    expect(save.replays.read(save.state.bestRuns[0].replay).seed).toBe(77)

    const file = path.join(userData, 'export.grassy')
    const { transfer } = transferOn(scratchFolder(), file, formatWith(renaming('!')))
    expect((await transfer.importTrainer()).value.name).toBe('Fennel!')

    const library = new RosterLibrary(userData, 'resources/pm.csv', format)
    expect(library.list().rosters.at(-1).name).toBe('The garden!')

    const before = contentsOf(userData)['settings-a.json']
    const settingsFile = new SettingsFile(userData, format)
    expect(settingsFile.settings.music).toBe(1)
    settingsFile.save(settingsFile.settings)
    const kept = contentsOf(userData)[`settings-before-format-${version + 1}.json`]
    expect(withoutChecksum(kept)).toBe(before)
  })
})
