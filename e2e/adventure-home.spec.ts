import { begin, unbegun } from '@game/adventure/testing/games'
import { expectAccessible } from './support/accessibility'
import { resume, userDataWith, skipScene } from './support/adventure'
import { atTheFork, fromFormat1 } from './support/adventure-home'
import { BRISK, expect, test } from './support/fixtures'
import { plugInGamepad } from './support/gamepad'

test.use({ launchDefaults: { settings: BRISK } })

const radio = (game, name) => game.page.getByRole('radio', { name })
const dialog = (game, name) => game.page.getByRole('dialog', { name })

test('a monster is petted by any device for nothing, and evolves by bond into a field note', async ({
  launch,
}) => {
  const table = begin()
  const game = await resume(launch, table.set({ party: [{ ...table.game.party[0], bond: 6 }] }))
  const pad = await plugInGamepad(game)
  await game.button('Ranch').click()
  await game.button(/^Bulbasaur/).click()
  const page = dialog(game, 'Bulbasaur')
  await expect(page).toContainText('Your very first companion, chosen on 17 May 2030.')
  await expect(page).toContainText('With 2 more, it can duel at rank 4.')
  await radio(game, 'Rank 4').check()
  await expect(page).toContainText('It needs more bond to duel at this rank.')
  await expect(page).toContainText(/Health\s*28/)

  const { sequence } = game.saved()
  const pet = game.button('Pet Bulbasaur')
  const hearts = pet.locator('.heart')
  async function strokeByDragging() {
    const { x, y, width, height } = await pet.boundingBox()
    await game.page.mouse.move(x + width * 0.1, y + height / 2)
    await game.page.mouse.down()
    await game.page.mouse.move(x + width * 0.9, y + height / 2, { steps: 8 })
    await expect(hearts).not.toHaveCount(0)
    await game.page.mouse.up()
  }
  await strokeByDragging()
  for (const stroke of [() => game.page.keyboard.press('Enter'), () => pad.press('confirm')]) {
    await expect(hearts).toHaveCount(0)
    await stroke()
    await expect(hearts).toHaveCount(1)
  }
  await expect(page.getByRole('status').first()).toContainText('Bulbasaur')
  expect(game.saved().sequence).toBe(sequence)

  await game.button('Evolve into Ivysaur').click()
  await expect(game.text('It joined you as Bulbasaur.')).toBeVisible()
  await game.button('Close').click()
  await game.button('Back').click()
  await game.button('Index').click()
  await expect(game.page.locator('.notebook').getByRole('listitem')).toHaveText([
    /You met one\. It has never gone round anything/,
    /^Catch one more/,
    /You saw one evolve\. In the long grass/,
  ])
})

test('the secret pays once, the tutor teaches, and the player chooses the way on', async ({
  launch,
}) => {
  const game = await resume(launch, atTheFork().set({ gear: [] }))
  await game.button('Nearby').click()
  await game.button(/^The hollow oak/).click()
  await game.button('Knock').click()
  await expect(game.text(/A gleaming visitor/)).toBeVisible()
  await expect(game.button('Close')).toBeFocused()
  await game.button('Close').click()
  await expect(game.button(/^Meet .*Gleaming/)).toBeVisible()
  const { coins } = game.saved().game
  expect(coins).toBeGreaterThan(1000)
  await game.button(/^The hollow oak/).click()
  await expect(game.text(/already collected/)).toBeVisible()
  await game.button('Close').click()

  await game.button('Shop').click()
  await radio(game, 'Tutor').check()
  await game.button('Lessons for Sprout').click()
  await game.page.getByRole('dialog').getByRole('radio', { checked: false }).first().check()
  const [, trick] = (await game.text(/will learn/).innerText()).match(/will learn (\w+)/)
  await game.button(/^Teach it for/).click()
  await expect(game.text(/Top of the class/)).toBeVisible()
  await expect(game.button('Lessons for Sprout')).toBeFocused()
  await expect(game.text(`Its trick is ${trick}.`).first()).toBeVisible()
  await radio(game, 'Gear').check()
  await game.button(/^Buy Field glasses/).click()
  await expect(game.button('Yours: Field glasses')).toBeFocused()
  await game.button('Back').click()

  await game.button('Travel').click()
  await game.button(/^The Marsh/).click()
  await expect(radio(game, /^The Marsh/)).toBeChecked()
  await game.button('Decide later').click()
  await game.button('Choose a way').click()
  await radio(game, /^The Caves/).check()
  await game.button('Set out for the Caves').click()
  await expect(game.heading('The Caves')).toBeVisible()
  await expect(game.page.getByRole('main').getByText(/A tussle echoes/)).toBeVisible()
  expect(game.saved().game.habitats.map(({ habitat }) => habitat)).toEqual(['fields', 'caves'])
})

test('the difficulty is offered with the starter, and changed in an encounter', async ({
  launch,
}) => {
  const game = await launch({ userData: userDataWith(unbegun()) })
  await game.button('Continue').click()
  await skipScene(game)
  await game.button('Choose Bulbasaur').click()
  await radio(game, 'Gentle').check()
  await expect.poll(() => game.saved().game.difficulty).toBe('gentle')
  await game.close()

  const later = await resume(launch, begin().face('Pidgey'))
  await later.button('Settings').click()
  await expect(radio(later, 'Fair')).toBeChecked()
  await radio(later, 'Fierce').check()
  await expect.poll(() => later.saved().game.difficulty).toBe('fierce')
})

test('a format 1 trainer is told what is new, once, and has lost nothing', async ({ launch }) => {
  const { userData, before } = fromFormat1('Fennel')
  const game = await launch({ userData })
  await game.button('Continue').click()
  const note = dialog(game, 'While you were away')
  await expect(note).toContainText(/Your \d+ essence has become \d+ bond/)
  await expectAccessible(game)
  await game.button('Let’s go').click()
  await expect(note).toBeHidden()
  await game.kill()

  const { coins, caught, achievements, party, ranch } = game.saved().game
  expect(coins).toBeGreaterThanOrEqual(before.coins)
  expect(achievements).toEqual(expect.arrayContaining(before.achievements))
  expect({ caught, party, ranch }).toMatchObject({
    caught: before.caught,
    party: before.party,
    ranch: before.ranch,
  })

  const again = await launch({ userData })
  await again.button('Continue').click()
  await expect(again.text('75 of 151')).toBeVisible()
  await again.button('Ranch').click()
  await again.button(/^Señor Crumb/).click()
  await expect(again.text('Caught at the Grassy Fields.')).toBeVisible()
})
