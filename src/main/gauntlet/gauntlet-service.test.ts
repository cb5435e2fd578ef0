import { readCode, seedCode } from '@game/codes/codes'
import { CODE_RULES } from '@game/codes/envelope'
import { packChoices } from '@game/codes/run-fields'
import { MOST_RUNS_KEPT } from '@game/gauntlet/records'
import { actionsTaken, playUntil, ROSTER, rosterOfSize } from '@game/gauntlet/testing/runs'
import { ok } from '@game/lib/result'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { WriteError } from '../storage/disk'
import { DAY_MS, fillDisk, openNamed, silenceWarnings, transferOn } from '../testing/saves'
import { scratchFolder, serviceOn } from '../testing/scratch'
import { GauntletService } from './gauntlet-service'

const NOON = new Date(2027, 2, 14, 12).getTime()
const CLEAR = playUntil(({ ending }) => ending === 'cleared')
const { setup: SETUP } = CLEAR[0]
const ACTIONS = actionsTaken(CLEAR)

function playing(trainers, now = () => NOON) {
  const service = new GauntletService(
    () => trainers.openSave,
    () => SETUP.seed,
    now,
  )
  const revision = () => trainers.openSave.state.sequence
  return {
    ...{ trainers, service, revision },
    view: () => service.view().value.gauntlet,
    start: (origin = { of: 'chance', tier: 1 }, replace = false) =>
      service.start({ revision: revision(), origin, replace }),
    play: (action) => service.play({ revision: revision(), action }),
    giveUp: () => service.giveUp({ revision: revision() }),
    close: () => service.close({ revision: revision() }),
    edit(change) {
      const { gauntlet } = trainers.openSave.state
      trainers.openSave.update({ gauntlet: { ...gauntlet, ...change(gauntlet) } })
    },
  }
}

function newTrainer(rules = 'adventure', now = undefined) {
  silenceWarnings()
  const userData = scratchFolder()
  const trainers = serviceOn(userData, { rosterOf: () => ok(ROSTER.monsters) })
  trainers.createTrainer({ name: 'Ray', rules })
  const restart = () => {
    const again = serviceOn(userData)
    openNamed(again, 'Ray')
    return playing(again, now)
  }
  return { ...playing(trainers, now), userData, restart }
}

/** A trainer whose next action wins the last duel. */
function aboutToClear(rules, tier = 1) {
  const game = newTrainer(rules)
  game.start()
  game.edit(({ present }) => ({
    tiersCleared: tier - 1,
    present: { ...present, choices: packChoices(CLEAR.at(-2)) },
  }))
  return game
}

const coinsOf = ({ trainers }) => trainers.openSave.state.game.coins

test('a restart at every step of a run changes nothing', () => {
  const game = newTrainer()
  let shown = game.start().value.gauntlet
  for (const action of [...ACTIONS, { type: 'continue' }]) {
    // A service of its own has no run in memory, and must replay what is stored.
    const again = action.type === 'move' ? playing(game.trainers) : game.restart()
    expect(again.view().present.run).toEqual(shown.present.run)
    shown = again.play(action).value.gauntlet
    game.trainers = again.trainers
  }
  expect(game.restart().view()).toEqual(shown)
  expect(shown.present.run).toMatchObject({ ending: 'cleared', phase: { type: 'over' } })
})

test('a second press from the same view is refused', () => {
  const game = newTrainer()
  game.start()
  const press = { revision: game.revision(), action: { type: 'take', offer: 0 } }
  expect(game.service.play(press).ok).toBe(true)
  expect(game.service.play(press).error.code).toBe('stale')
  expect(game.view().present.run.team).toHaveLength(1)
})

describe('a run that is cleared', () => {
  test('pays once, opens the next tier and joins the history, all in one write', () => {
    const game = aboutToClear('adventure')
    const [coins, revision] = [coinsOf(game), game.revision()]
    const { finish } = game.play(ACTIONS.at(-1)).value.gauntlet.present
    expect(game.revision()).toBe(revision + 1)
    expect(finish).toMatchObject({ isBest: true, openedTier: 2, summary: { ending: 'cleared' } })
    expect(finish.summary.coins).toBeGreaterThan(0)

    const again = game.restart()
    expect(again.play({ type: 'continue' }).value.gauntlet.present.finish).toEqual(finish)
    again.giveUp()
    again.close()
    expect(coinsOf(again)).toBe(coins + finish.summary.coins)
    expect(again.view()).toMatchObject({ present: null, openTier: 2, history: [finish.summary] })

    const { run, code } = again.service.replay({ number: 1 }).value
    expect(run.duels.map(({ duel }) => duel)).toEqual(CLEAR.at(-1).duels.map(({ duel }) => duel))
    expect(code).toBe(finish.code)
    expect(readCode(code, ROSTER).value.run.ending).toBe('cleared')
  })

  test('loses nothing to a full disk', () => {
    const game = aboutToClear('adventure')
    const [before, coins] = [game.view(), coinsOf(game)]
    const makeRoom = fillDisk()
    expect(() => game.play(ACTIONS.at(-1))).toThrow(WriteError)
    expect([game.view(), coinsOf(game)]).toEqual([before, coins])
    makeRoom()
    expect(game.play(ACTIONS.at(-1)).value.gauntlet.history).toHaveLength(1)
  })

  test('pays nothing in Classic, and opens no tier but the next', () => {
    const game = aboutToClear('classic', 3)
    const before = game.trainers.openSave.state.game
    const { present, openTier } = game.play(ACTIONS.at(-1)).value.gauntlet
    expect(present.finish).toMatchObject({ openedTier: null, summary: { coins: 0 } })
    expect([openTier, game.trainers.openSave.state.game]).toEqual([3, before])
  })

  test('goes out and in with the trainer, and back with a backup', async () => {
    const game = aboutToClear('adventure')
    const { sequence } = game.trainers.openSave.state
    const before = game.view()
    game.trainers.backUp()
    const after = game.play(ACTIONS.at(-1)).value.gauntlet

    const file = path.join(scratchFolder(), 'ray.grassy')
    const here = transferOn(game.userData, file)
    await here.transfer.exportTrainer({ id: here.service.listTrainers().trainers[0].id })
    const there = transferOn(scratchFolder(), file)
    await there.transfer.importTrainer()
    openNamed(there.service, 'Ray')
    expect(playing(there.service).view()).toEqual(after)

    game.trainers.openSave.restore(sequence, NOON)
    expect(game.view()).toEqual(before)
  })
})

test('a run that is given up or replaced is kept, and pays nothing', () => {
  const game = aboutToClear('adventure')
  const coins = coinsOf(game)
  expect(game.start().error.code).toBe('gauntlet-unfinished')
  expect(game.close().error.code).toBe('gauntlet-unfinished')
  game.start(undefined, true)
  game.giveUp()
  const { history, present } = game.restart().view()
  expect(history).toMatchObject([
    { number: 2, ending: 'given-up', score: 0 },
    { number: 1, ending: 'given-up', coins: 0 },
  ])
  expect([present.run.phase.type, coinsOf(game)]).toEqual(['over', coins])
})

test('only a code starts a tier that is not open', () => {
  const game = newTrainer()
  const code = (roster) => ({ of: 'code', text: seedCode({ seed: 5, tier: 4 }, roster) })
  expect(game.start({ of: 'daily', tier: 2 }).error.code).toBe('gauntlet-tier-closed')
  expect(game.start({ of: 'words', text: ' ', tier: 1 }).error.code).toBe('gauntlet-seed-blank')
  expect(game.start(code(rosterOfSize(3))).error.code).toBe('code-other-roster')
  expect(game.start(code(ROSTER)).value.gauntlet.present.run).toMatchObject({ seed: 5, tier: 4 })
})

test('the first try of each day’s seed is marked, however it is reached', () => {
  let now = NOON
  const game = newTrainer('classic', () => now)
  const tryOf = (origin) => game.start(origin, true).value.gauntlet.present
  const daily = { of: 'daily', tier: 1 }
  expect(game.view().daily).toMatchObject({ date: '2027-03-14', isTried: false })
  expect(tryOf(daily)).toMatchObject({ daily: '2027-03-14', firstTry: true })
  expect(tryOf(daily).firstTry).toBe(false)
  expect(game.view().daily).toMatchObject({ isTried: true, firstScore: 0 })
  expect(tryOf({ of: 'words', text: '20270315', tier: 1 }).firstTry).toBe(false)
  now += DAY_MS
  expect(tryOf(daily).firstTry).toBe(false)
  now += DAY_MS
  expect(tryOf(daily).firstTry).toBe(true)
})

test.each([
  ['other rules', { rules: CODE_RULES + 1 }],
  ['a tier of the future', { tier: 12 }],
  ['choices that were never on offer', { choices: 'Z?' }],
])('a run with %s is no damage, and its result is kept', (_, change) => {
  const game = newTrainer()
  game.start()
  game.giveUp()
  game.start()
  game.edit(({ present, history }) => ({
    present: { ...present, ...change },
    history: [{ ...history[0], ...change, charms: ['new-charm'], team: ['Nobody'] }],
  }))
  const again = game.restart()
  expect(again.trainers.listTrainers()).toMatchObject({ unreadable: [], recoveries: [] })
  expect(again.view()).toMatchObject({
    present: null,
    hasUnplayableRun: true,
    history: [{ number: 1 }],
  })
  expect(again.service.replay({ number: 1 }).error.code).toBe('gauntlet-no-replay')
  expect(again.start().value.gauntlet.hasUnplayableRun).toBe(false)
})

test('a full history is small, and keeps each tier’s best', () => {
  const game = aboutToClear('classic')
  game.play(ACTIONS.at(-1))
  game.edit(({ history: [best] }) => ({
    present: null,
    history: Array.from({ length: MOST_RUNS_KEPT }, (_, age) => ({
      ...best,
      number: MOST_RUNS_KEPT - age,
    })),
  }))
  game.start()
  const numbers = game.giveUp().value.gauntlet.history.map(({ number }) => number)
  expect([numbers.length, numbers[0], ...numbers.slice(-2)]).toEqual([200, 201, 3, 1])
  expect(JSON.stringify(game.trainers.openSave.state.gauntlet).length).toBeLessThan(100_000)
})
