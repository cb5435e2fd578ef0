import { rmSync, writeFileSync } from 'node:fs'
import { expectAccessible } from './support/accessibility'
import { awaitPlay, dialog, matchAll, replaysFolder, startRun } from './support/arcade'
import { clearedFrogger, startPlanned, wonSnakepong } from './support/arcade-bots'
import { clickFirstMenu, HAS_X11, pressOnDesktop } from './support/desktop-input'
import { BRISK, expect, test } from './support/fixtures'
import { plugInGamepad } from './support/gamepad'

const QUIT_QUESTION = 'Quit in the middle of this run?'

const closeWindow = (game) => game.inWindow((window) => void setImmediate(() => window.close()))

async function expectPauseAndResume(game) {
  await expect(dialog(game, 'Paused')).toBeVisible()
  await game.button('Resume').click()
  await awaitPlay(game)
}

test.describe('with the desktop’s own keyboard and mouse', () => {
  test.skip(!HAS_X11, 'They are worked through X11.')

  for (const name of ['Frogger', 'Match Mania']) {
    test(`Alt and an open menu each pause ${name}`, async ({ game }) => {
      await startRun(game, name)
      pressOnDesktop('alt')
      await expect(dialog(game, 'Paused')).toBeVisible()
      pressOnDesktop('Escape')
      await expect.poll(() => game.inWindow((window) => window.webContents.isFocused())).toBe(true)
      await expectPauseAndResume(game)

      await clickFirstMenu(game)
      await expect(dialog(game, 'Paused')).toBeVisible()
      pressOnDesktop('Escape')
      await expectPauseAndResume(game)
    })
  }

  test('in a run Ctrl+W pauses and Ctrl+Q asks, and afterwards Ctrl+W closes', async ({ game }) => {
    await startRun(game, 'Frogger')
    pressOnDesktop('ctrl+w')
    await expectPauseAndResume(game)

    pressOnDesktop('ctrl+q')
    await dialog(game, QUIT_QUESTION).getByRole('button', { name: 'Keep playing' }).click()
    await game.page.keyboard.press('Escape')
    await game.button('Give up').click()
    await game.button('Play again').waitFor()
    pressOnDesktop('ctrl+w')
    await game.ended()
  })
})

test('closing the window asks first, even from under Settings', async ({ launch }) => {
  const game = await launch({ settings: { ...BRISK, textSize: 200 } })
  await game.resize(960, 600)
  await startRun(game, 'Frogger')
  await game.button('Settings').click()
  await dialog(game, 'Settings').waitFor()
  await closeWindow(game)
  await expect(dialog(game, QUIT_QUESTION)).toBeVisible()
  await expect(game.button('Keep playing')).toBeFocused()
  await expectAccessible(game)
  await game.page.keyboard.press('Enter')
  await expect(dialog(game, QUIT_QUESTION)).toBeHidden()

  await closeWindow(game)
  await game.button('Give up and quit').click({ noWaitAfter: true })
  await game.ended()
  expect(game.saved().bestRuns).toEqual([])
})

test('Esc during the winning point’s celebration keeps the win', async ({ game }) => {
  const run = wonSnakepong()
  const playTo = await startPlanned(game, run)
  await playTo(run.decidedAt + 1)
  await game.page.keyboard.press('Escape')
  await expect(dialog(game, 'You win!')).toContainText('New best!')
  expect(game.saved().bestRuns).toMatchObject([{ score: run.score }])
})

test('closing the window during the last death saves the run first', async ({ game }) => {
  const run = clearedFrogger()
  const playTo = await startPlanned(game, run)
  await playTo(run.decidedAt + 1)
  await closeWindow(game)
  await game.ended()
  expect(game.saved().bestRuns).toMatchObject([{ score: run.score }])
})

test('neither Esc nor closing the window loses a result that could not be saved', async ({
  game,
}) => {
  await startRun(game, 'Match Mania')
  writeFileSync(replaysFolder(game), 'A file where the folder should be.')
  await matchAll(game, 8)
  await game.button('Leave without it').waitFor()
  await game.page.keyboard.press('Escape')
  await closeWindow(game)
  await game.button('Quit without it').waitFor()

  rmSync(replaysFolder(game))
  await game.button('Try again').click({ noWaitAfter: true })
  await game.ended()
  expect(game.saved().bestRuns).toHaveLength(1)
})

test('after an error in a run, Enter carries on instead of reloading', async ({ game }) => {
  await startRun(game, 'Frogger')
  await game.page.evaluate(() => dispatchEvent(new ErrorEvent('error', { error: 'A fault.' })))
  await expect(dialog(game, 'Something went wrong')).toContainText('reloading would lose')
  await expect(game.button('Carry on')).toBeFocused()
  await game.page.keyboard.press('Enter')
  await expectPauseAndResume(game)
})

test('unplugging a pad pauses a run', async ({ game }) => {
  await startRun(game, 'Frogger')
  const pad = await plugInGamepad(game)
  await pad.unplug()
  await expectPauseAndResume(game)
})

test('a device whose axis rests off centre leaves the focus in a text field', async ({ game }) => {
  const name = game.page.getByRole('textbox', { name: 'Trainer name' })
  await name.focus()
  const pad = await plugInGamepad(game, { mapping: '', rest: [0, 0.8] })
  await pad.tilt(0, 0.82)
  await expect(name).toBeFocused()
  await pad.press('down')
  await expect(name).not.toBeFocused()
})
