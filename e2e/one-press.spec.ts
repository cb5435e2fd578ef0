import {
  amountField,
  buyCapsules,
  explore,
  nextChoice,
  startClassic,
  THROW,
} from './support/classic'
import { expect, test } from './support/fixtures'

/**
 * Presses twice or more, with the game's whole answer in between: the worst case of a person's
 * double click or held key, however fast the machine.
 */
const GESTURES = {
  async 'a double click'(game, button, answered) {
    const { mouse } = game.page
    await button.hover()
    for (const clickCount of [1, 2]) {
      await mouse.down({ clickCount })
      await mouse.up({ clickCount })
      await answered()
    }
  },
  ...Object.fromEntries(['Enter', 'Space'].map((key) => [`${key} held down`, holding(key)])),
}

function holding(key) {
  return async (game, control, answered) => {
    await control.focus()
    for (let repeats = 0; repeats < 4; repeats++) {
      await game.page.keyboard.down(key)
      await answered()
    }
    await game.page.keyboard.up(key)
  }
}

/** A round trip, behind which any action that the gesture sent has been saved. */
async function savedCapsules(game) {
  await game.page.evaluate(() => window.bridge.startUp())
  return game.saved().game.capsules
}

async function enterShop(game) {
  await startClassic(game)
  await game.button('Enter the shop').click()
  await amountField(game).fill('2')
}

async function expectOneThrow(game, gesture) {
  await startClassic(game)
  await buyCapsules(game, 10)
  await explore(game)
  await gesture(game, game.button(THROW), async () => {
    await game.text('Capsules: 9').waitFor()
    await nextChoice(game)
  })
  expect(await savedCapsules(game)).toBe(9)
}

for (const [name, gesture] of Object.entries(GESTURES)) {
  test(`${name} on Buy buys once`, async ({ game }) => {
    await enterShop(game)
    await gesture(game, game.button('Buy'), () => game.text('Capsules: 2').waitFor())
    expect(await savedCapsules(game)).toBe(2)
  })

  test(`${name} on Throw throws once`, ({ game }) => expectOneThrow(game, gesture))
}

test('Enter held in the amount field buys once', async ({ game }) => {
  await enterShop(game)
  await holding('Enter')(game, amountField(game), () => game.text('Capsules: 2').waitFor())
  expect(await savedCapsules(game)).toBe(2)
})

test('0 held down throws once', ({ game }) => expectOneThrow(game, holding('0')))

test('a screen that is giving way to another takes no more presses', async ({ game }) => {
  await startClassic(game)
  await game.page.evaluate(async () => {
    const press = (code) =>
      document.body.dispatchEvent(
        new KeyboardEvent('keydown', { code, bubbles: true, cancelable: true }),
      )
    press('Digit3')
    // The next screen comes after this frame at the earliest.
    await new Promise(requestAnimationFrame)
    press('Digit2')
  })
  await expect(game.heading('Your trainer card')).toBeVisible()
})
