import { choiceOf, matchedRun } from '@game/arcade/testing/runs'
import { randomUUID } from 'node:crypto'
import { rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test, vi } from 'vitest'
import { StoreFile, WriteError } from '../storage/store-file'
import { scratchFolder, serviceOn } from '../testing/scratch'
import { ArcadeService } from './arcade-service'

const HARD = choiceOf('match-mania', { difficulty: 'hard' })

function arcadeOf(service) {
  let seed = 0
  return new ArcadeService(
    () => service.openSave,
    () => ++seed,
    Date.now,
  )
}

function started(rules = 'adventure') {
  const userData = scratchFolder()
  const service = serviceOn(userData)
  service.createTrainer({ name: 'Ray', rules })
  const { id } = service.listTrainers().trainers[0]
  const replays = path.join(userData, 'saves', id, 'replays')
  return { userData, id, replays, service, arcade: arcadeOf(service) }
}

const play = (arcade, wrongPairs = 0, choice = HARD) =>
  matchedRun({ ...choice, ...arcade.startRun(choice).value }, wrongPairs)
const stateOf = (service) => service.openSave.state

test('a finished run pays once, and its best result and replay outlast a restart', () => {
  const { userData, id, service, arcade } = started()
  const { coins } = stateOf(service).game
  const run = play(arcade)
  const { result, trainer } = arcade.finishRun(run).value
  expect(result).toMatchObject({ score: 10_000, coins: 60, isBest: true })
  expect(trainer).toMatchObject({
    revision: stateOf(service).sequence,
    bestRuns: [{ score: 10_000 }],
  })
  expect(arcade.finishRun(run).error.code).toBe('no-run-open')

  const again = serviceOn(userData)
  again.openTrainer({ id })
  expect(stateOf(again).game.coins).toBe(coins + 60)
  expect(arcadeOf(again).readReplay({ id: stateOf(again).bestRuns[0].replay }).value).toEqual(run)
})

test('Classic keeps the best result and has no coins', () => {
  const { service, arcade } = started('classic')
  const { game } = stateOf(service)
  expect(arcade.finishRun(play(arcade)).value.result).toMatchObject({ coins: 0, isBest: true })
  expect(stateOf(service).game).toEqual(game)
})

test('only a higher score replaces a best result, and only of its own difficulty', () => {
  const { service, arcade } = started()
  const isBest = (...how) => arcade.finishRun(play(arcade, ...how)).value.result.isBest
  expect([isBest(4), isBest(4), isBest(6), isBest(3)]).toEqual([true, false, false, true])
  expect(isBest(8, choiceOf('match-mania'))).toBe(true)
  expect(stateOf(service).bestRuns).toMatchObject([
    { difficulty: 'hard', score: 8000 },
    { difficulty: 'easy', score: 3333 },
  ])
})

test('a run that is given up, or left by closing the app, changes nothing', () => {
  const { userData, id, service, arcade } = started()
  const before = stateOf(service)
  const { seed, log } = play(arcade)
  const early = { steps: 20, inputs: log.inputs.slice(0, 20) }
  expect(arcade.finishRun({ seed, log: early }).value.result.ending).toBe('given-up')
  const left = play(arcade)
  expect(stateOf(service)).toBe(before)

  const again = serviceOn(userData)
  again.openTrainer({ id })
  expect(arcadeOf(again).finishRun(left).error.code).toBe('no-run-open')
  expect(stateOf(again)).toMatchObject({ game: before.game, bestRuns: [] })
})

test('only the latest run can be finished, and only by the trainer who began it', () => {
  const { service, arcade } = started()
  const [first, second] = [play(arcade), play(arcade)]
  expect(arcade.finishRun(first).error.code).toBe('no-run-open')
  service.createTrainer({ name: 'Kim', rules: 'adventure' })
  expect(arcade.finishRun(second).error.code).toBe('no-run-open')
  service.closeTrainer()
  expect(arcade.startRun(HARD).error.code).toBe('no-trainer-open')
})

test('a game is not started with an option that it lacks', () => {
  const { arcade } = started()
  expect(arcade.startRun({ ...HARD, slow: true }).error.code).toBe('bad-request')
  expect(arcade.startRun(choiceOf('frogger', { twoPlayers: true })).error.code).toBe('bad-request')
})

test('a malformed log is refused, and does not use up the run', () => {
  const { arcade } = started()
  const run = play(arcade)
  const log = { ...run.log, steps: run.log.steps + 1 }
  expect(arcade.finishRun({ ...run, log }).error.code).toBe('bad-log')
  expect(arcade.finishRun(run).ok).toBe(true)
})

test.each([/replays/, /state-/])('a failed write to %s is tried again, and pays once', (file) => {
  const { service, arcade } = started()
  const before = stateOf(service)
  const run = play(arcade)
  const { writeSealed: write } = StoreFile.prototype
  const fullDisk = vi
    .spyOn(StoreFile.prototype, 'writeSealed')
    .mockImplementation(function (value) {
      if (file.test(this.path)) throw new WriteError('The disk is full.')
      write.call(this, value)
    })
  expect(() => arcade.finishRun(run)).toThrow(WriteError)
  fullDisk.mockRestore()
  expect(stateOf(service)).toBe(before)

  expect(arcade.finishRun(run).value.result).toMatchObject({ coins: 60, isBest: true })
  expect(stateOf(service).game.coins).toBe(before.game.coins + 60)
})

test('a replay that is unknown, altered, damaged or missing is refused', () => {
  const { replays, service, arcade } = started()
  const run = play(arcade)
  arcade.finishRun(run)
  const id = stateOf(service).bestRuns[0].replay
  const files = [replays, path.join(replays, '../backups/replays')].map((folder) =>
    path.join(folder, `${id}.json`),
  )
  /** After a restart, since an open trainer has its replays in memory. */
  function refusalAfter(spoil) {
    files.forEach((file) => spoil(file))
    const again = serviceOn(path.join(replays, '../../..'))
    const save = again.find(again.listTrainers().trainers[0].id).value
    return new ArcadeService(() => save).readReplay({ id }).error?.code
  }

  expect(arcade.readReplay({ id: randomUUID() }).error.code).toBe('no-replay')
  expect(refusalAfter(() => undefined)).toBeUndefined()
  const altered = JSON.stringify({ format: 1, run: { ...run, seed: 99 } })
  expect(refusalAfter((file) => writeFileSync(file, altered))).toBe('no-replay')
  expect(refusalAfter((file) => writeFileSync(file, '{'))).toBe('no-replay')
  expect(refusalAfter(rmSync)).toBe('no-replay')
})
