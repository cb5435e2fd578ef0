import { judgeRun } from '@game/arcade/judge'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { RosterLibrary } from '../rosters/roster-library'
import { SettingsFile } from '../settings/settings-file'
import { fixtureFolder, fixtureOf, openNamed, silenceWarnings, transferOn } from '../testing/saves'
import { act, playOn, scratchFolder, serviceOn } from '../testing/scratch'
import { toFormat2 } from './format-2'
import { SaveFormat } from './migrations'

const files = fixtureOf(1)
const read = (name) => JSON.parse(files[name])
const named = (pattern) => Object.keys(files).filter((name) => pattern.test(name))

/** Read off the fixture by eye, so that they owe nothing to the migration. */
const ACTIVITIES = {
  Wren: { type: 'encounter', name: 'Marowak' },
  Bramble: { type: 'dialogue', scene: 'opening', line: 0 },
  Sorrel: { type: 'encounter', sightingId: 40 },
  Tansy: {
    type: 'expedition',
    date: '2026-12-25',
    bag: { capsules: { catch: 2, sturdy: 2, prime: 2 }, berries: 1 },
    approach: { fed: false, breaks: 0 },
    endings: ['caught', 'caught', 'caught'],
    random: [-394477215, -380922732, 1687154428, 712539056],
  },
  Fennel: { type: 'roaming' },
  Yarrow: { type: 'roaming' },
  Clover: { type: 'roaming' },
  Burdock: { type: 'camp' },
}

/** Every field of a format 1 state, under the name that it has today. */
function expectSame(loaded, { name, playedAt, bestRuns, game }) {
  const activity = ACTIVITIES[name]
  expect(loaded).toMatchObject({ name, playedAt, bestRuns })
  if (game.rules === 'classic')
    expect(loaded.game).toEqual({ ...game, encounter: undefined, activity })
  else expectSameAdventure(loaded.game, game, activity)
}

/** format-2-adventure.test.ts checks what the essence has become. */
function expectSameAdventure(loaded, game, activity) {
  const { starter, grounds, bag, requests, counters, coins, random, nextId, ...kept } = game
  const gone = ['encounter', 'expedition', 'essence', 'tracks', 'guardianAway']
  const withoutBond = (monsters) => monsters.map((monster) => ({ ...monster, bond: undefined }))
  const bought = Object.values({ ...bag.capsules, catch: 0 }).reduce((sum, held) => sum + held)
  const arrivals = loaded.habitats
    .flatMap(({ sightings }) => sightings)
    .filter(({ id }) => id >= nextId)
  expect({ ...loaded, party: withoutBond(loaded.party), ranch: withoutBond(loaded.ranch) }).toEqual(
    {
      ...kept,
      ...Object.fromEntries(gone.map((field) => [field, undefined])),
      activity,
      habitats: grounds.map((ground) => ({ ...ground, sightings: expect.any(Array) })),
      coins: coins + (loaded.whatsNew?.coins ?? 0),
      bag: { ...bag, capsules: { ...bag.capsules, catch: 10 - bought } },
      requests: JSON.parse(JSON.stringify(requests).replace('after-sneak', 'after-tussle')),
      counters: { ...counters, sneaks: undefined },
      lures: kept.lures.map(([type, left]) => [type, left - (arrivals.length > 0 ? 1 : 0)]),
      random: arrivals.some(({ guardian }) => !guardian) ? expect.any(Array) : random,
      nextId: nextId + arrivals.length,
      difficulty: 'fair',
      season: expect.any(Number),
      heard: expect.any(Array),
      beaten: [],
      losses: [],
      lastTeam: [],
      gear: [],
      research: { 'catch-again': [], win: [], evolve: [] },
      whatsNew: starter === null ? undefined : expect.any(Object),
    },
  )
  expect(loaded.caught[0]).toBe(starter ?? undefined)

  // Where nobody new was in view, one duplicate has made way for somebody who is.
  for (const [at, { sightings }] of grounds.entries()) {
    const now = loaded.habitats[at].sightings.filter(({ guardian }) => !guardian)
    const stayed = sightings.filter(({ id }) => now.some((other) => other.id === id))
    const newcomers = now.filter(({ name }) => !game.caught.includes(name)).slice(-1)
    const before = stayed.map(({ approach: { sneaks, ...approach }, ...sighting }) => ({
      ...sighting,
      approach: { ...approach, calm: sneaks || undefined },
    }))
    expect(now).toEqual(stayed.length === 7 ? [...before, ...newcomers] : before)
    expect(now).toHaveLength(sightings.length)
  }
}

function expectEveryTrainerWhole(format) {
  const { saves } = transferOn(fixtureFolder(1), undefined, format)
  const states = named(/^saves\/[^/]+\/state-a/)
  expect(states).toHaveLength(7)
  for (const file of states) {
    const [, id] = file.split('/')
    const { state, roster, replays } = saves.load(id).value ?? {}
    expectSame(state, read(file))
    expect(roster.monsters).toEqual(read(`saves/${id}/roster.json`).monsters)
    for (const { replay, score } of state.bestRuns) {
      expect(replays.read(replay)).toEqual(read(`saves/${id}/replays/${replay}.json`).run)
      expect(judgeRun(replays.read(replay)).score).toBe(score)
    }
  }
}

describe('what the real game stored in format 1', () => {
  test('keeps every field of every trainer, with its roster and replays', () => {
    expectEveryTrainerWhole(new SaveFormat())
  })

  test.each([
    ['the coins', (game) => ({ ...game, coins: 0 })],
    ['the ranch', (game) => ({ ...game, ranch: [] })],
    ['the berries', (game) => ({ ...game, bag: { ...game.bag, berries: 0 } })],
    [
      'the locks',
      (game) => ({ ...game, ranch: game.ranch?.map(({ id, name }) => ({ id, name })) }),
    ],
    ['the ending', (game) => ({ ...game, ending: null })],
    ['the requests', (game) => ({ ...game, requests: [] })],
    ['the next roll', (game) => ({ ...game, random: [1, 2, 3, 4] })],
    ['Classic’s catches', (game) => ({ ...game, catches: 0 })],
    [
      'the expedition',
      (game) => (game.activity.endings ? { ...game, activity: { type: 'roaming' } } : game),
    ],
  ])('is seen to have lost %s when the step is broken on purpose', (_name, spoil) => {
    silenceWarnings()
    const state = (stored, roster) => ({
      ...toFormat2.state(stored, roster),
      game: spoil(toFormat2.state(stored, roster).game),
    })
    expect(() => expectEveryTrainerWhole(new SaveFormat([{ state }]))).toThrow(/deeply equal/)
  })

  test('has nothing to recover, plays on, and is the same after a restart', () => {
    const userData = fixtureFolder(1)
    const service = serviceOn(userData)
    expect(service.listTrainers()).toMatchObject({ unreadable: [], recoveries: [] })
    for (const name of ['Wren', 'Sorrel', 'Tansy']) {
      const { save } = openNamed(service, name)
      const action = { type: 'throw', capsule: 'catch' }
      const thrown =
        name === 'Wren'
          ? act(service, { type: 'throw' })
          : playOn(service).playAdventure({ revision: save.state.sequence, action })
      expect(thrown.value.events[0].type).toBe('threw')
      expect(openNamed(serviceOn(userData), name).save.state.game).toEqual(save.state.game)
    }
  })

  test('keeps its backups', () => {
    const [file] = named(/^saves.*_routine/)
    const { save } = openNamed(serviceOn(fixtureFolder(1)), 'Fennel')
    expectSame(save.backups().at(-1).copy.value, read(file))
  })

  test('keeps its deleted trainer', () => {
    const service = serviceOn(fixtureFolder(1))
    const [file] = named(/^deleted\/.*state-a/)
    service.bringBackTrainer({ id: file.split('/')[1] })
    expect(openNamed(service, 'Burdock').save.state.game).toEqual({
      ...read(file).game,
      encounter: undefined,
      activity: ACTIVITIES.Burdock,
    })
  })

  test('keeps its settings and its library of rosters', () => {
    const userData = fixtureFolder(1)
    expect(new SettingsFile(userData).settings).toMatchObject(read('settings-a.json').settings)
    const [file] = named(/^rosters\/.*roster-a/)
    const { name, monsters } = read(file)
    const library = new RosterLibrary(userData, 'resources/pm.csv')
    expect(library.open(file.split('/')[1]).value).toMatchObject({ name, monsters })
  })

  test('keeps all that its export holds', async () => {
    const file = path.join(fixtureFolder(1), 'export.grassy')
    const { service, transfer } = transferOn(scratchFolder(), file)
    await transfer.importTrainer()
    const { state, roster, replays } = openNamed(service, 'Fennel').save
    const exported = read('export.grassy')
    // An import gives each replay a new id, and counts as play.
    const bestRuns = exported.state.bestRuns.map((best) => ({
      ...best,
      replay: expect.any(String),
    }))
    expectSame(state, { ...exported.state, bestRuns, playedAt: expect.any(Number) })
    expect(roster.monsters).toEqual(exported.roster.monsters)
    expect(state.bestRuns.map(({ replay }) => replays.read(replay))).toEqual(
      Object.values(exported.replays).map(({ run }) => run),
    )
  })
})
