import { begin, rosterOf, unbegun } from '@game/adventure/testing/games'
import { formatRoundChance } from '@shared/translator'
import {
  playedUntil,
  resume,
  startAdventure,
  THROW,
  userDataWith,
  skipScene,
} from './support/adventure'
import { facingRare } from './support/adventure-duels'
import { BRISK, expect, test } from './support/fixtures'
import { plugInGamepad } from './support/gamepad'
import { skipToTheEnding } from './support/story'

test.use({ launchDefaults: { settings: BRISK } })

const radio = (game, name) => game.page.getByRole('radio', { name, exact: true })
const cardsOf = (game, list) => game.page.getByRole('list', { name: list }).getByRole('button')
const priceOf = (offers, wanted) => offers.find(({ id }) => id === wanted).price

/** In an encounter whose next plain throw is sure to catch. */
const facingSureCatch = (table, name, fields = {}) =>
  table.set({ escapes: [[name, 4]] }).face(name, fields)

test('a new trainer is led to a first catch, from the Nearby list', async ({ launch }) => {
  const game = await launch({ seed: 3 })
  await expect(radio(game, 'Adventure')).toBeChecked()
  await startAdventure(game, '<i>Sprout</i>')
  await expect(game.text(/Walk up to a monster/)).toBeVisible()
  await game.page.keyboard.press('0')
  await expect(game.button(/^Meet /).first()).toBeFocused()
  await game.page.keyboard.press('Enter')
  await expect(game.text(/Throw a capsule!/)).toBeVisible()
  await game.button(THROW).click()
  await game.button('Keep').click()
  await expect(game.text(/Achievement: First friend/)).toBeVisible()
  await expect(game.button(/^Meet /).first()).toBeFocused()
  await expect(game.text('Capsules: 10')).toBeVisible()
  expect(game.saved().game.party).toMatchObject([{ nickname: '<i>Sprout</i>' }, {}])
})

test('the trainer walks by keys, and Esc swaps between the map and the menu', async ({
  launch,
}) => {
  const game = await resume(launch, begin())
  const { keyboard } = game.page
  await expect(game.button('Walk')).toBeFocused()
  await keyboard.press('Escape')
  await keyboard.press('ArrowRight')
  await expect(game.button('Travel')).toBeFocused()
  await keyboard.press('Escape')
  await expect(game.button('Walk')).toBeFocused()

  // The gate is straight ahead.
  await keyboard.down('w')
  await expect(game.heading('Where to?')).toBeVisible()
  await keyboard.up('w')
})

test('the sixth catch joins the party, the seventh the ranch, and both are there after a kill', async ({
  launch,
}) => {
  const table = begin()
  table.own('party', Array(5).fill('Bulbasaur'))
  const game = await resume(launch, facingSureCatch(table, 'Pidgey'))
  await game.button(THROW).click()
  await expect(game.text(/^Pidgey joined your party\./).first()).toBeVisible()
  await game.kill()

  const seventh = await resume(launch, facingSureCatch(table.set(game.saved().game), 'Rattata'))
  await seventh.button(THROW).click()
  await expect(seventh.text(/^Rattata went to the ranch\./).first()).toBeVisible()
  await seventh.kill()

  const again = await launch({ userData: seventh.userData })
  await again.button('Continue').click()
  await again.button('Ranch').click()
  await expect(cardsOf(again, 'Party').last()).toHaveText('Pidgey')
  await expect(cardsOf(again, 'At the ranch')).toHaveText(['Rattata'])
})

test('the odds promised by a berry are the odds shown after it, and menus move no roll', async ({
  launch,
}) => {
  const table = facingRare(['Bulbasaur'])
  const [{ chance, berry }] = table.view.encounter.throws
  const [plain, fed] = [chance, berry.chance].map(
    (each) => `${formatRoundChance(each)} to catch it`,
  )
  expect(fed).not.toBe(plain)
  const game = await resume(launch, table)
  const { random } = game.saved().game
  await expect(game.button(THROW)).toHaveAccessibleDescription(plain)
  await expect(game.button('Offer a berry')).toHaveAccessibleDescription(new RegExp(`^${fed}`))
  await game.button('Offer a berry').click()
  await expect(game.button(THROW)).toHaveAccessibleDescription(fed)
  await expect(game.text('Patience: 3 of 3')).toBeVisible()
  await game.button('Run').click()
  for (const screen of ['Index', 'Board', 'Ranch', 'Shop']) {
    await game.button(screen).click()
    await game.button('Back').click()
  }
  await game.button('Walk').waitFor()
  expect(game.saved().game.random).toEqual(random)
})

test('running from a gleaming monster, or releasing one, asks first', async ({ launch }) => {
  const game = await resume(launch, facingSureCatch(begin(), 'Pidgey', { gleaming: true }))
  await game.button('Run').click()
  await expect(game.button('Stay')).toBeFocused()
  await game.page.keyboard.press('1')
  await game.page.keyboard.press('Enter')
  await game.button(THROW).click()
  await game.button(/^Release for/).click()
  await expect(game.text(/includes a gleaming monster/)).toBeVisible()
  await game.button('Release').click()
  await expect(game.text(/Goodbye, Pidgey! \+40 coins/)).toBeVisible()
  expect(game.saved().game.party).toHaveLength(1)
})

test('the ranch searches, locks, swaps, releases many and evolves', async ({ launch }) => {
  const table = begin()
  table.own('party', Array(6).fill('Oddish'))
  table.own('ranch', [{ name: 'Pidgey', bond: 6 }, ...Array(4).fill('Pidgey'), 'Onix'])
  const game = await resume(launch, table.register(['Oddish', 'Pidgey', 'Onix']))
  await game.button('Ranch').click()
  const stored = cardsOf(game, 'At the ranch')

  await game.page.getByRole('textbox', { name: 'Search' }).fill('rock')
  await expect(stored).toHaveText(['Onix'])
  await stored.click()
  await game.page.getByRole('switch').check()
  await expect.poll(() => game.saved().game.ranch.at(-1).locked).toBe(true)
  await game.button('Release').click()
  await expect(game.text(/Favourites are never released/)).toBeVisible()
  await game.button('Add to the party').click()
  await game.page
    .getByRole('dialog', { name: /Who makes room/ })
    .getByRole('button')
    .first()
    .click()
  await expect(cardsOf(game, 'Party').first()).toHaveText('Onix')
  await game.page.getByRole('textbox', { name: 'Search' }).fill('pid')

  await game.button('Release many').click()
  await game.button('All duplicates').click()
  await game.button('Release 4').click()
  await game.button('Release').click()
  await expect(stored).toHaveText(['Pidgey'])
  await stored.click()
  await game.button('Evolve into Pidgeotto').click()
  await expect(game.text('Pidgey became Pidgeotto!')).toBeVisible()
  expect(game.saved().game.caught).toContain('Pidgeotto')
})

test('play goes on after the last monster is released', async ({ launch }) => {
  const game = await resume(launch, begin())
  await game.button('Ranch').click()
  await cardsOf(game, 'Party').click()
  await game.button('Release').click()
  await game.page
    .getByRole('dialog', { name: 'Release Bulbasaur?' })
    .getByRole('button', { name: 'Release' })
    .click()
  await expect(game.heading('Party: 0 of 6')).toBeVisible()
  await game.button('Back').click()
  await game.button('Nearby').click()
  await game
    .button(/^Meet /)
    .first()
    .click()
  await expect(game.button(THROW)).toBeEnabled()
})

test('the shop sells, says what is missing, and restocks in one press', async ({ launch }) => {
  const table = begin()
  table.set({ counters: { catches: 1 } }).settle()
  const price = priceOf(table.view.shop.supplies, 'sturdy')
  const coins = 4 * price
  // All but certain: at four escapes a bought capsule would be refused as no better.
  const escapes = [...new Set(table.view.sightings.map(({ name }) => name))].map((name) => [
    name,
    3,
  ])
  const game = await resume(launch, table.set({ coins, escapes }))
  await game.button('Shop').click()
  await game.button(/^Buy Sturdy Capsule ×5/).click()
  await expect(game.text(new RegExp(`and you have ${coins}`))).toBeVisible()
  await game.button(/^Buy Sturdy Capsule ×1/).click()
  await expect(game.text(new RegExp(`You have ${coins - price} coins left`))).toBeVisible()
  await game.button('Back').click()
  await game.button('Travel').click()
  await game.button(/^The Lake/).click()
  await expect(game.text(/That way is still closed/)).toBeVisible()
  await game.button(/^Grassy Fields/).click()
  await game.button('Nearby').click()
  await game
    .button(/^Meet /)
    .first()
    .click()
  await expect(game.button(THROW)).toBeEnabled()
  await game.page.keyboard.press('4')
  await game.button('Throw a Sturdy Capsule').click()
  await game.button('Keep').click()
  await game.button(/^Restock for/).click()
  await expect.poll(() => game.saved().game.bag.capsules.sturdy).toBe(1)
})

test('a gamepad reaches the menu from the map, and the wares in the shop', async ({ launch }) => {
  const table = begin()
  const coins = priceOf(table.view.shop.supplies, 'berry') + 35
  const game = await resume(launch, table.set({ coins }))
  const pad = await plugInGamepad(game)
  await pad.press('back', 'right', 'right', 'confirm')
  await expect(radio(game, 'Capsules')).toBeFocused()
  await pad.press('down', 'down')
  await expect(game.button(/^Buy Berry ×1/)).toBeFocused()
  await pad.press('confirm')
  await expect(game.text(/You have 35 coins left/)).toBeVisible()
})

test('a ware keeps the focus when it is bought or worn', async ({ launch }) => {
  const table = begin()
  const { decorations, outfits } = table.view.shop
  const coins = priceOf(decorations, 'flower-bed') + priceOf(outfits, 'gardener') + 1
  const game = await resume(launch, table.set({ coins }))
  await game.button('Shop').click()
  await radio(game, 'Ranch').check()
  await game.button(/^Buy Flower bed/).click()
  await expect(game.button('Yours: Flower bed')).toBeFocused()

  await radio(game, 'Outfits').check()
  await game.button(/^Buy Gardener/).click()
  await expect(game.button('Wearing Gardener')).toBeFocused()
  await expect(game.text(/You have 1 coin left/)).toBeVisible()
  await game.button('Wear Explorer').click()
  await expect(game.button('Wearing Explorer')).toBeFocused()
  await expect(game.text('Oh, that does suit you!')).toBeVisible()
})

test('the direction keys reach the locked wares at the foot of a shelf', async ({ launch }) => {
  const game = await resume(launch, begin())
  await game.button('Shop').click()
  await expect(radio(game, 'Capsules')).toBeFocused()
  const wares = game.page.getByRole('list', { name: 'Capsules' }).getByRole('listitem')
  for (let left = await wares.count(); left > 0; left--) await game.page.keyboard.press('ArrowDown')
  await expect(game.button('Not on sale yet: Summit Capsule')).toBeFocused()
  await expect(wares.last()).toBeInViewport({ ratio: 0.99 })
  await game.page.keyboard.press('Enter')
  await expect(game.text(/That is not on sale yet/)).toBeVisible()
})

test('the keeper’s words leave the keeper in sight, at 16:9 and wider', async ({ launch }) => {
  const game = await resume(launch, begin())
  await game.button('Shop').click()
  await game.page.locator('.speech').waitFor()
  for (const width of [1422, 1900]) {
    await game.resize(width, 800)
    await expect
      .poll(async () => {
        const words = await game.page.locator('.speech').boundingBox()
        const keeper = await game.page.locator('.keeper').boundingBox()
        return words.y + words.height <= keeper.y || words.y >= keeper.y + keeper.height
      })
      .toBe(true)
  }
})

test('the ranch’s type filter ends with the last monster of its type', async ({ launch }) => {
  const table = begin()
  table.own('ranch', ['Pidgey', 'Onix'])
  const game = await resume(launch, table.register(['Pidgey', 'Onix']))
  await game.button('Ranch').click()
  await game.button('Sort and filter').click()
  await radio(game, 'Rock').check()
  await game.button('Close').click()
  await game.button('Release many').click()
  await cardsOf(game, 'At the ranch').click()
  await game.button('Release 1').click()
  await game.button('Release').click()
  await expect(cardsOf(game, 'At the ranch')).toHaveText(['Pidgey'])
})

test('the daily expedition is played once, and its result is copied', async ({ launch }) => {
  const game = await resume(launch, begin())
  await game.button('Travel').click()
  await game.button('Daily expedition').click()
  await game.button('Set out').click()
  for (let stop = 1; stop <= 12; stop++) {
    await expect(game.text(`Stop ${stop} of 12`)).toBeVisible()
    await expect(game.text('Lent for today')).toBeVisible()
    await game.button('Run').click()
  }
  await game.button('Copy the result').click()
  await expect
    .poll(() => game.app.evaluate(({ clipboard }) => clipboard.readText()))
    .toMatch(/^Grassy Fields expedition, \d{4}-\d\d-\d\d\s+0 points, 0 of 12 caught/)
  await expect(game.button('Set out')).toBeHidden()
})

test('the last species brings the ending, and play goes on', async ({ launch }) => {
  const table = playedUntil(({ encounter }) => encounter?.role === 'finale')
  const game = await resume(launch, table)
  await game.button(THROW).click()
  await game.button('Keep').click()
  await skipToTheEnding(game)
  await expect(game.heading('Goodnight, valley')).toBeVisible()
  await game.button('Keep playing').click()
  await expect(game.text('151 of 151')).toBeVisible()
})

test('a roster of one is complete with its starter', async ({ launch }) => {
  const table = unbegun(rosterOf(['Blob', 'Goo', 3, 1]))
  const game = await launch({ userData: userDataWith(table) })
  await game.button('Continue').click()
  await skipScene(game)
  await game.button('Choose Blob').click()
  await game.button('Set off').click()
  await skipScene(game)
  await game.button('Go there').click()
  for (const scene of ['The night of the jam fair', 'Eight seconds', 'Goodnight']) {
    await game.button('Talk').click()
    await expect(game.heading(scene)).toBeVisible()
    await skipScene(game)
  }
  await game.button('Keep playing').click()
  await expect(game.text('1 of 1')).toBeVisible()
})
