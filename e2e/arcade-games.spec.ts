import { expectAccessible } from './support/accessibility'
import {
  awaitPlay,
  dialog,
  enterArcade,
  matchAll,
  openCabinet,
  pressUntilResult,
  startRun,
  tile,
  turnUp,
} from './support/arcade'
import { clearedFrogger, startPlanned, wonSnakepong } from './support/arcade-bots'
import { expect, test } from './support/fixtures'
import { plugInGamepad } from './support/gamepad'

test('Frogger is played to its result at slow speed, and its replay ends the same', async ({
  game,
}) => {
  await enterArcade(game)
  await openCabinet(game, 'Frogger')
  await game.page.getByRole('switch', { name: 'Slow speed' }).check()
  await game.button('Medium').click()
  await expect(game.text('Lives: 3')).toBeVisible()
  await pressUntilResult(game, 'ArrowUp')

  const [best] = game.saved().bestRuns
  const score = best.score.toLocaleString('en')
  expect(best).toMatchObject({ game: 'frogger', difficulty: 'medium', slow: true })
  await expect(game.text(`Score: ${score}`)).toBeAttached()
  await expect(dialog(game, 'Game over')).toContainText('Slow speed')
  await expect(dialog(game, 'Game over')).toContainText('New best!')

  await game.button('Back to the menu').click()
  await expect(game.button('Medium')).toHaveAccessibleDescription(/Best at slow speed/)
  await game.button('Watch the best run on Medium').click()
  await game.text('Lives: 0').waitFor()
  await expect(game.text(`Score: ${score}`)).toBeVisible()
  await expect(game.button('Medium')).toBeFocused()
})

test('a level of Frogger is cleared by keyboard', async ({ game }) => {
  const run = clearedFrogger()
  const playTo = await startPlanned(game, run)
  await playTo(run.log.steps)
  await expect(dialog(game, 'Game over')).toContainText(/Level reached\s*2/)
  expect(game.saved().bestRuns).toMatchObject([{ score: run.score, figures: { level: 2 } }])
})

test('in a replay Enter changes the speed, unless a button has the focus', async ({ game }) => {
  await startRun(game, 'Frogger')
  await pressUntilResult(game, 'ArrowUp')
  await game.button('Watch replay').click()
  await game.button('Replay 1×').waitFor()
  await awaitPlay(game)
  await game.page.keyboard.press('Enter')
  await game.button('Pause').press('Enter')
  await expect(dialog(game, 'Paused')).toBeVisible()
  await expect(game.text('Replay 2×')).toBeVisible()
})

test('another run bakes no bitmap again, and leaving the cabinet frees them', async ({ game }) => {
  await enterArcade(game)
  await openCabinet(game, 'Frogger')
  await game.page.evaluate(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype
    window.drawn = new Set()
    CanvasRenderingContext2D.prototype.drawImage = function (image, ...place) {
      // The backdrop is the one picture as wide as the field.
      const isField = this.canvas.matches('[role="application"] canvas')
      if (isField && image.width >= this.canvas.width) window.drawn.add(image)
      drawImage.call(this, image, ...place)
    }
  })
  const areOpen = () => game.page.evaluate(() => [...window.drawn].map(({ width }) => width > 0))
  await game.button('Easy').click()
  await pressUntilResult(game, 'ArrowUp')
  await game.button('Play again').click()
  await game.text('Lives: 0').waitFor({ state: 'detached' })
  await awaitPlay(game)
  expect(await areOpen()).toEqual([true])

  await game.resize(960, 600)
  await expect.poll(areOpen).toEqual([false, true])
  await game.page.keyboard.press('Escape')
  await game.button('Give up').click()
  await game.button('Back to the menu').click()
  await game.button('Back').click()
  await expect.poll(areOpen).toEqual([false, false])
})

test('Snakepong is played to its result, with both names and scores shown', async ({ game }) => {
  await startRun(game, 'Snakepong')
  await expect(game.text('Computer: 0')).toBeVisible()
  await expect(game.text('Ray: 0')).toBeVisible()
  const cause = game.page.getByRole('log').getByText('The snake hit the wall!').first()
  await Promise.all([cause.waitFor({ state: 'attached' }), pressUntilResult(game, 'ArrowUp')])
  await expect(dialog(game, 'You lose')).toContainText('0 to 5')
  await expect(game.text('Computer: 5')).toBeAttached()
})

test('a match of Snakepong is won by keyboard', async ({ game }) => {
  const run = wonSnakepong()
  const playTo = await startPlanned(game, run)
  await playTo(run.log.steps)
  await expect(dialog(game, 'You win!')).toContainText(`5 to ${run.figures.paddlePoints}`)
  expect(game.saved().bestRuns).toMatchObject([{ score: run.score, figures: run.figures }])
})

test('a second player’s key does not stick after switching windows', async ({ game }) => {
  const { keyboard } = game.page
  await enterArcade(game)
  await openCabinet(game, 'Snakepong')
  await game.page.getByRole('switch', { name: 'Two players' }).check()
  await game.button('Easy').click()
  await awaitPlay(game)
  await expect(game.text('Player 2: 0')).toBeVisible()

  // The key is never let go in this window.
  await keyboard.down('r')
  await game.inWindow((window) => window.minimize())
  await dialog(game, 'Paused').waitFor({ state: 'attached' })
  await game.inWindow((window) => {
    window.restore()
    window.focus()
  })
  await game.button('Resume').click()
  await awaitPlay(game)
  await keyboard.press('f')
  await game.page.locator('.caption').waitFor()

  // A two-player run is not saved, so its log is read as it reaches main.
  await game.app.evaluate(({ ipcMain }) => {
    ipcMain.removeHandler('finishRun')
    ipcMain.handle('finishRun', (_, { log }) => {
      globalThis.inputs = log.inputs.map(([, input]) => input)
      return { ok: false, error: { code: 'no-run-open' } }
    })
  })
  await keyboard.press('Escape')
  await game.button('Give up').click()
  await expect
    .poll(() => game.app.evaluate(() => globalThis.inputs))
    .toEqual(['paddle-up', 'paddle-stop', 'paddle-down', 'paddle-stop'])
})

test('Match Mania is won with the mouse, replayed, and leads back to its menu', async ({
  game,
}) => {
  await startRun(game, 'Match Mania')
  await expect(game.button(/^Tile \d+$/)).toHaveCount(8)
  const moves = await matchAll(game, 8)
  const accuracy = `${(800 / moves).toFixed(2)}%`
  await expect(dialog(game, 'You win!')).toContainText(`Best: ${accuracy} in ${moves} moves`)
  await expectAccessible(game)

  await game.button('Watch replay').click()
  for (const speed of [1, 2]) await game.button(`Replay ${speed}×`).click()
  await game.text(`Moves: ${moves}`).waitFor()
  await expect(game.button('Easy')).toHaveAccessibleDescription(new RegExp(accuracy))
  await game.button('Hard').click()
  await expect(game.button(/^Tile \d+$/)).toHaveCount(24)
})

test('quick clicks in Match Mania each count once', async ({ game }) => {
  await startRun(game, 'Match Mania', 'Medium')
  await tile(game, 1).dblclick()
  await expect(game.text('Moves: 1')).toBeVisible()
  await expect(game.text('Pairs: 0 of 8')).toBeVisible()

  // The system numbers clicks that come quickly, even on different tiles.
  for (const number of [2, 3]) {
    await tile(game, number).hover()
    await game.page.mouse.down({ clickCount: number })
    await game.page.mouse.up({ clickCount: number })
  }
  await expect(game.text('Moves: 3')).toBeVisible()
  await expect(tile(game, 1)).toHaveAccessibleDescription('Face down')
  await expect(tile(game, 2)).toHaveAccessibleDescription('Face down')
  await expect(tile(game, 3)).not.toHaveAccessibleDescription('Face down')
})

test('Match Mania’s tiles work by keyboard and gamepad', async ({ game }) => {
  const { keyboard } = game.page
  await startRun(game, 'Match Mania')
  await expect(tile(game, 1)).toBeFocused()
  await keyboard.press('ArrowDown')
  const name = await turnUp(game, 5, () => keyboard.press('Enter'))
  await expect(tile(game, 5)).toHaveAccessibleDescription(name)

  const pad = await plugInGamepad(game)
  await pad.press('right')
  await expect(tile(game, 6)).toBeFocused()
  await turnUp(game, 6, () => pad.press('confirm'))
})
