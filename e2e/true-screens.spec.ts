import { begin } from '@game/adventure/testing/games'
import { toast } from './saves/support'
import { playedUntil, resume, THROW } from './support/adventure'
import { runningLow } from './support/adventure-home'
import { BRISK, expect, test } from './support/fixtures'
import { skipToTheEnding } from './support/story'

test.use({ launchDefaults: { settings: BRISK } })

/** These two zones are more than a day apart, so going from one to the other changes the date. */
const [WEST, EAST] = ['Etc/GMT+12', 'Etc/GMT-14']
const setZone = (game, zone) => game.app.evaluate((_, name) => (process.env.TZ = name), zone)

async function openExpedition(game) {
  await game.button('Travel').click()
  await game.button('Daily expedition').click()
  await game.button('Set out').waitFor()
}

/** The names of the controls and counts that a toast lies over. */
const coveredControls = (game) =>
  game.page.evaluate(() =>
    [...document.querySelectorAll('button, input, .pill')]
      .filter((control) => {
        const a = control.getBoundingClientRect()
        return [...document.querySelectorAll('.toast')].some((each) => {
          const b = each.getBoundingClientRect()
          return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom
        })
      })
      .map((control) => control.ariaLabel ?? control.textContent),
  )

test('every quick click on a ware buys, and Back leads to where the trainer was', async ({
  launch,
}) => {
  const table = begin().set({ coins: 2000 })
  const { price } = table.view.shop.supplies.find(({ id }) => id === 'berry')
  const game = await resume(launch, table)
  await game.button('Shop').click()
  await game.button(/^Buy Berry.*1/).click({ clickCount: 6, delay: 200 })
  await expect.poll(() => game.saved().game.bag.berries).toBe(8)
  const left = (2000 - 6 * price).toLocaleString('en')
  await expect(game.page.getByText(`You have ${left} coins left.`)).toBeVisible()
  await game.button('Back').click()
  await expect(game.heading('Grassy Fields')).toBeVisible()
})

test('the walking keys walk again after Settings, and strangers are told apart', async ({
  launch,
}) => {
  const game = await resume(launch, begin())
  await game.button('Settings').click()
  await game.button('Close').click()
  await expect(game.button('Walk')).toBeFocused()
  await game.button('Nearby').click()
  await expect(game.button(/^Meet /)).toHaveCount(8)
  const labels = await game.button(/^Meet /).allInnerTexts()
  expect(new Set(labels).size).toBe(8)
})

test('Show me opens the monster that can evolve', async ({ launch }) => {
  const table = begin().set({ counters: { catches: 30, encounters: 30 } })
  table.own('party', ['Pidgey', { name: 'Bulbasaur', bond: 6 }])
  const game = await resume(launch, table)
  await game.button('Show me').click()
  await expect(game.page.getByRole('dialog', { name: 'Bulbasaur' })).toBeVisible()
})

test('toasts keep off the controls, can be dismissed, and stay with their trainer', async ({
  launch,
}) => {
  const game = await resume(launch, begin())
  const pickUpCoins = () =>
    game
      .button(/^Pick up .* coins/)
      .first()
      .click()
  await game.button('Nearby').click()
  await pickUpCoins()
  await expect(toast(game)).toContainText('coins')
  expect(await coveredControls(game)).toEqual([])
  await game.page.keyboard.press('x')
  expect(await toast(game).innerText()).toBe('')
  await pickUpCoins()
  await expect(toast(game)).toContainText('coins')
  await game.button('Switch trainer').click()
  await game.button('Continue').waitFor()
  expect(await toast(game).innerText()).toBe('')
})

test('Restock on the map says what it buys and what is left, clear of the counts at 200%', async ({
  launch,
}) => {
  const game = await resume(launch, runningLow(), { settings: { ...BRISK, textSize: 200 } })
  await game.resize(960, 600)
  await expect(game.button(/^Restock for/)).toHaveAccessibleDescription(
    'Restock buys 2 × Sturdy Capsule, 3 × Berry.',
  )
  await game.button(/^Restock for/).click()
  await expect(toast(game)).toContainText('Your bag is restocked')
  const coins = game.saved().game.coins.toLocaleString('en')
  await expect(toast(game)).toContainText(`${coins} coins left`)
  expect(await coveredControls(game)).toEqual([])
})

test('midnight spends no try, and an expedition that ends after it shows its result', async ({
  launch,
}) => {
  const game = await resume(launch, begin())
  await setZone(game, EAST)
  await game.page.reload()
  await openExpedition(game)
  const date = game.page.getByRole('heading', { level: 2 })
  const stale = await date.innerText()
  await setZone(game, WEST)
  await game.button('Set out').click()
  await expect(toast(game)).toContainText('It is a new day')
  await expect(date).not.toHaveText(stale)
  const begun = await date.innerText()

  await game.button('Set out').click()
  await expect(game.button(THROW)).toBeEnabled()
  await setZone(game, EAST)
  await game.button('End the expedition').click()
  await game.page.getByRole('dialog').getByRole('button', { name: 'End the expedition' }).click()
  await expect(game.button(/^Copy/)).toBeVisible()
  await expect(date).toHaveText(begun)
  await game.button('See today’s expedition').click()
  await expect(game.button('Set out')).toBeVisible()
})

test('quitting on the finale’s card leads to the ending, once', async ({ launch }) => {
  const table = playedUntil(({ encounter }) => encounter?.role === 'finale')
  const first = await resume(launch, table)
  await first.button(THROW).click()
  await first.button('Keep').waitFor()
  await first.kill()

  const game = await launch({ userData: first.userData })
  await game.button('Continue').click()
  await skipToTheEnding(game)
  await game.button('Keep playing').click()
  await game.button('Walk').waitFor()
  await game.page.reload()
  await expect(game.button('Walk')).toBeVisible()
})
