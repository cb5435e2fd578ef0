import { amountField, EXPLORE, startClassic, THROW, throwOnce } from './support/classic'
import { expect, test } from './support/fixtures'
import { plugInGamepad } from './support/gamepad'

const radio = (game, name) => game.page.getByRole('radio', { name, exact: true })

async function openKeySettings(game) {
  await game.button('Settings').click()
  await radio(game, 'Controls').check()
}

test('a whole game is played by keyboard alone', async ({ launch }) => {
  const game = await launch({ settings: { motion: 'reduced', animationSpeed: 4 }, seed: 3 })
  const { keyboard } = game.page
  const pressOn = async (control, key) => {
    await expect(control).toBeFocused()
    await keyboard.press(key)
  }

  // Every one of these is a shortcut outside a field.
  await expect(game.page.getByRole('textbox')).toBeFocused()
  await keyboard.type('Sam p4 w0')
  await keyboard.press('ArrowDown')
  await pressOn(radio(game, 'Adventure'), 'ArrowRight')
  await pressOn(radio(game, 'Classic'), 'Tab')
  await pressOn(game.button('Start'), 'Enter')

  await pressOn(game.button('Enter the shop'), 'Space')
  await pressOn(amountField(game), 'Enter')
  await expect(game.text('Capsules: 10')).toBeVisible()
  await keyboard.press('Escape')
  await pressOn(game.button(EXPLORE), '0')
  await expect(game.button(THROW)).toBeEnabled()
  while (await throwOnce(game, () => pressOn(game.button(THROW), '0')));

  await pressOn(game.button('Release monsters'), '1')
  await pressOn(game.button('Release Mankey'), '2')
  await pressOn(game.button('Keep'), 'ArrowRight')
  await pressOn(game.button('Release'), 'Enter')
  await expect(game.text('Party: 5 of 6')).toBeVisible()
  await keyboard.press('Escape')

  await pressOn(game.button(EXPLORE), '3')
  await expect(game.heading(/^Sam p4 w0$/)).toBeVisible()
  await keyboard.press('Escape')
  await pressOn(game.button(EXPLORE), '5')
  await pressOn(radio(game, 'All'), 'ArrowRight')
  // Far enough to pass the rows that existed at first.
  for (let row = 0; row < 12; row++) await keyboard.press('ArrowDown', { delay: 20 })
  await expect(game.page.getByRole('list', { name: 'All' }).locator(':focus')).toBeInViewport()
  await expect(game.button('Bulbasaur')).toBeHidden()
  await keyboard.press('Escape')

  await expect(game.button(EXPLORE)).toBeFocused()
  await keyboard.down('4')
  await game.ended()
  expect(game.saved().game.party).toHaveLength(5)
})

test('a gamepad names a trainer, shops, throws and changes a setting', async ({ game }) => {
  const pad = await plugInGamepad(game)
  const pressOn = async (control, ...buttons) => {
    await expect(control).toBeFocused()
    await pad.press(...buttons)
  }

  await pressOn(game.page.getByRole('textbox'), 'right', 'right')
  await pressOn(
    game.button('On-screen keyboard'),
    'confirm',
    'down',
    'down',
    'confirm',
    'left',
    'confirm',
  )
  await expect(game.page.getByRole('textbox')).toHaveValue(/^[A-Z][a-z]$/)
  await pad.press('down', 'down', 'down')
  await pressOn(radio(game, 'Adventure'), 'right')
  await pressOn(radio(game, 'Classic'), 'down')
  await pressOn(game.button('Start'), 'confirm')

  await pressOn(game.button('Enter the shop'), 'confirm')
  await pressOn(amountField(game), 'left', 'confirm', 'down')
  await pressOn(game.button('Buy'), 'confirm')
  await expect(game.text('Capsules: 9')).toBeVisible()
  await pad.press('back')
  await pressOn(game.button(EXPLORE), 'confirm')
  await expect(game.button(THROW)).toBeEnabled()
  await throwOnce(game, () => pad.press('confirm'))

  await pad.tilt(0.1, -1)
  await pad.tilt(1, 0.2)
  await pressOn(game.button('Settings'), 'confirm')
  await pressOn(radio(game, 'General'), 'down')
  const music = game.page.getByRole('slider', { name: 'Music' })
  await pressOn(music, 'left', 'left')
  await expect(music).toHaveValue('0.7')
  await pad.press('back')
  await expect(game.button('Settings')).toBeFocused()
})

test('Down goes through the settings in reading order, and changes none', async ({ game }) => {
  await game.button('Settings').click()
  const control = (role, name) => game.page.getByRole(role, { name })
  const chosen = (group) => control('group', group).getByRole('radio', { checked: true })
  const choices = () => game.page.locator('dialog').ariaSnapshot()
  await expect(radio(game, 'General')).toBeFocused()
  const before = await choices()
  for (const next of [
    ...['Music', 'Effects', 'Cries'].map((name) => control('slider', name)),
    control('switch', 'Mute'),
    ...['Theme', 'Text size', 'Motion', 'Animation speed'].map(chosen),
    control('switch', 'Full screen'),
    game.button('Close'),
  ]) {
    await game.page.keyboard.press('ArrowDown')
    await expect(next).toBeFocused()
  }
  expect(await choices()).toBe(before)
})

test('every arrow key leads out of the shop’s amount field', async ({ game }) => {
  await startClassic(game)
  await game.button('Enter the shop').click()
  for (const [keys, next] of [
    [['ArrowUp'], game.button('Settings')],
    [['ArrowDown'], game.button('Buy')],
    // The first press takes the caret to that end of the selected number.
    [['ArrowLeft', 'ArrowLeft'], game.button(/fewer/i)],
    [['ArrowRight', 'ArrowRight'], game.button(/more/i)],
  ]) {
    await amountField(game).focus()
    for (const key of keys) await game.page.keyboard.press(key)
    await expect(next).toBeFocused()
  }
  await expect(amountField(game)).toHaveValue('10')
})

test('a key is rebound, kept between runs, and reset', async ({ launch }) => {
  const game = await launch()
  await startClassic(game)
  await openKeySettings(game)
  await game.button('Choice 2, key 1: 2').click()
  await game.page.keyboard.press('m')
  await expect(game.text('Choice 2 is now on M, which was taken from Mute.')).toBeVisible()
  await game.button('Choice 3, key 1: 3').click()
  await game.page.keyboard.press('Tab')
  await expect(game.text(/needed by the system/)).toBeVisible()
  await game.close()

  const again = await launch({ userData: game.userData })
  await again.button('Continue').click()
  await expect(again.button('Enter the shop')).toHaveAttribute('aria-keyshortcuts', 'M')
  await again.page.keyboard.press('m')
  await expect(amountField(again)).toBeVisible()
  await openKeySettings(again)
  await again.button('Reset keys').click()
  await expect(again.button('Choice 2, key 1: 2')).toBeVisible()
})

test('Esc calls off the choice of a key, but can be given back to Go back', async ({ game }) => {
  await openKeySettings(game)
  for (const [slot, key] of [
    ['Go back, key 1: Esc', 'q'],
    ['Mute, key 1: M', 'Escape'],
    ['Go back, key 1: Q', 'Escape'],
    ['Go back, key 2: Backspace', 'Escape'],
  ]) {
    await game.button(slot).click()
    await game.page.keyboard.press(key)
  }
  for (const slot of ['Go back, key 1: Esc', 'Go back, key 2: Backspace', 'Mute, key 1: M'])
    await expect(game.button(slot)).toBeVisible()
})

test('the direction keys pass over a control that is hidden', async ({ game }) => {
  await startClassic(game)
  await game.button('Switch trainer').evaluate((button) => {
    const hidden = button.cloneNode(true)
    hidden.style.visibility = 'hidden'
    button.after(hidden)
    button.focus()
  })
  await game.page.keyboard.press('ArrowRight')
  await expect(game.button('Settings')).toBeFocused()
})

test('on AZERTY, keys work by their place and carry their own labels', async ({ game }) => {
  await game.page.addInitScript(() => {
    const azerty = new Map([
      ['KeyW', 'z'],
      ['KeyA', 'q'],
      ['KeyM', ','],
      ['Digit2', 'é'],
    ])
    navigator.keyboard.getLayoutMap = async () => azerty
  })
  await game.page.reload()
  await startClassic(game)
  await openKeySettings(game)
  for (const name of ['Up, key 2: Z', 'Left, key 2: Q', 'Mute, key 1: ,', 'Choice 2, key 1: 2']) {
    await expect(game.button(name)).toBeVisible()
  }
  await game.button('Close').click()

  const devTools = await game.page.context().newCDPSession(game.page)
  await devTools.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'Digit2', key: 'é' })
  await expect(amountField(game)).toBeVisible()
})
