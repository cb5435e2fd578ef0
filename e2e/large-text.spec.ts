import { startClassic } from './support/classic'
import { BRISK, expect, test } from './support/fixtures'
import { plugInGamepad } from './support/gamepad'
import { installReader } from './support/reading'
import { TOURS } from './support/tours'

async function pickUpPad(game) {
  await game.resize(960, 600)
  await plugInGamepad(game)
  await game.page.evaluate(installReader)
}

async function take(game, step) {
  const control = await (typeof step === 'function' ? step(game) : game.button(step).last())
  if (control) {
    await expect(control).toBeEnabled()
    await control.evaluate((target) => window.reader.choose(target))
  }
  await game.settle()
}

async function faultsOf(game) {
  await game.settle()
  return game.page.evaluate(() => window.reader.faults())
}

for (const textSize of [100, 150, 200]) {
  for (const [tour, { userData, prepare, stops }] of Object.entries(TOURS)) {
    test(`a pad reads ${tour} at ${textSize}%`, async ({ launch }) => {
      const settings = { ...BRISK, textSize }
      const game = await launch({ settings, seed: 3, userData: userData?.() })
      await prepare?.(game)
      await pickUpPad(game)

      for (const [name, steps, sign] of stops) {
        await test.step(name, async () => {
          for (const step of steps) await take(game, step)
          await expect(game.text(sign).last()).toBeVisible()
          if (process.env.SCREENSHOTS) {
            await game.settle()
            const path = `${process.env.SCREENSHOTS}/${textSize} ${tour}, ${name}.png`
            await game.page.screenshot({ path })
          }
          expect.soft(await faultsOf(game), name).toEqual([])
        })
      }
    })
  }
}

test('the reader finds planted faults', async ({ launch }) => {
  const game = await launch({ settings: { ...BRISK, textSize: 200 } })
  await startClassic(game)
  await game.button('Enter the shop').click()
  await game.button('Buy').waitFor()
  await pickUpPad(game)
  expect(await faultsOf(game)).toEqual([])

  for (const [css, fault] of [
    ['.till { height: 6rem; overflow: clip !important }', /^Never in view: .*Buy/],
    ['.product h2 { width: 2rem }', /^Broken word: .*Catch/],
    [
      '.product h2 { width: 3rem; overflow: hidden; white-space: nowrap }',
      /^Never in view: Capsule/,
    ],
    ['.till { translate: -8rem }', /^A monster is covered/],
    ['header .pill { translate: 0 -5rem }', /^Out of view: Capsules/],
  ]) {
    await game.page.evaluate((text) => {
      document.adoptedStyleSheets = [new CSSStyleSheet()]
      document.adoptedStyleSheets[0].replaceSync(text)
    }, css)
    expect(await faultsOf(game), css).toContainEqual(expect.stringMatching(fault))
  }
})
