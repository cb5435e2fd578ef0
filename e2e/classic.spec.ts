import {
  amountField,
  buyCapsules,
  EXPLORE,
  explore,
  playUntilCamp,
  startClassic,
  THROW,
  throwOnce,
} from './support/classic'
import { BRISK, expect, test } from './support/fixtures'

const clipboard = (game) => game.app.evaluate(({ clipboard }) => clipboard.readText())
const nameField = (game) => game.page.getByRole('textbox', { name: 'Trainer name' })

test('a whole game is there after quitting', async ({ launch }) => {
  const game = await launch({ settings: BRISK, seed: 3 })
  await playUntilCamp(game)
  const { party, capsules } = game.saved().game
  expect(party).toHaveLength(6)

  await game.button(EXPLORE).click()
  await expect(game.text(/Your party is full, so there is no room/)).toBeVisible()
  await game.button('Choose who leaves').click()
  await game.button(`Release ${party[1]}`).click()
  await game.button('Release').click()
  await expect(game.text(`Goodbye, ${party[1]}! Take care out there.`)).toBeVisible()
  await expect(game.text('Party: 5 of 6')).toBeVisible()
  await game.button('Back').click()
  await game.button('Quit').click({ noWaitAfter: true })
  await game.ended()

  const again = await launch({ userData: game.userData })
  await again.button('Continue').click()
  await expect(again.text(`Capsules: ${capsules}`)).toBeVisible()
  await again.button('Trainer stats').click()
  await again.button('Copy as text').click()
  await expect(again.text('Copied to the clipboard.')).toBeVisible()
  const lines = (await clipboard(again)).split(/\r?\n/)
  expect(lines.slice(0, 4)).toEqual(['Trainer Stats:', 'Ray', `Capsules: ${capsules}`, 'Monsters:'])
  const names = lines.filter((line) => line.endsWith(')')).map((line) => line.split(' (')[0])
  expect(names).toEqual(party.toSpliced(1, 1))
})

test('killing the app in an encounter resumes it, with the same next roll', async ({ launch }) => {
  const steady = await launch({ settings: BRISK, seed: 11 })
  await startClassic(steady)
  await buyCapsules(steady, 5)
  await explore(steady)
  const { name } = steady.saved().game.activity
  await throwOnce(steady)
  await steady.close()

  const killed = await launch({ settings: BRISK, seed: 11 })
  await startClassic(killed)
  await buyCapsules(killed, 5)
  await explore(killed)
  await killed.kill()
  const resumed = await launch({ userData: killed.userData, seed: 99 })
  await resumed.button('Continue').click()
  await expect(resumed.heading(name)).toBeVisible()
  await throwOnce(resumed)
  expect(resumed.saved().game).toEqual(steady.saved().game)
})

test('an encounter shows its exact odds, and running ends it', async ({ launch }) => {
  const game = await launch({ settings: BRISK, seed: 3 })
  await startClassic(game)
  await buyCapsules(game, 2)
  await explore(game)
  await expect(game.heading('Mankey')).toBeVisible()
  await expect(game.text(/Caught\s*3,596 in 3,901\s*92.18%/)).toBeVisible()
  await expect(game.text(/Flees\s*305 in 3,901\s*7.82%/)).toBeVisible()
  await game.button('Run').click()
  await expect(game.button(EXPLORE)).toBeVisible()
  await expect(game.text('Capsules: 2')).toBeVisible()
})

test('refusals say why, and show the way', async ({ game }) => {
  await startClassic(game)
  await game.button('Release monsters').click()
  await expect(game.text(/no monsters to release/)).toBeVisible()
  await game.button(EXPLORE).click()
  await expect(game.text(/You have no Catch Capsules/)).toBeVisible()
  await game.button('Go to the shop').click()

  const { sequence } = game.saved()
  for (const [typed, message] of [
    ['0', /at least 1/],
    ['-1', /at least 1/],
    ['2.5', /whole number/],
    ['', /whole number/],
    ['abc', /whole number/],
    ['11', /only have room for 10/],
  ]) {
    await amountField(game).fill(typed)
    await game.button('Buy').click()
    await expect(amountField(game)).toHaveAccessibleDescription(message)
  }
  await expect(game.text('Capsules: 0')).toBeVisible()
  expect(game.saved().sequence).toBe(sequence)
})

test('trainers are named as typed, switched, renamed and deleted', async ({ game }) => {
  const odd = '<b>../小智.سارة</b> {n} @:x | $1'
  const isolated = `\u2068${odd}\u2069`
  for (const [typed, message] of [
    ['  ', /blank/],
    ['x'.repeat(41), /40 characters/],
  ]) {
    await nameField(game).fill(typed)
    await game.button('Start').click()
    await expect(nameField(game)).toHaveAccessibleDescription(message)
  }
  await startClassic(game, odd)
  await expect(game.page.getByRole('heading', { level: 1 })).toHaveText(`${isolated}’s camp`)
  await buyCapsules(game, 4)

  await game.button('Switch trainer').click()
  await game.button('New trainer').click()
  await startClassic(game, 'Kim')
  await expect(game.text('Capsules: 0')).toBeVisible()
  await game.button('Switch trainer').click()

  await game.button(`Rename ${isolated}`).click()
  await nameField(game).fill('Ray')
  await game.button('Rename').click()
  await game.button('Delete Kim').click()
  await game.button('Delete').click()
  await expect(game.button('Play as Kim')).toBeHidden()
  await game.button('Play as Ray').click()
  await expect(game.text('Capsules: 4')).toBeVisible()
})

test('the index is browsed by type, and a listing is copied', async ({ game }) => {
  await startClassic(game)
  await game.button('Monster index').click()
  await game.page.getByRole('radio', { name: 'Ghost' }).check()
  await expect(game.page.getByRole('list', { name: 'Ghost' }).getByRole('button')).toHaveText([
    'Gastly',
    'Haunter',
    'Gengar',
  ])
  await game.button('Haunter').click()
  await expect(game.heading('Haunter')).toBeVisible()
  await game.button('Copy this list').click()
  await expect
    .poll(() => clipboard(game))
    .toMatch(/^TYPE: Ghost\s+0\) Gastly \(Ghost\)\s+Strength: 310\s+Rarity: 1\s+1\) Haunter/)
})

test('any key skips a throw, and does nothing else', async ({ launch }) => {
  const game = await launch({ settings: { motion: 'full' }, seed: 3 })
  await startClassic(game)
  await buyCapsules(game, 5)
  await explore(game)
  // With the page's timers stopped, only a skip can end the animation.
  await game.page.evaluate(() => (window.setTimeout = () => 0))
  await game.page.keyboard.press('0')
  await expect(game.text('You throw a capsule…')).toBeVisible()
  await game.page.keyboard.press('0')
  await expect(game.text('You caught Mankey!')).toBeVisible()
  await expect(game.button(THROW)).toBeEnabled()
  expect(game.saved().game.capsules).toBe(4)
})
