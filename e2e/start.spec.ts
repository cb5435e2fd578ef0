import { execFileSync } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { keepGlimpse, readGlimpse } from '../src/main/trainers/glimpse'
import { readJson, trainerFolders } from './saves/support'
import { EXPLORE, startClassic } from './support/classic'
import { expect, test } from './support/fixtures'
import { ROOT } from './support/game'

const { version } = readJson(ROOT, 'package.json')

async function playAndQuit(game) {
  await startClassic(game)
  await game.close()
  return game.userData
}

test('the title that the last run left leads into the game, with no reload', async ({
  game,
  launch,
}) => {
  const userData = await playAndQuit(game)
  expect(readGlimpse(userData, version).trainers).toMatchObject([{ name: 'Ray' }])

  const again = await launch({ userData })
  await again.page.evaluate(() => (window.isFirstPage = true))
  await again.button('Continue').click()
  await again.button(EXPLORE).waitFor()
  expect(await again.page.evaluate(() => window.isFirstPage)).toBe(true)
})

test('a title that the saves contradict gives way to them', async ({ game, launch }) => {
  const userData = await playAndQuit(game)
  const glimpse = readGlimpse(userData, version)
  keepGlimpse(userData, version, {
    ...glimpse,
    trainers: [{ ...glimpse.trainers[0], name: 'Wrong' }],
  })
  await expect((await launch({ userData })).heading('Ray')).toBeVisible()
})

test('damage that came during play is told of at the next start', async ({ game, launch }) => {
  await startClassic(game)
  writeFileSync(path.join(trainerFolders(game.userData)[0], 'state-b.json'), '{')
  await game.close()
  expect(readGlimpse(game.userData, version)).toBeUndefined()
  await expect((await launch({ userData: game.userData })).page.locator('.notice')).toContainText(
    'Ray',
  )
})

test('the installed command prints its help and version, and opens nothing', () => {
  const flags = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const answerTo = (flag) =>
    execFileSync(process.env.ELECTRON_EXEC_PATH, [ROOT, ...flags, flag], {
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim()
  expect(answerTo('--version')).toBe(version)
  expect(answerTo('--help')).toMatch(/^Usage: grassy-fields.*--seed.*--user-data-dir/s)
})

// Windows has no such signal.
if (process.platform !== 'win32') {
  test('a request to end, as at logging out, is an orderly quit', async ({ game }) => {
    await startClassic(game)
    game.process.kill('SIGTERM')
    await game.ended()
    expect(game.process.exitCode).toBe(0)
    expect(existsSync(path.join(game.userData, 'window.json'))).toBe(true)
  })
}
