import { expect } from '@playwright/test'

export const EXPLORE = 'Explore the Grassy Fields'
export const THROW = 'Throw a Catch Capsule'

export async function startClassic(game, name = 'Ray') {
  await game.page.getByRole('textbox', { name: 'Trainer name' }).fill(name)
  await game.page.getByRole('radio', { name: 'Classic' }).check()
  await game.button('Start').click()
  await game.button(EXPLORE).waitFor()
}

export const amountField = (game) => game.page.getByRole('textbox', { name: 'Capsules to buy' })

/** From the camp to the shop and back, with an empty bag. */
export async function buyCapsules(game, amount) {
  await game.button('Enter the shop').click()
  await amountField(game).fill(String(amount))
  await game.button('Buy').click()
  await game.text(`Capsules: ${amount}`).waitFor()
  await game.button('Back').click()
  await game.button(EXPLORE).waitFor()
}

/** Waits until the player may choose again, and tells whether that is in an encounter. */
export async function nextChoice(game) {
  const ready = game.button(THROW).and(game.page.locator(':not([aria-disabled])'))
  await ready.or(game.button(EXPLORE)).waitFor()
  return (await ready.count()) > 0
}

export async function explore(game) {
  await game.button(EXPLORE).click()
  await expect(game.button(THROW)).toBeEnabled()
}

/** Throws once, by `press`, and tells whether the trainer is still exploring. */
export async function throwOnce(game, press = () => game.button(THROW).click()) {
  const { capsules } = game.saved().game
  await press()
  await game.text(`Capsules: ${capsules - 1}`).waitFor()
  return nextChoice(game)
}

/** A new trainer who explores with a full bag until the rules send them home. */
export async function playUntilCamp(game, name = undefined) {
  await startClassic(game, name)
  await buyCapsules(game, 10)
  await explore(game)
  while (await throwOnce(game));
}
