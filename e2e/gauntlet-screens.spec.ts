import { BRISK, expect, test } from './support/fixtures'
import { GAUNTLET_TOUR } from './support/gauntlet-tour'
import { WALKS } from './support/looks'

for (const { name, settings, language, size, check } of WALKS) {
  test(`the Gauntlet’s screens hold ${name}`, async ({ launch }) => {
    test.slow()
    const userData = GAUNTLET_TOUR.userData()
    const game = await launch({ settings: { ...BRISK, ...settings }, language, userData })
    await game.resize(...size)
    game.typed.push('Ray')

    for (const [stop, steps, sign] of GAUNTLET_TOUR.stops) {
      await test.step(stop, async () => {
        for (const step of steps) {
          const control = await (typeof step === 'function' ? step(game) : game.button(step).last())
          await control?.click()
        }
        await expect(game.text(sign).last()).toBeVisible()
        await check(game)
      })
    }
  })
}
