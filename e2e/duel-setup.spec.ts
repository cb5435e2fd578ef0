import { cardsOf } from '@game/duel/cards'
import { LESSONS } from '@game/duel/lessons'
import { builtIn } from '@game/testing/built-in'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { playedUntil, resume, userDataWith } from './support/adventure'
import { playUntilCamp } from './support/classic'
import { BRISK, expect, test } from './support/fixtures'
import { plugInGamepad } from './support/gamepad'
import { LONG_NAME, WALKS, visitor } from './support/looks'
import { field } from './support/rosters'

const ofRank = (rank) => cardsOf(builtIn).flatMap((card) => (card.rank === rank ? [card.name] : []))
const monstersNamed = (names) =>
  names.map((name, at) => ({ name, type: 'Water', strength: 10 + at, rarity: 1 }))

const region = (game, name) => game.page.getByRole('region', { name, exact: true })
const tiles = (game) => region(game, 'Monsters to pick from').getByRole('listitem')
const tile = (game, name) => tiles(game).getByRole('button', { name: new RegExp(`^${name} `) })
const members = (game, side = 'Your team') => region(game, side).locator('li .name')
const card = (game, name) => game.page.getByRole('group', { name: `Duel card of ${name}` })

async function pick(game, name) {
  await field(game, 'Search by name, type or move').fill(name)
  await tile(game, name).click()
}

/** What is on disk, once the ring has taken the place of the menu or the builder. */
async function duelBegun(game) {
  await game.button(/^Strike/).waitFor()
  const file = path.join(game.userData, 'duels-a.json')
  const { duel, lesson } = JSON.parse(readFileSync(file, 'utf8')).present
  const teams = duel.start.sides.map(({ team }) => team.map(({ card }) => card.name))
  return { ...duel, lesson, teams }
}

const saveRoster = async (game, name, monsters, id = undefined) =>
  (await game.page.evaluate((roster) => window.bridge.saveRoster(roster), { id, name, monsters }))
    .value

async function openBuilder(game, { source = undefined, rival = /^Hasty Pip/ } = {}) {
  await game.button('Duel').click()
  await game.button('Quick duel').waitFor()
  if (source) {
    await game.button(/^Monsters: /).click()
    await game.page.getByRole('dialog').getByRole('button', { name: source }).click()
    await game.button(new RegExp(`^Monsters: .*${source}`)).waitFor()
  }
  await game.button(rival).click()
  await tiles(game).first().waitFor()
}

async function saveTeam(game, name) {
  await game.button('Saved teams').click()
  await game.button('Save this team').click()
  await field(game, 'Team name').fill(name)
  await game.button('Save').click()
  await game.button(new RegExp(`^Delete ${name}`)).waitFor()
  await game.button('Close').click()
}

test('a first duel takes two presses, and no trainer', async ({ game }) => {
  await game.button('Duel').click()
  await expect(game.text(/^New to duels/)).toBeVisible()
  await expect(game.button('Quick duel')).toBeFocused()
  await game.page.keyboard.press('Enter')
  const { computer, teams } = await duelBegun(game)
  expect([computer, ...teams.map(({ length }) => length)]).toEqual(['greedy', 3, 3])
  expect(readdirSync(game.userData)).not.toContain('saves')
})

test('the builder explains the cap, and starts the team in the order chosen', async ({ game }) => {
  const [[big, bigger], [middling], [small, tiny]] = [ofRank(5), ofRank(4), ofRank(1)]
  await openBuilder(game, { rival: /^Cunning Sage/ })
  const before = await members(game, 'Cunning Sage').allTextContents()
  await game.button('New opponent').click()
  await expect(members(game, 'Cunning Sage')).not.toHaveText(before)
  const opponents = await members(game, 'Cunning Sage').allTextContents()

  await pick(game, big)
  await pick(game, bigger)
  await expect(tile(game, bigger)).toHaveAccessibleName(/over the cap of 9. Pick rank 3 or lower/)
  await pick(game, middling)
  await expect(tile(game, middling)).toHaveAccessibleName(/no room for the rest of the team/)
  await game.button('Start').click()
  await expect(game.text(/^This team needs 3/).first()).toBeVisible()
  await pick(game, small)
  await pick(game, tiny)
  await expect(game.text('Ranks 7 of 9: +2 health each').first()).toBeVisible()
  await expect(game.button('Start')).toBeFocused()
  await game.button(`Move ${small} forward`).click()
  await game.button('Start').click()
  expect(await duelBegun(game)).toMatchObject({
    computer: 'search',
    teams: [[small, big, tiny], opponents],
  })
})

test('a pad alone picks, reorders and takes out monsters, and starts', async ({ game }) => {
  const pad = await plugInGamepad(game)
  const pressUntil = async (direction, control) => {
    for (let tries = 0; tries < 8 && (await control.and(focus).count()) === 0; tries++) {
      await pad.press(direction)
    }
    await expect(control.and(focus)).toHaveCount(1)
  }
  const focus = game.page.locator(':focus')
  await game.button('Duel').click()
  await game.button('Quick duel').waitFor()
  await pressUntil('up', region(game, 'Who will you take on?').getByRole('button'))
  await pressUntil('left', game.button(/^Hasty Pip/))
  await pad.press('confirm')
  await expect(game.button('Suggest a team')).toBeFocused()
  await pad.press('confirm')
  const [first, second, third] = await members(game).allTextContents()
  await pressUntil('left', game.button(`Move ${third} forward`))
  await pad.press('confirm')
  await expect(members(game)).toHaveText([first, third, second])
  await expect(game.button(`Move ${third} forward`)).toBeFocused()
  await pad.press('confirm')
  await expect(members(game)).toHaveText([third, first, second])
  await expect(focus).toContainText(third)
  await pad.press('confirm')
  await expect(members(game)).toHaveText([first, second])
  await field(game, 'Search by name, type or move').evaluate((input, name) => {
    input.value = name
    input.dispatchEvent(new Event('input'))
  }, third)
  await pressUntil('down', tile(game, third))
  await pad.press('confirm', 'confirm')
  expect((await duelBegun(game)).teams[0]).toEqual([first, second, third])
})

test('a roster of 10,000 can be searched and filtered', async ({ game }) => {
  const names = Array.from({ length: 9999 }, (_, at) => `Newt ${at}`)
  await saveRoster(game, 'Pond', monstersNamed(['Éclair', ...names]))
  await openBuilder(game, { source: 'Pond' })
  await expect(game.text('10,000 monsters')).toBeVisible()
  expect(await tiles(game).count()).toBeLessThan(60)
  await field(game, 'Search by name, type or move').fill('eclair soak')
  await expect(tiles(game)).toHaveCount(1)
  await game.button('Sort and filter').click()
  await game.page.getByRole('radio', { name: '5' }).check()
  await game.button('Close').click()
  await game.button('Show them all').click()
  await game.button('Suggest a team').click()
  await game.button('Start').click()
  for (const name of (await duelBegun(game)).teams.flat()) expect(name).toMatch(/^Newt|Éclair/)
})

for (const names of [['Solo'], ['Pip', 'Pop']]) {
  test(`a roster of ${names.length} can duel`, async ({ game }) => {
    await saveRoster(game, 'Tiny', monstersNamed(names))
    await openBuilder(game, { source: 'Tiny' })
    for (const name of names) await tile(game, name).click()
    await game.button('Start').click()
    expect((await duelBegun(game)).teams[0]).toEqual(names)
  })
}

test('a trainer lends the monsters that it has caught, and is left as it was', async ({
  launch,
}) => {
  const table = playedUntil(({ ranch }) => ranch.length > 1)
  const owned = new Set([...table.game.party, ...table.game.ranch].map(({ name }) => name))
  const game = await launch({ userData: userDataWith(table), settings: BRISK })
  const before = game.saved()
  await openBuilder(game, { source: 'Caught by Ray' })
  await expect(tiles(game)).toHaveCount(owned.size)
  await game.button('Suggest a team').click()
  await game.button('Start').click()
  for (const name of (await duelBegun(game)).teams.flat()) expect(owned).toContain(name)
  expect(game.saved()).toEqual(before)
})

test('named teams outlast a restart, and say when a monster has gone', async ({ game, launch }) => {
  const names = ['Pip', 'Pop', 'Pup', 'Pep', 'Pap', 'Pyp']
  const flat = (kept) => monstersNamed(kept).map((monster) => ({ ...monster, strength: 10 }))
  const id = await saveRoster(game, 'Pond', flat(names))
  await openBuilder(game, { source: 'Pond' })
  for (const name of names.slice(0, 3)) await tile(game, name).click()
  await saveTeam(game, 'Splashers')
  await saveRoster(game, 'Pond', flat(names.slice(1)), id)
  await game.kill()

  const again = await launch({ userData: game.userData })
  await openBuilder(again, { source: 'Pond' })
  await again.button('Saved teams').click()
  await again.button(/^Splashers.*Pip.* is no longer among these monsters/).click()
  await expect(members(again)).toHaveText(['Pop', 'Pup'])
  await again.button('Saved teams').click()
  await again.button('Delete Splashers').click()
  await again.button('Delete').click()
  await expect(again.text(/^No teams are saved/)).toBeVisible()
})

test('a duel is resumed after a reload or a crash, and replaced only by consent', async ({
  game,
  launch,
}) => {
  await game.button('Duel').click()
  await game.button('Quick duel').click()
  await game.button(/^Strike/).click()
  await expect.poll(async () => (await duelBegun(game)).moves).toHaveLength(3)
  const played = await duelBegun(game)
  await game.page.reload()
  await game.button('Resume duel').click()
  expect(await duelBegun(game)).toEqual(played)
  await game.kill()

  const again = await launch({ userData: game.userData })
  await again.button('Duel').click()
  await expect(again.text('Your duel is waiting in round 2.')).toBeVisible()
  await expect(again.button('Resume duel')).toBeFocused()
  await again.button('Quick duel').click()
  await again.button('Keep it').click()
  await again.button('Resume duel').click()
  expect(await duelBegun(again)).toEqual(played)
  await again.page.reload()
  await again.button('Duel').click()
  await again.button('Brace yourself').click()
  await again.button('Start the new one').click()
  expect((await duelBegun(again)).lesson).toBe('guard')
})

test('a lesson that is won is ticked, and damage to the record is told', async ({ game }) => {
  await game.page.evaluate(async (moves) => {
    await window.bridge.startLesson({ lesson: 'guard', replace: false })
    for (const [round, move] of moves.entries()) {
      await window.bridge.playDuel({ move, turn: 2 * round + 1 })
    }
  }, LESSONS.guard.solution)
  writeFileSync(path.join(game.userData, 'duels-b.json'), '{"cut')
  await game.button('Duel').click()
  await expect(game.button('Brace yourself')).toHaveAccessibleDescription('Done')
  await expect(game.button('Save up sparks')).toHaveAttribute('aria-current', 'step')
  await expect(game.button('Resume duel')).toHaveCount(0)
  await expect(game.text(/^A copy of your duels was damaged/)).toBeVisible()
  await game.button('Got it').click()
  await expect(game.text(/^A copy of your duels was damaged/)).toHaveCount(0)
})

test('two people draft in turn, and may both pick a favourite', async ({ game }) => {
  const [a, b, c, d] = ofRank(2)
  await openBuilder(game, { rival: /^A friend/ })
  for (const [player, name] of [
    [1, a],
    [2, a],
    [2, b],
    [1, c],
    [1, d],
    [2, d],
  ]) {
    await expect(game.text(`Player ${player} picks`)).toBeVisible()
    await pick(game, name)
  }
  await game.page.keyboard.press('Enter')
  expect(await duelBegun(game)).toMatchObject({
    computer: null,
    teams: [
      [a, c, d],
      [a, b, d],
    ],
  })
})

test('Classic’s index shows duel cards', async ({ game }) => {
  await playUntilCamp(game)
  await game.button('Monster index').click()
  await game.button('Duel cards').click()
  await game.button('Charmander').click()
  await expect(card(game, 'Charmander')).toContainText('Burn')
})

test('Adventure shows the cards of the species that have been met', async ({ launch }) => {
  const table = playedUntil(({ ranch }) => ranch.length > 0)
  const [{ name }] = table.game.party
  const game = await resume(launch, table, { settings: BRISK })
  await game.button('Index').click()
  await game.button('Duel cards').click()
  await game.button(new RegExp(`^${name} `)).click()
  await expect(card(game, name)).toBeVisible()
  await game
    .button(/Not seen yet/)
    .first()
    .click()
  await expect(game.text('Meet this monster to see its duel card.')).toBeVisible()
  await expect(game.page.getByRole('group', { name: /^Duel card/ })).toHaveCount(0)
  await game.button('Back').click()
  await game.button('Ranch').click()
  await game
    .button(new RegExp(`^${name}`))
    .first()
    .click()
  await expect(card(game, name)).toBeVisible()
})

for (const { name, settings, language, size, check } of WALKS) {
  test(`the menu and the builder hold ${name}`, async ({ launch }) => {
    const game = await launch({ settings: { ...BRISK, ...settings }, language })
    const visit = visitor(game, check)
    await game.resize(...size)
    await game.page.evaluate(() => window.bridge.startLesson({ lesson: 'guard', replace: false }))
    await game.page.reload()
    await game.button('Resume duel').waitFor()
    await check(game)
    await visit('Duel', game.button('Quick duel'))
    await visit('How duels work', game.text('Shown move'), 'Close')
    await visit(/^Monsters: /, game.text('Whose monsters?'), 'Close')
    await visit('Quick duel', game.button('Keep it'), 'Keep it')
    await visit(/^A friend/, game.text('Player 1 picks'))
    await visit(/^Venusaur/, game.text('Player 2 picks'), 'Back')
    await visit(/^Steady Moss/, game.button('New opponent'))
    await visit('Suggest a team', game.text('Ready!'))
    await visit('Sort and filter', game.text('Best matchup'), 'Close')
    await saveTeam(game, LONG_NAME)
    await visit('Saved teams', game.button('Save this team'))
  })
}
