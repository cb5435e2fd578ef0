import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { ask, readJson, trainerFolders } from './saves/support'
import { buyCapsules, EXPLORE, startClassic } from './support/classic'
import { expect, test } from './support/fixtures'
import { ROOT } from './support/game'

const { version } = readJson(ROOT, 'package.json')

test('a title cache that an older version left is ignored', async ({ game, launch }) => {
  await startClassic(game)
  await game.close()
  const stale = { fingerprint: 0, glimpse: { settings: {}, trainers: [{ name: 'Wrong' }] } }
  writeFileSync(path.join(game.userData, 'title-cache.json'), JSON.stringify(stale))

  const again = await launch({ userData: game.userData })
  await expect(again.heading('Ray')).toBeVisible()
  await again.button('Continue').click()
  await again.button(EXPLORE).waitFor()
})

test('damage is mended from memory during play, and told of if it came later', async ({
  game,
  launch,
}) => {
  await startClassic(game)
  const twin = path.join(trainerFolders(game.userData)[0], 'state-b.json')
  writeFileSync(twin, '{')
  await game.close()
  expect(readFileSync(`${twin}.damaged-1`, 'utf8')).toBe('{')
  expect(JSON.parse(readFileSync(twin, 'utf8'))).toEqual(game.saved())

  writeFileSync(twin, '{')
  const again = await launch({ userData: game.userData })
  await expect(again.page.locator('.notice')).toContainText('Ray')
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
  test.describe('a request to end is an orderly quit', () => {
    for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) {
      test(signal, async ({ game, launch }) => {
        await startClassic(game)
        await buyCapsules(game, 2)
        const saved = game.saved()
        game.process.kill(signal)
        await game.ended()
        expect(game.process.exitCode).toBe(0)
        expect(existsSync(path.join(game.userData, 'window.json'))).toBe(true)
        expect(game.saved()).toEqual(saved)

        const again = await launch({ userData: game.userData })
        const { value: list } = await ask(again, 'listTrainers')
        expect(list).toMatchObject({ trainers: [{ name: 'Ray' }], recoveries: [] })
      })
    }
  })
}
