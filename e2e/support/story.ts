import { expect } from '@playwright/test'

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
