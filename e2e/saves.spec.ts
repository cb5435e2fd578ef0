import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { ask, chooseFile, goToTitle, readJson, toast, trainerFolders } from './saves/support'
import { expectAccessible } from './support/accessibility'
import { buyCapsules, explore, EXPLORE, startClassic, THROW } from './support/classic'
import { BRISK, expect, test } from './support/fixtures'
import { newUserData, ROOT } from './support/game'

test.use({ launchDefaults: { settings: BRISK } })

test('a backup is restored, and the restore can itself be undone', async ({ game }) => {
  await startClassic(game)
  // Nothing asks for this one: the game makes it when the player pauses.
  const backups = path.join(trainerFolders(game.userData)[0], 'backups')
  await expect.poll(() => readdirSync(backups).join()).toContain('routine.json')
  await buyCapsules(game, 7)
  await goToTitle(game)

  const restore = async (place) => {
    await game.button('Backups of Ray').click()
    await game
      .button(/^Restore ./)
      .first()
      .waitFor()
    await expectAccessible(game)
    await game
      .button(/^Restore ./)
      .nth(place)
      .click()
    const { sequence } = game.saved()
    await game.button('Restore').click()
    await expect.poll(() => game.saved().sequence).toBeGreaterThan(sequence)
    await expect(toast(game)).toContainText('Ray is back at')
  }
  await restore(1)
  expect(game.saved().game.capsules).toBe(0)
  await restore(0)
  await game.button('Continue').click()
  await expect(game.text('Capsules: 7')).toBeVisible()
})

test('the only trainer is deleted, and brought back after a restart', async ({ game, launch }) => {
  await startClassic(game)
  await buyCapsules(game, 4)
  await goToTitle(game)
  await game.button('Delete Ray').click()
  await game.button('Delete').click()
  await game.button('Start').waitFor()
  await game.close()

  const again = await launch({ userData: game.userData })
  await again.button('Recently deleted').click()
  await again.button('Bring back Ray').click()
  await again.button('Continue').click()
  await expect(again.text('Capsules: 4')).toBeVisible()
})

test('a trainer moves to another computer, and overwrites nobody unasked', async ({
  game,
  launch,
}) => {
  const name = '<img src=x> ../{Ray}'
  const file = path.join(game.userData, 'трейнер 1.grassy')
  await startClassic(game, name)
  await buyCapsules(game, 5)
  await goToTitle(game)
  await chooseFile(game, file)
  await game.button('Export a trainer').click()
  await expect(toast(game)).toContainText('was exported')
  await game.close()

  const other = await launch()
  await chooseFile(other, path.join(game.userData, 'window.json'))
  await other.button('Import a trainer').click()
  await expect(toast(other)).toContainText('not a whole trainer file')
  await chooseFile(other, file)
  await other.button('Import a trainer').click()
  await expect(other.heading(name)).toBeVisible()
  await expect(other.page.locator('img[src="x"]')).toHaveCount(0)
  expect(other.saved().game).toEqual(game.saved().game)

  const rows = other.button(/^Play as .*<img src=x>/)
  for (const [answer, count] of [
    ['Cancel', 1],
    ['Keep both', 2],
    ['Replace', 2],
  ]) {
    await other.button('Import a trainer').click()
    await other.heading('You already have').waitFor()
    await other.button(answer).click()
    await expect(rows).toHaveCount(count)
  }
  expect((await ask(other, 'listDeleted')).value).toHaveLength(1)
})

test('each kind of damage is recovered or explained, and blocks nobody else', async ({
  game,
  launch,
}) => {
  const folders = {}
  for (const name of ['Twin', 'Backup', 'Roster', 'Ruined', 'Future']) {
    await ask(game, 'createTrainer', { name, rules: 'classic' })
    const { id } = (await ask(game, 'closeTrainer')).value.trainers.find((t) => t.name === name)
    folders[name] = path.join(game.userData, 'saves', id)
  }
  await game.close()
  const spoil = (name, file, text) => writeFileSync(path.join(folders[name], file), text)
  const future = JSON.stringify({ ...readJson(folders.Future, 'state-a.json'), format: 99 })
  spoil('Twin', 'state-a.json', '')
  spoil('Backup', 'state-a.json', '\0'.repeat(300))
  spoil('Backup', 'state-b.json', 'null')
  spoil('Roster', 'roster.json', '{"format":1,"monsters":[{"na')
  spoil('Ruined', 'roster.json', '')
  rmSync(path.join(folders.Ruined, 'backups'), { recursive: true })
  spoil('Future', 'state-a.json', future)
  writeFileSync(path.join(game.userData, 'settings-b.json'), '{"for')

  const again = await launch({ userData: game.userData })
  for (const words of [
    'A copy of Twin’s save was damaged',
    'Backup’s save was damaged or missing, and was restored from the backup',
    'A copy of Roster’s roster was damaged',
    'A copy of your settings was damaged',
    'Ruined’s save is damaged, and no backup can restore it',
    'Future was saved by a newer version',
  ]) {
    await expect(again.page.getByRole('main')).toContainText(words)
  }
  await expectAccessible(again)
  await expect(again.button(/^Play as/)).toHaveCount(3)
  expect(readFileSync(path.join(folders.Backup, 'state-b.json.damaged-1'), 'utf8')).toBe('null')
  expect(readFileSync(path.join(folders.Future, 'state-a.json'), 'utf8')).toBe(future)

  await again.button('Got it').click()
  await expect(again.page.getByRole('main')).not.toContainText(/was restored|Ruined|Future/)
  await again.button('Play as Backup').click()
  await again.button(EXPLORE).waitFor()
})

test('a kill in an encounter loses nothing, in a path with spaces and other scripts', async ({
  launch,
}) => {
  const parent = newUserData()
  const userData = path.join(parent, 'Мои игры 草原 é')
  const game = await launch({ userData })
  await startClassic(game)
  await buyCapsules(game, 3)
  await explore(game)
  const before = game.saved().game
  await game.kill()

  const again = await launch({ userData })
  await again.button('Continue').click()
  await again.button(THROW).waitFor()
  expect(again.saved().game).toEqual(before)
  await again.close()
  rmSync(parent, { recursive: true, maxRetries: 5 })
})

/** A launch with nothing attached, as from a desktop icon. */
function launchPlainly(userData) {
  const asRoot = process.getuid?.() === 0 ? ['--no-sandbox'] : []
  const args = [ROOT, `--user-data-dir=${userData}`, ...asRoot]
  return spawn(process.env.ELECTRON_EXEC_PATH, args, { stdio: 'ignore' })
}

test('a second launch brings the first window forward, and ends', async ({ game }) => {
  await game.inWindow((window) => window.minimize())
  await expect.poll(() => game.inWindow((window) => window.isMinimized())).toBe(true)
  expect(await once(launchPlainly(game.userData), 'exit')).toEqual([0, null])
  await expect.poll(() => game.inWindow((w) => w.isFocused() && !w.isMinimized())).toBe(true)
})

test('of two launches at once, one stays', async () => {
  const userData = newUserData()
  // The one that stays mends this, which shows that it has started.
  writeFileSync(path.join(userData, 'settings-a.json'), '')
  const both = [launchPlainly(userData), launchPlainly(userData)]
  const exits = both.map((each) => once(each, 'exit'))
  try {
    expect(await Promise.race(exits)).toEqual([0, null])
    await expect.poll(() => existsSync(path.join(userData, 'settings-b.json'))).toBe(true)
    expect(both.filter(({ exitCode }) => exitCode === null)).toHaveLength(1)
  } finally {
    for (const each of both) each.kill('SIGKILL')
    await Promise.all(exits)
    rmSync(userData, { recursive: true, maxRetries: 10 })
  }
})
