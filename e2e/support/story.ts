import { expect } from '@playwright/test'
import { skipScene } from './adventure'

export const lineOf = (game) => game.page.locator('[data-line]')

/** Turns that many pages by keyboard. */
export async function readOn(game, pages) {
  for (let page = 0; page < pages; page++) {
    const before = await lineOf(game).textContent()
    await expect(game.button('Next')).toBeFocused()
    await game.page.keyboard.press('Enter')
    await expect(lineOf(game)).not.toHaveText(before)
  }
}

/** From the map, once the finale is caught, to the last page. */
export async function skipToTheEnding(game) {
  await game.button('Go there').click()
  await game.button('Talk').click()
  await skipScene(game)
}
