import { unbegun } from '@game/adventure/testing/games'
import { atTheStart, dueFor, playUntil, winDuel } from '@game/adventure/testing/story'
import { resume, skipScene, THROW, userDataWith } from './support/adventure'
import { BRISK, expect, test } from './support/fixtures'
import { LONG_NAME, WALKS, visitor } from './support/looks'
import { lineOf, readOn } from './support/story'

const settings = BRISK

test('the opening is read by keyboard, survives a restart, and leads to a catch', async ({
  launch,
}) => {
  const first = await launch({ settings, userData: userDataWith(unbegun()) })
  await first.button('Continue').click()
  await expect(lineOf(first)).toHaveText(/the valley said goodnight/)
  await readOn(first, 2)
  await expect(first.button('Next')).toHaveAccessibleDescription(/^Tansy You’ll be Ray\./)
  await first.kill()

  const game = await launch({ settings, userData: first.userData })
  await game.button('Continue').click()
  await expect(lineOf(game)).toHaveText(/^You’ll be Ray\./)
  await readOn(game, 2)
  // One press too many, at the very moment that the starters appear.
  const strayPress = game.page.evaluate(
    () =>
      new Promise((resolve) => {
        const watcher = new MutationObserver(() => {
          if (!document.activeElement.textContent.includes('Choose Bulbasaur')) return
          watcher.disconnect()
          for (const type of ['keydown', 'keyup'])
            document.activeElement.dispatchEvent(
              new KeyboardEvent(type, { code: 'Enter', bubbles: true }),
            )
          requestAnimationFrame(() => resolve(document.querySelectorAll('dialog[open]').length))
        })
        watcher.observe(document.body, { childList: true, subtree: true })
      }),
  )
  await game.page.keyboard.press('Enter')
  expect(await strayPress).toBe(0)

  await game.button('Choose Bulbasaur').click()
  await game.page.getByRole('textbox', { name: 'Nickname' }).fill('Sprout')
  await game.button('Set off').click()
  await expect(lineOf(game)).toHaveText(/^Sprout\. Good\./)
  await game.page.keyboard.press('Escape')

  await game.button('Journal').click()
  await expect(game.button('Two from the basket')).toBeFocused()
  await expect(game.text(/I’ll have Charmander, because it beats yours/)).toBeVisible()
  await game.button('The night it stopped').click()
  await game.button('Read it with pictures').click()
  await expect(lineOf(game)).toHaveText(/the valley said goodnight/)
  await skipScene(game)
  await expect(game.button('The night it stopped')).toBeFocused()
  await game.button('Back').click()

  await game.button('Nearby').click()
  await game
    .button(/^Meet /)
    .first()
    .click()
  await expect(game.button(THROW)).toBeVisible()
})

test('a warden teaches, duels, and has a word after the win', async ({ launch }) => {
  const table = playUntil(atTheStart(), dueFor('fields-test'))
  const game = await resume(launch, table, { settings })
  await expect(game.text(/^The story so far: the valley has stopped/)).toBeVisible()
  await game.button('Nearby').click()
  await game.button('Talk to Hob Duel').click()
  await expect(lineOf(game)).toHaveText(/A bee always tells you/)
  await skipScene(game)
  await expect(game.heading('A duel with Hob')).toBeVisible()
  await game.button('Not now').click()
  await expect(game.text(/^Beat Hob in a duel/)).toBeVisible()
  await expect(game.text(/^The story so far/)).toBeHidden()
  await game.button('Talk').click()
  await expect(game.heading('A duel with Hob')).toBeVisible()
  await game.close()

  winDuel(playUntil(table, ({ challenge }) => challenge))
  const winner = await launch({ settings, userData: userDataWith(table) })
  await winner.button('Continue').click()
  await winner.button('Go on').click()
  await expect(lineOf(winner)).toHaveText(/^There\. You looked\./)
  await readOn(winner, 1)
  await winner.button('Close').click()
  await expect(winner.button('Talk')).toBeHidden()
  await winner.button('Walk').waitFor()
  expect(winner.saved().game.coins).toBe(table.game.coins)
  expect(winner.saved().game.heard.at(-1)).toBe('fields-passed')
})

/** With the finale caught, and the last scene waiting in the village. */
function atTheEnd(nickname) {
  const table = playUntil(atTheStart(), dueFor('goodnight'), { route: ['marsh'] })
  table.play('nickname', { id: 1, nickname })
  return table
}

test('the ending remembers the player, and the rematches follow', async ({ launch }) => {
  const game = await resume(launch, atTheEnd('Sprout'), { settings })
  await game.button('Talk').click()
  await readOn(game, 7)
  await expect(game.page.locator('.stage').getByText('Goodnight')).toHaveCount(6, {
    timeout: 20_000,
  })
  await readOn(game, 3)
  await expect(lineOf(game)).toHaveText(/You set off with Sprout/)
  await skipScene(game)
  await expect(game.heading('Observed: Ray. One specimen.')).toBeVisible()
  await expect(game.text(/^Seldom seen without Sprout/)).toBeVisible()
  await expect(game.text(/^Migration: Grassy Fields, The Marsh, /)).toBeVisible()
  await game.button('Keep playing').click()

  await expect(game.text(/^Hob offers a hard rematch/)).toBeVisible()
  await game.button('Go there').click()
  await game.button('Talk').click()
  await game.button('To the duel').click()
  await expect(game.heading('A duel with Hob')).toBeVisible()
})

let finished

for (const { name, settings: look, language, size, check } of WALKS) {
  test(`the story’s screens hold ${name}`, async ({ launch }) => {
    finished ??= atTheEnd(LONG_NAME)
    const options = { settings: { ...BRISK, ...look }, language, name: LONG_NAME }
    const game = await resume(launch, finished, options)
    await game.resize(...size)
    const visit = visitor(game, check)
    await visit('Journal', game.button('Read it with pictures'), 'Back')
    await visit('Talk', lineOf(game))
    await readOn(game, 10)
    await check(game)
    await visit('Skip', game.button('Keep playing'))
  })
}
