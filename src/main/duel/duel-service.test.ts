import { cardsOf } from '@game/duel/cards'
import { RULES_VERSION, viewDuel } from '@game/duel/duel'
import { LESSONS } from '@game/duel/lessons'
import { ok } from '@game/lib/result'
import { builtIn } from '@game/testing/built-in'
import { readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { WriteError } from '../storage/disk'
import { StoreFile } from '../storage/store-file'
import { contentsOf, fillDisk, silenceWarnings } from '../testing/saves'
import { scratchFolder, serviceOn } from '../testing/scratch'
import { DuelRecords } from './duel-records'
import { DuelService, MOST_TEAMS } from './duel-service'

const source = { of: 'roster' }
const namesOfRank = (rank) =>
  cardsOf(builtIn).flatMap((card) => (card.rank === rank ? [card.name] : []))
const [MINE, THEIRS] = [namesOfRank(1).slice(0, 3), namesOfRank(3).slice(0, 3)]
const SETUP = { source, teams: [MINE, THEIRS], computer: 'greedy', replace: false }

/** A second one on the same folder is the game after a restart. */
function duelsOn(userData = scratchFolder(), monsters = builtIn.monsters) {
  const duels = new DuelService({
    records: new DuelRecords(userData),
    rosterOf: () => ok(monsters),
    trainerOf: (id) => serviceOn(userData).find(id),
    newSeed: () => 1,
  })
  return Object.assign(duels, { userData })
}

function started(setup = {}) {
  silenceWarnings()
  const duels = duelsOn()
  duels.startDuel({ ...SETUP, ...setup })
  return duels
}

const viewOf = (duels) => viewDuel(duels.progress.present.duel)
const play = (duels, move = 'strike') => duels.play({ move, turn: viewOf(duels).turn })
const twinsOf = ({ userData }) => ['a', 'b'].map((twin) => new StoreFile(userData, `duels-${twin}`))

function playOut(duels) {
  while (viewOf(duels).outcome === null) play(duels)
  return duels
}

describe('a duel', () => {
  test.each(['search', null])(
    'is the same after a restart at every move, against %s',
    (computer) => {
      const steady = playOut(started({ computer }))
      const { userData } = started({ computer })
      while (duelsOn(userData).hasUnfinishedDuel) play(duelsOn(userData))
      expect(duelsOn(userData).progress).toEqual(steady.progress)
    },
  )

  test('does not move on a write that fails', () => {
    const duels = started()
    const before = duels.progress
    const makeRoom = fillDisk()
    expect(() => play(duels)).toThrow(WriteError)
    expect(duels.progress).toEqual(before)
    makeRoom()
    expect(duelsOn(duels.userData).progress).toEqual(before)
    expect(play(duels).ok).toBe(true)
  })

  test('plays one round for a double press', () => {
    const duels = started()
    const request = { move: 'strike', turn: viewOf(duels).turn }
    duels.play(request)
    expect(duels.play(request).error).toEqual({ code: 'duel-moved-on' })
    expect(viewOf(duels).rounds).toHaveLength(1)
  })

  test('is replaced only when it is over, or the player agrees', () => {
    const duels = started()
    const lesson = { lesson: 'guard', replace: false }
    const tries = [
      duels.startDuel(SETUP),
      duels.startLesson(lesson),
      duels.rematch({ swapped: true }),
      duels.retry({ turn: 1 }),
    ]
    for (const { error } of tries) expect(error).toEqual({ code: 'duel-unfinished' })
    expect(duels.startDuel({ ...SETUP, replace: true }).ok).toBe(true)
    expect(playOut(duels).startLesson(lesson).ok).toBe(true)
  })

  test.each([
    ['team-stranger', ['Nobody', ...MINE.slice(1)]],
    ['team-repeats', [MINE[0], MINE[0], MINE[1]]],
    ['team-over-cap', namesOfRank(4).slice(0, 3)],
    ['team-too-small', MINE.slice(1)],
  ])('is refused for %s on either side, and nothing is written', (code, team) => {
    const duels = duelsOn()
    expect(duels.startDuel({ ...SETUP, teams: [team, THEIRS] }).error.code).toBe(code)
    expect(duels.startDuel({ ...SETUP, teams: [MINE, team] }).error.code).toBe(code)
    expect(duels.saveTeam({ source, name: 'Bad', members: team }).error.code).toBe(code)
    expect(contentsOf(duels.userData)).toEqual({})
  })

  test('has a rematch with the teams exchanged', () => {
    const { duel } = playOut(started()).rematch({ swapped: true }).value.present
    const names = duel.start.sides.map(({ team }) => team.map(({ card }) => card.name))
    expect(names).toEqual([THEIRS, MINE])
    expect(viewDuel(duel).rounds).toEqual([])
  })

  test('is practice once it is taken back, until a rematch', () => {
    const duels = playOut(started())
    expect(duels.retry({ turn: 2 }).error).toEqual({ code: 'bad-request' })
    duels.retry({ turn: 3 })
    expect(viewOf(duels).rounds).toHaveLength(1)
    expect(duelsOn(duels.userData).progress.present.practice).toBe(true)
    expect(playOut(duels).rematch({ swapped: false }).value.present.practice).toBe(false)
  })
})

test('a lesson is done once it is won, and stays done', () => {
  const duels = duelsOn()
  duels.startLesson({ lesson: 'guard', replace: false })
  for (const move of LESSONS.guard.solution) {
    expect(duels.progress.lessonsDone).toEqual([])
    play(duels, move)
  }
  duels.rematch({ swapped: true })
  for (const move of LESSONS.guard.solution) play(duels, move)
  expect(duelsOn(duels.userData).progress.lessonsDone).toEqual(['guard'])
})

test('a trainer lends the monsters that it keeps, and is not written to', () => {
  const duels = duelsOn()
  const trainers = serviceOn(duels.userData)
  trainers.createTrainer({ name: 'Ray', rules: 'classic' })
  const lender = { of: 'trainer', id: trainers.listTrainers().trainers[0].id }
  expect(duels.openPool(lender).error).toEqual({ code: 'no-monsters' })

  const { game } = trainers.openSave.state
  trainers.openSave.update({ game: { ...game, party: [MINE[0], MINE[0]], catches: 2 } })
  const saves = () => contentsOf(path.join(duels.userData, 'saves'))
  const before = saves()
  expect(duels.openPool(lender).value.cards.map(({ name }) => name)).toEqual([MINE[0]])
  const setup = { ...SETUP, source: lender }
  expect(duels.startDuel({ ...setup, teams: [[MINE[1]], [MINE[0]]] }).ok).toBe(false)
  expect(duels.startDuel({ ...setup, teams: [[MINE[0]], [MINE[0]]] }).ok).toBe(true)
  playOut(duels)
  expect(saves()).toEqual(before)
})

describe('named teams', () => {
  const save = (duels, name, from = source) => duels.saveTeam({ source: from, name, members: MINE })

  test('are kept for each source, with names that differ, up to a limit', () => {
    const duels = duelsOn()
    const other = { of: 'roster', id: crypto.randomUUID() }
    for (let count = 0; count < MOST_TEAMS; count++) save(duels, ` Team ${count}`)
    expect(save(duels, ' ').error.code).toBe('name-blank')
    expect(save(duels, 'Team 0').error.code).toBe('team-name-taken')
    expect(save(duels, 'More').error.code).toBe('too-many-teams')
    save(duels, 'Team 0', other)
    duels.deleteTeam({ source, name: 'Team 0' })
    const again = duelsOn(duels.userData)
    expect(again.openPool(source).value.teams).toHaveLength(MOST_TEAMS - 1)
    expect(again.openPool(other).value.teams).toEqual([{ name: 'Team 0', members: MINE }])
  })

  test('and the present duel outlast a monster that has left the roster', () => {
    const duels = started()
    save(duels, 'Old friends')
    const again = duelsOn(duels.userData, [builtIn.named(THEIRS[0])])
    expect(again.openPool(source).value.teams).toEqual([{ name: 'Old friends', members: MINE }])
    expect(play(again).ok).toBe(true)
  })
})

describe('the files', () => {
  test('are restored from the other copy, and the damaged one is set aside', () => {
    const duels = started()
    const { present } = duels.progress
    writeFileSync(twinsOf(duels)[0].path, '\0')
    const again = duelsOn(duels.userData)
    expect(again.progress).toMatchObject({ present, news: 'restored' })
    expect(again.dismissNews().value.news).toBeUndefined()
    expect(contentsOf(duels.userData)['duels-a.json.damaged-1']).toBe('\0')
    expect(duelsOn(duels.userData).progress.news).toBeUndefined()
  })

  test('start afresh when no copy replays', () => {
    const duels = started()
    for (const twin of twinsOf(duels)) {
      writeFileSync(
        twin.path,
        readFileSync(twin.path, 'utf8').replace(/"moves":\[.*?]/, '"moves":[]'),
      )
    }
    expect(duelsOn(duels.userData).progress).toMatchObject({ present: null, news: 'reset' })
    expect(Object.keys(contentsOf(duels.userData))).toContain('duels-b.json.damaged-1')
  })

  test('lose only the duel when its rules have changed', () => {
    const duels = started()
    duels.saveTeam({ source, name: 'Kept', members: MINE })
    for (const twin of twinsOf(duels)) {
      const stored = twin.read()
      stored.present.duel.rules = RULES_VERSION + 1
      twin.write(stored)
    }
    const again = duelsOn(duels.userData)
    expect(again.progress).toMatchObject({ present: null, news: 'outdated' })
    expect(again.openPool(source).value.teams).toHaveLength(1)
  })

  test('of a newer version are never written, and duels last until the game closes', () => {
    const duels = started()
    for (const twin of twinsOf(duels)) twin.write({ format: 99, sequence: 9 })
    const before = contentsOf(duels.userData)
    const again = duelsOn(duels.userData)
    again.startDuel(SETUP)
    play(again)
    expect(again.progress.news).toBe('newer-version')
    expect(viewOf(again).rounds).toHaveLength(1)
    expect(contentsOf(duels.userData)).toEqual(before)
  })

  test('are left alone while they are held, and read once they are free', () => {
    const { userData, progress } = started()
    const before = contentsOf(userData)
    const held = vi.spyOn(StoreFile.prototype, 'inspect')
    onTestFinished(() => held.mockRestore())
    held.mockReturnValue({ status: 'unavailable', reason: 'Held.' })
    const again = duelsOn(userData)
    expect(again.progress).toMatchObject({ present: null, news: 'unavailable' })
    expect(() => again.startDuel(SETUP)).toThrow(WriteError)
    held.mockRestore()
    expect(again.progress).toEqual(progress)
    expect(contentsOf(userData)).toEqual(before)
  })

  test('are followed when another computer has played on', () => {
    const duels = started()
    const { turn } = viewOf(duels)
    play(duelsOn(duels.userData))
    expect(duels.play({ move: 'guard', turn }).error).toEqual({ code: 'duel-moved-on' })
    expect(play(duels).ok).toBe(true)
    expect(viewOf(duelsOn(duels.userData)).rounds).toHaveLength(2)
  })
})
