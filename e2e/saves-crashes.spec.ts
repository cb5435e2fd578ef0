import { readdirSync, rmSync, statSync } from 'node:fs'
import path from 'node:path'
import { ask, copyApp, launchRaw, logOf } from './saves/support'
import { expectAccessible } from './support/accessibility'
import { buyCapsules, explore, EXPLORE, startClassic, THROW } from './support/classic'
import { expect, test } from './support/fixtures'
import { newUserData } from './support/game'

// Playwright loses a page when it crashes, so these go through main.
const pageText = (game) =>
  game.app.evaluate(({ webContents }) => {
    const [page] = webContents.getAllWebContents()
    return page.isCrashed() || page.isLoading()
      ? ''
      : page.executeJavaScript('document.body.innerText')
  })

const crash = (game) =>
  game.app.evaluate(({ webContents }) => {
    const [page] = webContents.getAllWebContents()
    process.kill(page.getOSProcessId(), 'SIGKILL')
    return new Promise((resolve) => page.once('render-process-gone', () => resolve(null)))
  })

/** Holds each native question until `answer` is called. */
const catchQuestions = (game) =>
  game.app.evaluate(({ dialog }) => {
    dialog.showMessageBox = (_window, { message, buttons }) =>
      new Promise((resolve) => {
        const press = (button) => resolve({ response: buttons.indexOf(button) })
        globalThis.question = { message, press }
      })
  })
const question = (game) => game.app.evaluate(() => globalThis.question?.message)
const answer = (game, button) =>
  game.app.evaluate((_, name) => globalThis.question.press(name), button)

test('a crashed page reloads into the same encounter, until reloading is no help', async ({
  game,
}) => {
  await startClassic(game)
  await buyCapsules(game, 3)
  await explore(game)
  await catchQuestions(game)
  const before = game.saved()
  const expectEncounter = async () => {
    await expect.poll(() => pageText(game)).toContain(THROW)
    expect(await pageText(game)).toContain(before.game.activity.name)
  }

  for (let count = 0; count < 3; count++) {
    await crash(game)
    await expectEncounter()
  }
  expect(await question(game)).toBeUndefined()
  await crash(game)
  await expect.poll(() => question(game)).toContain('keeps stopping')
  await answer(game, 'Try again')
  await expectEncounter()
  expect(game.saved()).toEqual(before)
  expect(logOf(game)).toContain('The page ended')
})

test('a page that hangs can be reloaded', async ({ game }) => {
  await startClassic(game)
  await catchQuestions(game)
  // Chromium does not watch for hangs while a debugger is attached.
  await game.inWindow(({ webContents }) => webContents.emit('unresponsive'))
  await expect.poll(() => question(game)).toContain('not responding')
  await answer(game, 'Reload')
  await expect.poll(() => logOf(game)).toContain('The page ended')
  await expect.poll(() => pageText(game)).toContain(EXPLORE)
})

test('an unexpected error is logged, and the player is shown a way on', async ({ game }) => {
  await startClassic(game)
  const trouble = game.page.getByRole('dialog', { name: 'Something went wrong' })

  await game.app.evaluate(() => void setTimeout(() => JSON.parse('a fault in main')))
  await expect(trouble).toContainText('a fault in main')
  await expectAccessible(game)
  await game.button('Carry on').click()
  await expect(trouble).toBeHidden()

  await game.page.evaluate(() => void Promise.reject(new Error('a fault in the page')))
  await expect(trouble).toContainText('a fault in the page')
  await game.button('Reload').click()
  await expect(trouble).toBeHidden()
  await game.button(EXPLORE).waitFor()

  await game.page.evaluate(() => void Promise.reject(new Error('another')))
  await game.button('Title screen').click()
  await game.button('Continue').waitFor()
  expect(logOf(game)).toMatch(/a fault in main[^]*a fault in the page/)
  expect(game.errors.splice(0)).toEqual(['a fault in the page', 'another'])
})

test('a failure with nothing on screen reloads once by itself, and then asks', async ({ game }) => {
  const failBlank = () =>
    game.page.evaluate(() => {
      document.querySelector('main').remove()
      void Promise.reject(new Error('nothing to show'))
    })
  await failBlank()
  await game.button('Start').waitFor()
  expect(logOf(game)).toContain('nothing to show')
  await failBlank()
  await game.button('Carry on').click()
  await game.button('Start').waitFor()
  expect(game.errors.splice(0)).toEqual(['nothing to show', 'nothing to show'])
})

test('the log does not grow without end', async ({ game }) => {
  for (let count = 0; count < 300; count++) await ask(game, 'reportError', 'x'.repeat(4000))
  const logs = path.join(game.userData, 'logs')
  const sizes = readdirSync(logs).map((name) => statSync(path.join(logs, name)).size)
  expect(sizes).toHaveLength(2)
  expect(Math.max(...sizes)).toBeLessThan(270 * 1024)
})

test('a page whose script is missing leads to a question, not a blank window', async () => {
  const appFolder = newUserData()
  await copyApp(appFolder)
  rmSync(path.join(appFolder, 'out/renderer/assets'), { recursive: true })
  const game = await launchRaw({ appFolder, userData: path.join(appFolder, 'data') })
  try {
    // While main is still loading, its inspector can drop a reply.
    await expect(() => catchQuestions(game)).toPass()
    await expect.poll(() => question(game)).toContain('keeps stopping')
  } finally {
    await game.close()
    rmSync(appFolder, { recursive: true, maxRetries: 5 })
  }
})
