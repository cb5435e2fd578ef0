import { lookOfName } from '@game/trainer/look'
import { expect } from '@playwright/test'
import { BRISK, test } from './support/fixtures'
import { WALKS } from './support/looks'

const option = (game, name) => game.page.getByRole('radio', { name, exact: true })
const mirror = (game) => game.page.getByRole('img', { name: /^Skin: / })
const nameField = (game) => game.page.getByRole('textbox', { name: 'Trainer name' })

async function choose(game, ...names) {
  for (const name of names) await option(game, name).check()
}

test('a name and Enter are enough, and give the look of that name', async ({ launch }) => {
  const game = await launch({ settings: BRISK })
  await expect(nameField(game)).toBeFocused()
  await game.page.keyboard.type('Kofi')
  await game.page.keyboard.press('Enter')
  await expect(nameField(game)).toBeHidden()
  expect(game.saved().look).toEqual(lookOfName('Kofi'))
})

test('a look is chosen with a new trainer, and changed in play and from the title', async ({
  launch,
}) => {
  const game = await launch({ settings: BRISK })
  await game.button('Choose your look').click()
  await choose(game, 'Deep brown', 'Freckles', 'Hair', 'Locs', 'Extras', 'Off', 'Hearing aids')
  await expect(mirror(game)).toHaveAccessibleName(/Style: Locs.*Ears: Hearing aids/)
  await game.button('That’s me!').click()
  await nameField(game).fill('Ray')
  await choose(game, 'Classic')
  await game.button('Start').click()
  await game.button('Trainer stats').waitFor()
  const chosen = game.saved().look
  expect(chosen).toMatchObject({
    skin: 'ebony',
    cheeks: 'freckles',
    hair: 'locs',
    hat: 'off',
    ears: 'hearing-aid',
  })

  await game.button('Trainer stats').click()
  await game.button('Change your look').click()
  const before = await mirror(game).getAttribute('aria-label')
  await game.button('Surprise me').click()
  await expect(mirror(game)).not.toHaveAccessibleName(before)
  await game.button('Cancel').click()
  expect(game.saved().look).toEqual(chosen)

  await game.button('Change your look').click()
  await expect(option(game, 'Face')).toBeFocused()
  for (const key of ['ArrowDown', 'ArrowLeft']) await game.page.keyboard.press(key)
  await expect(option(game, 'Dark brown')).toBeChecked()
  await game.button('That’s me!').click()
  await expect(game.button('Change your look')).toBeFocused()
  await game.button('Back').click()
  await game.button('Switch trainer').click()

  await game.button('Change the look of Ray').click()
  await choose(game, 'Hair', 'Hijab', 'Violet')
  await game.button('That’s me!').click()
  await expect(mirror(game)).toBeHidden()
  expect(game.saved().look).toEqual({ ...chosen, skin: 'umber', hair: 'hijab', scarf: 'violet' })
})

for (const { name, settings, language, size, check } of WALKS) {
  test(`the look kit holds ${name}`, async ({ launch }) => {
    const game = await launch({ settings: { ...BRISK, ...settings }, language })
    await game.resize(...size)
    await game.button('Choose your look').click()
    for (const page of ['Face', 'Hair', 'Extras']) {
      await choose(game, page)
      await check(game)
    }
  })
}
