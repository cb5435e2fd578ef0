import { begin } from '@game/adventure/testing/games'
import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { expectLayoutHolds } from './support/accessibility'
import { userDataWith } from './support/adventure'
import { buyCapsules, explore, startClassic } from './support/classic'
import { BRISK, expect, test } from './support/fixtures'
import { newUserData } from './support/game'

const chooseFromMenu = (game, label) =>
  game.app.evaluate(({ Menu }, wanted) => {
    const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items)
    items.find((item) => item.label === wanted).click()
  }, label)

const root = (game) => game.page.locator('html')
const boundsOf = (game) => game.inWindow((window) => window.getBounds())

test('settings take effect at once and are kept between runs', async ({ launch }) => {
  const game = await launch()
  const remOf = ({ page }) =>
    page.evaluate(() => parseFloat(getComputedStyle(document.documentElement).fontSize))
  const plainRem = await remOf(game)
  await game.button('Settings').click()
  await game.page.getByRole('slider', { name: 'Effects' }).fill('0.25')
  await game.page.getByRole('switch', { name: 'Mute everything' }).check()
  for (const name of ['Night', 'Reduced', '2×', '200%']) {
    await game.page.getByRole('radio', { name, exact: true }).check()
  }
  expect(await remOf(game)).toBeCloseTo(plainRem * 2)
  await game.page.evaluate(() => window.bridge.startUp())
  await game.close()

  const again = await launch({ userData: game.userData })
  await expect(root(again)).toHaveAttribute('data-theme', 'night')
  expect(await again.inWindow((window) => window.getBackgroundColor())).toBe('#1D2444')
  await again.button('Settings').click()
  await expect(again.page.getByRole('slider', { name: 'Effects' })).toHaveValue('0.25')
  await expect(again.page.getByRole('switch', { name: 'Mute everything' })).toBeChecked()
  for (const name of ['Reduced', '2×', '200%']) {
    await expect(again.page.getByRole('radio', { name, exact: true })).toBeChecked()
  }
})

test('a screen that is first seen after the text is enlarged is laid out for it', async ({
  game,
}) => {
  await startClassic(game)
  await game.button('Settings').click()
  await game.page.getByRole('radio', { name: '200%' }).check()
  await game.button('Close').click()
  await buyCapsules(game, 1)
  await explore(game)
  await expectLayoutHolds(game)
})

test('a 4K window gets pictures of its own size', async ({ launch }) => {
  const game = await launch({ settings: BRISK, userData: userDataWith(begin()) })
  await game.resize(3840, 2160)
  const widestPicture = () =>
    game.page.locator('canvas').evaluateAll((all) => Math.max(...all.map(({ width }) => width)))
  for (const [button, sign] of [
    ['Continue', 'Walk'],
    ['Shop', /^Buy Berry.*1/],
  ]) {
    await game.button(button).click()
    await game.button(sign).waitFor()
    await expectLayoutHolds(game)
    await expect.poll(widestPicture).toBeGreaterThan(1920)
  }
})

test("the system's dark theme and reduced motion are followed", async ({ launch }) => {
  const game = await launch()
  const animations = () => game.page.evaluate(() => document.getAnimations().length)
  await game.page.emulateMedia({ colorScheme: 'light', reducedMotion: 'no-preference' })
  await startClassic(game)
  await expect.poll(animations).toBeGreaterThan(0)
  await game.page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' })
  await expect(root(game)).toHaveAttribute('data-theme', 'night')
  await expect.poll(animations).toBe(0)
})

test('the native menu opens our screens and the save folder', async ({ game }) => {
  for (const [entry, dialog] of [
    ['How to play', 'How to play'],
    ['About Grassy Fields', 'About Grassy Fields'],
    ['Settings…', 'Settings'],
  ]) {
    await chooseFromMenu(game, entry)
    await expect(game.page.getByRole('dialog', { name: dialog })).toBeVisible()
  }
  await game.app.evaluate(({ shell }) => {
    shell.openPath = async (folder) => ((globalThis.opened = folder), '')
  })
  await chooseFromMenu(game, 'Open save folder')
  await expect
    .poll(() => game.app.evaluate(() => globalThis.opened))
    .toBe(path.join(game.userData, 'saves'))
})

test('full screen is a setting', async ({ game }) => {
  await game.button('Settings').click()
  const fullScreen = game.page.getByRole('switch', { name: 'Full screen' })
  for (const wanted of [true, false]) {
    await fullScreen.click()
    await expect.poll(() => game.inWindow((window) => window.isFullScreen())).toBe(wanted)
    await expect(fullScreen).toBeChecked({ checked: wanted })
  }
})

test('the window remembers its place, and comes back from a monitor that is gone', async ({
  launch,
}) => {
  const game = await launch()
  const place = { x: 20, y: 60, width: 1000, height: 650 }
  await expect.poll(() => game.inWindow((window) => window.isVisible())).toBe(true)
  await game.inWindow((window, bounds) => window.setBounds(bounds), place)
  await expect.poll(() => boundsOf(game)).toEqual(place)
  await game.close()

  const again = await launch({ userData: game.userData })
  await expect.poll(() => boundsOf(again)).toEqual(place)
  await again.close()

  const lost = { bounds: { ...place, x: 30_000 }, maximised: false, fullScreen: false }
  writeFileSync(path.join(game.userData, 'window.json'), JSON.stringify(lost))
  const rescued = await launch({ userData: game.userData })
  const screen = await rescued.app.evaluate(({ screen }) => screen.getPrimaryDisplay().bounds)
  expect((await boundsOf(rescued)).x + place.width).toBeLessThanOrEqual(screen.x + screen.width)
})

test('the smallest window has room for the page as well as the menu bar', async ({ launch }) => {
  const userData = newUserData()
  const bounds = { x: 20, y: 60, width: 300, height: 200 }
  const tiny = { bounds, maximised: false, fullScreen: false }
  writeFileSync(path.join(userData, 'window.json'), JSON.stringify(tiny))
  const game = await launch({ userData })
  await expect.poll(() => game.page.evaluate(() => [innerWidth, innerHeight])).toEqual([960, 600])
  const { width, height } = await boundsOf(game)
  expect(await game.inWindow((window) => window.getMinimumSize())).toEqual([width, height])
})

test('the Window menu has Zoom only on macOS, where it works', async ({ game }) => {
  const roles = await game.app.evaluate(({ Menu }) =>
    Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu.items.map(({ role }) => role)),
  )
  expect(roles).toContain('minimize')
  expect(roles.includes('zoom')).toBe(process.platform === 'darwin')
})
