import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { expect, test } from '@playwright/test'
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import path from 'node:path'
import { MAX_OWN_BYTES, megabytes, ownBytesIn } from '../../scripts/package/contents.js'
import { manifest } from '../../scripts/setup/manifest.js'
import { buyCapsules, explore, startClassic, throwOnce } from '../support/classic'
import { systemFontsIn } from '../support/translations'
import { launchInstalled, rendererIdOf } from './installed-game'
import {
  addUser,
  COMMAND,
  confinementOf,
  install,
  isInstalled,
  outputOf,
  PACKAGE,
  uninstall,
} from './system'

const FOLDER = `/opt/${PACKAGE}`
const wasInstalled = isInstalled()
const games = []
let user

async function launch(env = {}) {
  games.push(await launchInstalled(user, env))
  return games.at(-1)
}

test.beforeAll(() => {
  expect(wasInstalled, `${PACKAGE} is installed, and these tests would remove it`).toBe(false)
  install()
})

test.afterAll(() => {
  if (!wasInstalled && isInstalled()) uninstall()
})

test.beforeEach(() => {
  user = addUser()
})

test.afterEach(async () => {
  const played = games.splice(0)
  for (const game of played) await game.close()
  user?.remove()
  expect(played.flatMap(({ errors }) => errors)).toEqual([])
})

const read = (...parts) => readFileSync(path.join(...parts), 'utf8')

test('the package has its name, version, menu entry and icons', () => {
  const version = outputOf('dpkg-query', '--show', '--showformat=${Version}', PACKAGE)
  expect(version.replaceAll('~', '-')).toBe(manifest.version)

  const entry = read('/usr/share/applications/grassy-fields.desktop')
  expect(entry.split('\n')).toEqual(
    expect.arrayContaining([
      'Name=Grassy Fields',
      'Icon=grassy-fields',
      'Categories=Game;RolePlaying;',
    ]),
  )
  expect(/^Exec=(.+?)( %U)?$/m.exec(entry)[1]).toBe(realpathSync(COMMAND))
  for (const size of ['48x48', '512x512']) {
    expect(existsSync(`/usr/share/icons/hicolor/${size}/apps/grassy-fields.png`), size).toBe(true)
  }
})

test('the licence and the notices come with it', () => {
  expect(read(FOLDER, 'resources/LICENSE.txt')).toContain('The Grassy Fields authors')
  const notices = read(FOLDER, 'resources/THIRD-PARTY-NOTICES.txt')
  for (const part of [
    'fredoka',
    'nunito',
    'zcool-kuaile',
    'SIL OPEN FONT LICENSE',
    '@lucide/vue',
    'papaparse',
  ]) {
    expect(notices).toContain(part)
  }
  for (const file of ['LICENSE.electron.txt', 'LICENSES.chromium.html']) {
    expect(statSync(path.join(FOLDER, file)).size).toBeGreaterThan(0)
  }
})

test("the game's own files are small", () => {
  const bytes = ownBytesIn(FOLDER)
  console.log(`The game's own files take ${megabytes(bytes)}.`)
  expect(bytes).toBeLessThanOrEqual(MAX_OWN_BYTES)
})

test('the fuses are set in the installed binary', async () => {
  const wire = await getCurrentFuseWire(realpathSync(COMMAND))
  const fuses = Object.entries(wire).map(([at, state]) => [
    FuseV1Options[at],
    String.fromCharCode(state),
  ])
  expect(Object.fromEntries(fuses)).toMatchObject({
    RunAsNode: '0',
    EnableNodeOptionsEnvironmentVariable: '0',
    EnableNodeCliInspectArguments: '0',
    GrantFileProtocolExtraPrivileges: '0',
    OnlyLoadAppFromAsar: '1',
    EnableEmbeddedAsarIntegrityValidation: '1',
  })
})

test('it opens as the game even when told to be Node', async () => {
  const game = await launch({ ELECTRON_RUN_AS_NODE: '1' })
  await expect(game.button('Start')).toBeVisible()
})

test('it speaks the system’s language, in its own face', async () => {
  const game = await launch({ LANGUAGE: 'ja_JP' })
  await expect(game.heading('新しいトレーナー')).toBeVisible()
  expect(await systemFontsIn(game)).toEqual([])
})

test('it runs as an ordinary user, with its page in the sandbox', async () => {
  const game = await launch()
  const main = confinementOf(game.process.pid)
  const page = confinementOf(await rendererIdOf(game))
  expect([main.uid, page.uid]).toEqual([user.uid, user.uid])
  // Compared with main, since a container around the test has filters and namespaces of its own.
  expect(page.seccompFilters).toBeGreaterThan(main.seccompFilters)
  expect(page.pidNamespaces).toBeGreaterThan(main.pidNamespaces)
})

// Last, as it uninstalls the game.
test('a caught monster outlives reinstalling and uninstalling', async () => {
  const game = await launch()
  await startClassic(game)
  await buyCapsules(game, 10)
  await explore(game)
  while (game.saved().game.party.length === 0) await throwOnce(game)
  const { party } = game.saved().game
  await game.close()

  install()
  const again = await launch()
  await again.button('Continue').click()
  await again.button('Run').click()
  await again.button('Trainer stats').click()
  await again.heading('Your trainer card').waitFor()
  await expect(again.page.getByRole('listitem').filter({ hasText: party[0] })).toBeVisible()
  await again.close()

  uninstall()
  expect([COMMAND, FOLDER].filter(existsSync)).toEqual([])
  expect(again.saved().game.party).toEqual(party)
})
