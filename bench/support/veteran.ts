import { playUntilCamp } from '../../e2e/support/classic'
import { Game } from '../../e2e/support/game'

/** A closed game whose user data holds a Classic trainer with a full party. Dispose of it to remove that. */
export async function veteran() {
  const game = await Game.launch({ seed: 3 })
  await game.page.emulateMedia({ reducedMotion: 'reduce' })
  await playUntilCamp(game)
  await game.close()
  return game
}

export async function continueToMenu(page) {
  await page.getByRole('button', { name: 'Continue' }).click()
  await page.getByRole('navigation').waitFor()
}
