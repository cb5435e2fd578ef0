import { rmSync, writeFileSync } from 'node:fs'
import { MOST_INPUTS, MOST_STEPS } from '../src/game/arcade/rules'
import { expectAccessible } from './support/accessibility'
import { startAdventure } from './support/adventure'
import {
  awaitPlay,
  dialog,
  enterArcade,
  matchAll,
  openCabinet,
  replaysFolder,
  startRun,
  tile,
} from './support/arcade'
import { EXPLORE } from './support/classic'
import { BRISK, expect, test } from './support/fixtures'
import { SMALL_WINDOW_WALKS } from './support/looks'

test('the pause key, a dialog and another window each pause a run', async ({ game }) => {
  const paused = dialog(game, 'Paused')
  await startRun(game, 'Frogger')

  await game.page.keyboard.press('p')
  await expect(paused).toBeVisible()
  await game.page.keyboard.press('p')
  await expect(paused).toBeHidden()

  await game.button('Settings').click()
  await game.button('Close').click()
  await game.button('Resume').click()
  await expect(game.page.getByRole('application')).toBeFocused()

  await game.inWindow((window) => window.minimize())
  await expect(paused).toBeAttached()
})

test('Esc asks once, and a run that is given up sets no best result', async ({ game }) => {
  await startRun(game, 'Frogger')
  await game.page.keyboard.press('Escape')
  await game.button('Keep playing').click()
  await awaitPlay(game)
  await game.page.keyboard.press('ArrowUp')
  await game.page.keyboard.press('Escape')
  await dialog(game, 'Give up this run?').getByRole('button', { name: 'Give up' }).click()
  await expect(dialog(game, 'You gave up')).toBeVisible()
  expect(game.saved().bestRuns).toEqual([])

  await game.button('Back to the menu').click()
  await game.button('Back').click()
  await game.button('Snakepong').waitFor()
  await game.button('Back').click()
  await expect(game.button(EXPLORE)).toBeVisible()
})

test('a run cut short by a crash changes nothing', async ({ game, launch }) => {
  await enterArcade(game)
  const before = game.saved()
  await openCabinet(game, 'Match Mania')
  await game.button('Easy').click()
  await tile(game, 1).click()
  await game.text('Moves: 1').waitFor()
  await game.kill()
  expect(game.saved()).toEqual(before)

  const again = await launch({ userData: game.userData })
  await again.button('Continue').click()
  await expect(again.button('Arcade')).toBeVisible()
})

test('a result that cannot be saved is kept until it can', async ({ game }) => {
  await startRun(game, 'Match Mania')
  writeFileSync(replaysFolder(game), 'A file where the folder should be.')
  await matchAll(game, 8)
  await expect(game.page.getByRole('alert')).toContainText('The game could not save')
  await expectAccessible(game)
  expect(game.saved().bestRuns).toEqual([])

  rmSync(replaysFolder(game))
  await game.button('Try again').click()
  await expect(game.text('New best!')).toBeVisible()
  expect(game.saved().bestRuns).toHaveLength(1)
})

test('in Adventure a finished run pays what its result says', async ({ game }) => {
  await startAdventure(game)
  const { coins } = game.saved().game
  await game.button('Arcade').click()
  await openCabinet(game, 'Match Mania')
  await game.button('Easy').click()
  const earned = Math.floor((6 * 8) / (await matchAll(game, 8)))
  await expect(game.text(`${earned} coins earned`)).toBeVisible()
  expect(game.saved().game.coins).toBe(coins + earned)
})

test('main refuses malformed and over-long logs', async ({ game }) => {
  await enterArcade(game)
  const logs = [
    { steps: MOST_STEPS + 1, inputs: [] },
    { steps: 1, inputs: Array(MOST_INPUTS + 1).fill([0, 'up']) },
    { steps: 'many' },
    { steps: 1, inputs: [[0, 'fly']] },
    { steps: MOST_STEPS, inputs: [] },
  ]
  const codes = await game.page.evaluate(async (json) => {
    const choice = { game: 'frogger', difficulty: 'easy', twoPlayers: false, slow: false }
    const { seed } = (await window.bridge.startRun(choice)).value
    const replies = JSON.parse(json).map((log) => window.bridge.finishRun({ seed, log }))
    return (await Promise.all(replies)).map(({ error }) => error?.code)
  }, JSON.stringify(logs))
  expect(codes).toEqual(['bad-request', 'bad-request', 'bad-request', 'bad-log', 'bad-log'])
})

for (const { name: looks, settings, language, size, check } of SMALL_WINDOW_WALKS) {
  test(`every screen is accessible ${looks}`, async ({ launch }) => {
    const game = await launch({ settings: { ...BRISK, ...settings }, language })
    await game.resize(...size)
    await enterArcade(game, 'W'.repeat(40))
    await check(game)

    for (const name of ['Frogger', 'Snakepong', 'Match Mania']) {
      await openCabinet(game, name)
      await check(game)
      await game.button('Hard').click()
      await game.page.getByRole('application').or(tile(game, 1)).waitFor()
      await check(game)
      await awaitPlay(game)
      await game.button('Pause').click()
      await check(game)
      await game.button('Give up').click()
      await game.button('Play again').waitFor()
      await check(game)
      await game.button('Back to the menu').click()
      await game.button('Back').click()
    }
  })
}
