import { seedCode } from '@game/codes/codes'
import { coinsFor, scoreOf } from '@game/gauntlet/score'
import { RosterIndex } from '@game/roster/roster-index'
import { builtIn } from '@game/testing/built-in'
import { formatNumber } from '@shared/translator'
import { readFileSync } from 'node:fs'
import { begin } from '@game/adventure/testing/games'
import { userDataWith } from './support/adventure'
import { endingOf, movesOf, strikeToTheEnd } from './support/duel-stage'
import { BRISK, expect, test } from './support/fixtures'
import { agreementsOf, copyCode, enterCode, openStopsOf, playStates } from './support/gauntlet'
import { savePicture, statesOfRun, stepsSaved, tilesOf, userDataWithRuns } from './support/gauntlet'

const settings = BRISK
const pointsOf = (run) => `${formatNumber(scoreOf(run).total)} points`

/** Decodes a saved picture, and counts its colours. */
const pictureAt = (game, file) =>
  game.app.evaluate(
    ({ nativeImage }, bytes) => {
      const image = nativeImage.createFromBuffer(Buffer.from(bytes, 'base64'))
      const colours = new Set(new Uint32Array(Uint8Array.from(image.toBitmap()).buffer)).size
      return { ...image.getSize(), colours }
    },
    readFileSync(file, 'base64'),
  )

test('a whole run is cleared across a restart, pays once, and replays from the history', async ({
  launch,
}) => {
  test.slow()
  const states = statesOfRun()
  const end = states.at(-1)
  const middle = states.findIndex(
    ({ duels, phase }) => duels.length === 4 && phase.duel?.moves.length > 4,
  )
  let game = await launch({ settings, userData: userDataWith(begin()) })
  const { coins } = game.saved().game

  await game.button('Gauntlet').click()
  await game.button('Your own seed').click()
  await game.page.getByRole('textbox', { name: 'Seed' }).fill(String(end.setup.seed))
  await game.button('Start').click()
  await playStates(game, states.slice(0, middle + 1))
  await game.kill()

  game = await launch({ settings, userData: game.userData })
  await game.button('Gauntlet').click()
  await expect(game.button('Continue the run')).toBeFocused()
  await game.page.keyboard.press('Enter')
  await playStates(game, states.slice(middle))
  await expect(game.heading('Gauntlet cleared!')).toBeVisible()
  for (const mark of [pointsOf(end), 'Tier 2 is open', `Paid ${coinsFor(end)} coins`])
    await expect(game.text(mark)).toBeVisible()

  await game.button('Done').click()
  await expect(game.page.getByRole('radio', { name: 'Tier 2' })).toBeChecked()
  await game.button('History').click()
  await game.button(/^Gauntlet cleared!/).click()
  await game.button(/^Watch duel 1,/).click()
  await game.button('Play on').click()
  await expect(game.page.getByRole('img', { name: 'Round 2' })).toBeVisible()
  await game.page.locator('.move.chosen').waitFor({ state: 'detached' })
  for (const screen of ['Run 1', 'History', 'Gauntlet', 'Grassy Fields']) {
    await game.button('Back').click()
    await game.page.getByRole('heading', { name: screen, exact: true }).waitFor()
  }
  await expect(game.button('Continue')).toBeVisible()
  expect(game.saved().game.coins).toBe(coins + coinsFor(end))
})

test('no slip spends a pick, a life or a run, and Back leads to the village', async ({
  launch,
}) => {
  const table = begin()
  table.play('travel', { to: 'village' })
  const game = await launch({
    settings,
    userData: userDataWith(table),
  })
  await game.button('Continue').click()
  await game.button('Nearby').click()
  await game.button('The Gauntlet').click()
  await game.button('Make the first try').click()

  // Three presses are a look, a pick and a look at the next screen.
  await expect(tilesOf(game).first()).toBeFocused()
  await game.page.keyboard.press('Enter')
  await expect(agreementsOf(game)).toBeFocused()
  await game.page.keyboard.press('Enter')
  await game.heading('Draft: 2 of 4').waitFor()
  await game.page.keyboard.press('Enter')
  await expect(agreementsOf(game)).toBeFocused()
  expect(stepsSaved(game)).toBe(1)
  for (const next of ['Draft: 3 of 4', 'Draft: 4 of 4', 'The trail']) {
    await tilesOf(game).first().click()
    await agreementsOf(game).dblclick()
    await game.heading(next).waitFor()
  }
  expect(stepsSaved(game)).toBe(4)

  await expect(openStopsOf(game).first()).toHaveAccessibleDescription(
    /^Team: .*health.*Leads to: .* path\)/,
  )
  await openStopsOf(game).first().click()
  await game.button('Go here').dblclick()
  await game.button('Start the duel').waitFor()
  await game.page.keyboard.press('Enter')
  await game
    .button(/later$/)
    .first()
    .click()
  expect(stepsSaved(game)).toBe(5)
  await game.button('Start the duel').click()
  await game.button('Concede').click()
  await expect(game.button('Fight on')).toBeFocused()
  await game.button('Concede').last().press('Enter')
  await expect(game.page.getByRole('img', { name: 'Lives: 2 of 3' })).toBeVisible()

  await game.button('Back').click()
  await game.button('Start a run').click()
  await expect(game.button('Keep it')).toBeFocused()
  await game.page.keyboard.press('Enter')
  await game.button('Continue the run').click()
  await game.button('Team and charms').click()
  await game.button('Give up the run').click()
  await expect(game.button('Keep going')).toBeFocused()
  await game.button('Give up').press('Enter')
  await expect(game.heading('Given up')).toBeVisible()
  await expect(game.text('First try')).toBeVisible()
  await game.button('Done').click()
  await expect(game.button('Try it again')).toBeVisible()
  await game.button('Back').click()
  await expect(game.button('Walk')).toBeVisible()
})

test('a run’s code and its picture reach a friend, who checks it and tries its seed', async ({
  launch,
}) => {
  const states = statesOfRun()
  const end = states.at(-1)
  const sender = await launch({ settings, userData: userDataWithRuns(end) })
  await sender.button('Gauntlet').click()
  await sender.button('See the result').click()
  await sender.button('Share this run').click()
  const code = await copyCode(sender)
  const picture = await pictureAt(sender, await savePicture(sender))
  expect(picture.width).toBe(1200)
  expect(picture.colours).toBeGreaterThan(2000)
  await sender.close()

  const friend = await launch({ settings })
  await friend.button('Duel').click()
  await friend.button('Enter a code').click()
  const otherRoster = new RosterIndex(builtIn.monsters.slice(1))
  for (const [text, message] of [
    ['', /no code here/],
    [code.slice(0, -3), /mistyped/],
    [code.repeat(200), /too long/],
    [seedCode(end.setup, otherRoster), /another roster/],
  ]) {
    await enterCode(friend, text)
    await expect(friend.text(message).first()).toBeVisible()
  }
  await friend.app.evaluate(
    ({ clipboard }, text) => clipboard.writeText(text),
    code.toLowerCase().replaceAll('-', '\n '),
  )
  await friend.button('Paste').click()
  await expect(friend.text(pointsOf(end))).toBeVisible()
  await friend.button('Watch the run').click()
  await expect(friend.button(/^Watch duel/)).toHaveCount(end.duels.length)
  await friend.button('Back').click()

  await friend.button('Choose a trainer').click()
  await friend.page.getByRole('textbox', { name: 'Trainer name' }).fill('Kit')
  await friend.button('Start').click()
  await friend.button('Try this seed').click()
  const names = states[0].phase.offers.map(({ effects }) => effects[0].card.name)
  await expect(tilesOf(friend)).toContainText(names)
})

test('a team is sent and fought, and the duel comes back to be watched', async ({ launch }) => {
  const sender = await launch({ settings })
  await sender.button('Duel').click()
  await sender.button(/^Hasty Pip/).click()
  await sender.button('Suggest a team').click()
  await sender.button('Share this team').click()
  const teamCode = await copyCode(sender)
  expect(teamCode.length).toBeLessThanOrEqual(40)
  expect((await pictureAt(sender, await savePicture(sender))).colours).toBeGreaterThan(2000)
  await sender.button('Close').click()

  const friend = await launch({ settings })
  await friend.button('Duel').click()
  await friend.button('Enter a code').click()
  await enterCode(friend, teamCode)
  await friend.button('Fight this team').click()
  await friend.button('Suggest a team').click()
  await friend.button('Start').click()
  await movesOf(friend).first().waitFor()
  await strikeToTheEnd(friend)
  const length = await endingOf(friend)
    .getByText(/rounds/)
    .textContent()
  await friend.button('Share this duel').click()
  const duelCode = await copyCode(friend)
  await friend.close()

  await sender.button('Back').click()
  await sender.button('Enter a code').click()
  await enterCode(sender, duelCode)
  await expect(sender.text(new RegExp(length))).toBeVisible()
  await sender.button('Watch the duel').click()
  await expect(sender.button('Play on')).toBeVisible()
})
