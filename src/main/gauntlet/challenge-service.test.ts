import { seedCode } from '@game/codes/codes'
import { cardsOf } from '@game/duel/cards'
import { randomTeam } from '@game/duel/drafting'
import { viewDuel } from '@game/duel/duel'
import { LESSON_IDS } from '@game/duel/lessons'
import { ROSTER, rosterOfSize } from '@game/gauntlet/testing/runs'
import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { DuelRecords } from '../duel/duel-records'
import { DuelService } from '../duel/duel-service'
import { RosterLibrary } from '../rosters/roster-library'
import { fillDisk, fixtureFolder, silenceWarnings } from '../testing/saves'
import { scratchFolder, serviceOn } from '../testing/scratch'
import { ChallengeService } from './challenge-service'
import { savePicture } from './pictures'

const BUILT_IN = { of: 'roster' }
const OWN = rosterOfSize(12)
const namesOf = (roster, seed) => randomTeam(cardsOf(roster), seed).map(({ name }) => name)

function computer(userData = scratchFolder()) {
  silenceWarnings()
  const rosters = new RosterLibrary(userData, 'resources/pm.csv')
  const rosterOf = (id) => rosters.monstersOf(id)
  const game = serviceOn(userData, { rosterOf })
  const duels = new DuelService({
    records: new DuelRecords(userData),
    rosterOf,
    trainerOf: (id) => game.find(id),
    newSeed: () => 1,
  })
  return { rosters, game, duels, codes: new ChallengeService({ rosters, game, duels }) }
}

function playOut(duels) {
  const view = () => viewDuel(duels.progress.present.duel)
  while (view().outcome === null) duels.play({ move: 'strike', turn: view().turn })
}

test('a team goes to a friend, who fights it and sends back the duel', () => {
  const [mine, friends] = [computer(), computer()]
  const members = namesOf(ROSTER, 1)
  const text = mine.codes.makeTeamCode({ source: BUILT_IN, members }).value
  const { team, roster } = friends.codes.open(text).value
  expect(team.map(({ name }) => name)).toEqual(members)

  const request = { text, source: roster.source, members: namesOf(ROSTER, 2), computer: 'search' }
  const { duel } = friends.codes.startDuel(request).value.present
  expect(duel.start.sides[1].team.map(({ card }) => card)).toEqual(team)
  expect(friends.codes.startDuel(request).error.code).toBe('duel-unfinished')
  expect(friends.codes.makeDuelCode().error.code).toBe('code-not-shareable')
  playOut(friends.duels)
  const reply = mine.codes.open(friends.codes.makeDuelCode().value).value
  expect(reply).toMatchObject({ kind: 'duel', duel: friends.duels.progress.present.duel })
})

test('a library roster and a trainer’s copy of it are the same roster, under any name', () => {
  const { rosters, game, codes } = computer()
  const text = seedCode({ seed: 1, tier: 1 }, OWN)
  expect(codes.open(text).error.code).toBe('code-other-roster')
  const id = rosters.save({ name: 'Jellies', monsters: OWN.monsters }).value
  game.createTrainer({ name: 'Ray', rules: 'classic', rosterId: id })
  const trainers = game.listTrainers().trainers.map((trainer) => trainer.id)
  expect(codes.open(text).value).toMatchObject({ roster: { name: 'Jellies' }, trainers })
  rosters.delete(id)
  expect(codes.open(text).value.roster.source).toEqual({ of: 'trainer', id: trainers[0] })
})

test('trainers from the first release have today’s built-in roster', () => {
  const { game, codes } = computer(fixtureFolder(1))
  const all = game.listTrainers().trainers.map(({ id }) => id)
  const onBuiltIn = all.filter((id) => game.find(id).value.roster.monsters.length === 151)
  expect(onBuiltIn.length).toBeGreaterThan(3)
  expect(codes.open(seedCode({ seed: 1, tier: 1 }, ROSTER)).value.trainers).toEqual(onBuiltIn)
})

test('a lesson has no code, and a seed is no team to fight', () => {
  const { duels, codes } = computer()
  duels.startLesson({ lesson: LESSON_IDS[0] })
  playOut(duels)
  expect(codes.makeDuelCode().error.code).toBe('code-not-shareable')
  const text = seedCode({ seed: 1, tier: 1 }, ROSTER)
  const request = { text, source: BUILT_IN, members: namesOf(ROSTER, 1), computer: 'greedy' }
  expect(codes.startDuel(request).error.code).toBe('code-other-kind')
})

describe('a picture', () => {
  const bytes = Uint8Array.from([0x89, 0x50, 0x4e, 0x47, 13, 10, 26, 10, 0, 0xff, 0xfe, 0x80])
  const into = (folder) => async (name) => path.join(folder, name)

  test('is written byte for byte, under a name that any system takes', async () => {
    const folder = scratchFolder()
    const { value } = await savePicture({ name: '../a:b?', bytes }, into(folder))
    expect(value).toMatch(/^\w+\.png$/)
    expect(readFileSync(path.join(folder, value))).toEqual(Buffer.from(bytes))
  })

  test('is not left half written on a full disk', async () => {
    const folder = scratchFolder()
    fillDisk()
    const { error } = await savePicture({ name: 'Team', bytes }, into(folder))
    expect([error.code, existsSync(path.join(folder, 'Team.png'))]).toEqual([
      'picture-not-saved',
      false,
    ])
  })

  test('must be a PNG, and can be cancelled', async () => {
    const cancel = async () => undefined
    expect((await savePicture({ name: '', bytes: bytes.slice(1) }, cancel)).ok).toBe(false)
    expect((await savePicture({ name: '', bytes }, cancel)).value).toBeNull()
  })
})
