import { viewDuel } from '@game/duel/duel'
import { LESSON_IDS } from '@game/duel/lessons'
import { endingOf, focusedName, heard, movesOf, openDuel } from './support/duel-stage'
import { playBy, playKey, presentDuel, resumeDuel } from './support/duel-stage'
import { strikeToTheEnd, TEAMS, UNDERDOGS } from './support/duel-stage'
import { BRISK, expect, test } from './support/fixtures'
import { plugInGamepad } from './support/gamepad'
import { WALKS, visitor } from './support/looks'

const NAME = '((?:Rival )?[A-Z][a-z]+)'
const OUTCOME = /You win!|You lose this one\.|It’s a draw\./

const viewOf = async (game) => viewDuel((await presentDuel(game)).duel)

/** Each monster's health, as the last of the words about it leave it. */
function healthsIn(words) {
  const figure = '[^.]*?(?:leaving|reaching|stays at|waits with|has(?= \\d+ of)) (\\d+)'
  const mentions = words.matchAll(
    new RegExp(`${NAME} (?:faints|has fainted|(?=[a-z])${figure})`, 'g'),
  )
  return Object.fromEntries([...mentions].map(([, name, health = 0]) => [name, Number(health)]))
}

/** How far the player's team would lead. */
const leadOf = (healths) =>
  Object.entries(healths).reduce(
    (lead, [name, health]) => lead + (name.startsWith('Rival') ? -health : health),
    0,
  )

test('a whole duel is played from the spoken text alone', async ({ game }) => {
  const { keyboard } = game.page
  await openDuel(game)
  let words = await heard(game)
  expect(words).toContain('Press 0 to hear the position')
  let known = healthsIn(words)
  expect(Object.keys(known)).toEqual([...TEAMS[0], ...TEAMS[1].map((name) => `Rival ${name}`)])

  while (!OUTCOME.test(words)) {
    expect(words).toMatch(/Rival \w+ shows \w+(, for \d+|, to (heal |return )?\w+)?\.$/)
    const options = []
    for (let place = 0; place < 6; place++) {
      const said = await focusedName(game)
      const healths = healthsIn(said.replace(/^.*?: /, ''))
      if (Object.keys(healths).length > 0)
        options.push({ place, healths: { ...known, ...healths } })
      else expect(said).toMatch(/needs \d+ sparks|has been used|twice running|snared|has fainted/)
      if (place < 5) await keyboard.press('ArrowRight')
    }
    const [best] = options.toSorted((a, b) => leadOf(b.healths) - leadOf(a.healths))
    for (let place = 5; place > 0; place--) await keyboard.press('ArrowLeft')
    await keyboard.press(String(best.place + 1))

    words = ''
    await expect
      .poll(async () => (words += await heard(game)))
      .toMatch(new RegExp(` shows |${OUTCOME.source}`))
    known = { ...known, ...healthsIn(words) }
    expect(known, 'the round is told as it was forecast').toEqual(best.healths)
    if (OUTCOME.test(words)) break
    await keyboard.press('0')
    expect(healthsIn(await heard(game)), 'the position agrees').toEqual(known)
  }

  await expect.poll(() => focusedName(game)).toMatch(OUTCOME)
  expect((await viewOf(game)).outcome === 0).toBe(words.includes('You win!'))
})

test('number keys play the moves, and one that can’t be made says why', async ({ game }) => {
  await openDuel(game)
  await playKey(game, '4')
  await game.page.keyboard.press('4')
  await expect(game.page.getByRole('status')).toContainText('It can’t be used twice running.')
  for (const key of ['3', '5', '1']) await playKey(game, key)
  const { rounds } = await viewOf(game)
  expect(rounds.map(({ answer }) => answer)).toEqual(['guard', 'trick', 'swap1', 'strike'])

  await game.button('Log').click()
  const entries = game.page.getByRole('dialog').getByRole('listitem')
  await expect(entries).toHaveCount(4)
  await expect(entries.last()).toContainText(/Round 1.*Charmeleon.? guards\./)
})

test('what a button and both bars preview is what happens', async ({ game }) => {
  await openDuel(game, { computer: 'careful' })
  const figures = game.page.locator('.side .figures')
  /** The last figure of each monster: where a preview leads, or else its health. */
  const healths = async () =>
    (await figures.allInnerTexts()).map((text) => Number(text.match(/(\d+)\s*$/)[1]))
  const sorted = (numbers) => numbers.toSorted((a, b) => a - b)

  for (let round = 0; !(await endingOf(game).isVisible()); round++) {
    const open = movesOf(game).and(game.page.locator(':not([aria-disabled])'))
    const button = open.nth(round % (await open.count()))
    await button.hover()
    const previewed = await healths()
    const rows = await button.locator('.result').allInnerTexts()
    await playBy(game, () => button.click())

    const { sides } = (await viewOf(game)).position
    const team = sides.flatMap((side) => side.team)
    expect(sorted(previewed)).toEqual(sorted(team.map(({ health }) => health)))
    expect(rows.length).toBeGreaterThan(1)
    for (const row of rows) {
      const { health } = team.find(({ card }) => row.startsWith(card.name))
      expect(row).toMatch(health === 0 ? /Faints$/ : new RegExp(`\\s${health}$`))
    }
  }
})

test('a pad plays a duel, asks for the position and has a term explained', async ({ game }) => {
  await openDuel(game)
  const pad = await plugInGamepad(game)
  await heard(game)
  await pad.press('paddleUp')
  expect(await heard(game)).toMatch(/^Round 1\. Charmeleon has/)
  await pad.press('up')
  await expect(game.page.locator(':focus > .tip')).toBeVisible()
  await pad.press('down')
  await pad.press(...Array(5).fill('left'))

  while (!(await endingOf(game).isVisible())) await playBy(game, () => pad.press('confirm'))
  expect((await viewOf(game)).outcome).not.toBeNull()
})

test('a double press plays one round, by key or by mouse', async ({ launch }) => {
  const game = await launch()
  await openDuel(game)
  await playBy(game, async () => {
    await game.page.keyboard.press('1')
    await game.page.keyboard.press('1')
  })
  await playBy(game, () => movesOf(game).first().dblclick())
  expect((await viewOf(game)).rounds).toHaveLength(2)
})

test('a kill in mid-round changes nothing, and nor does leaving', async ({ launch }) => {
  const game = await launch()
  await openDuel(game)
  const [{ forecast }] = (await viewOf(game)).choices
  await game.page.keyboard.press('1')
  await game.text('Press anything to skip.').waitFor()
  await game.kill()

  const again = await launch({ userData: game.userData })
  await resumeDuel(again)
  expect((await viewOf(again)).position).toEqual(forecast.position)
  const position = (await heard(again)).match(/Round 2\..*/)[0]
  await again.button('Back').click()
  await again.button(/Resume/).click()
  await movesOf(again).first().waitFor()
  expect(await heard(again)).toContain(position)
})

test('two people take turns, and each pad chooses only in its own', async ({ launch }) => {
  const game = await launch()
  await openDuel(game, { computer: null })
  const pads = [await plugInGamepad(game), await plugInGamepad(game, { index: 1 })]
  const moves = async () => (await presentDuel(game)).duel.moves

  await expect(game.heading('Player 2, show a move')).toBeVisible()
  await pads[0].press('confirm')
  expect(await moves()).toEqual([])
  // The second press of the two must not answer for the other player.
  await playBy(game, async () => {
    await game.page.keyboard.press('4')
    await game.page.keyboard.press('4')
  })
  await expect(game.heading('Player 1, answer')).toBeVisible()
  expect(await heard(game)).toMatch(/Player 2’s Ivysaur shows Guard\. Player 1, answer it\.$/)

  await pads[1].press('confirm')
  expect(await moves()).toEqual(['guard'])
  await playBy(game, () => pads[0].press('confirm'))
  await expect(game.heading('Player 1, show a move')).toBeVisible()
  await playBy(game, () => pads[0].press('confirm'))
  await playBy(game, () => pads[1].press('confirm'))
  expect(await moves()).toEqual(['guard', 'strike', 'strike', 'strike'])
})

test('a rematch swaps the sides', async ({ game }) => {
  await openDuel(game, { computer: null })
  await strikeToTheEnd(game)
  await expect(game.heading(/Player \d wins!/)).toBeVisible()
  await game.button('Rematch, sides swapped').click()
  const first = game.page.getByRole('region', { name: 'Player 1' })
  await expect(first.getByRole('heading')).toHaveText(TEAMS[1][0])
})

test('a lost duel goes back to where it turned, as practice', async ({ game }) => {
  await openDuel(game, { teams: UNDERDOGS })
  await strikeToTheEnd(game)
  await expect(game.heading('You lose this one.')).toBeVisible()
  await game.button('Where did it turn?').click()
  const round = Number((await game.heading(/It turned in/).innerText()).match(/\d+/)[0])
  await expect(game.text(/You answered with .?Strike/)).toBeVisible()
  await game.button('Which answer?').click()
  await expect(game.text(/leads to a win/)).toBeVisible()
  await game.button('Try from here').click()

  await expect(game.page.getByRole('img', { name: 'Practice' })).toBeVisible()
  expect((await viewOf(game)).position.round).toBe(round)
  await playKey(game, '1')
  expect((await presentDuel(game)).practice).toBe(true)
})

async function openFirstLesson(game) {
  await game.button('Duel').click()
  await game.button(/Brace yourself/).click()
  await game.button('Hint').waitFor()
}

test('every lesson is won by following its hints', async ({ game }) => {
  await openFirstLesson(game)
  for (const lesson of LESSON_IDS) {
    await game.button('Hint').waitFor()
    expect((await presentDuel(game)).lesson).toBe(lesson)
    while (!(await endingOf(game).isVisible())) {
      await game.button('Hint').click()
      const hint = await game.text(/^Try /).first().innerText()
      const name = hint.match(/(\w+)\W*$/)[1]
      await playBy(game, () => game.button(new RegExp(`^[^:]*${name}\\W*:`)).click())
    }
    await expect(game.heading('You win!')).toBeVisible()
    if (lesson !== LESSON_IDS.at(-1)) await game.button('Next lesson').click()
  }
  await expect(game.button('Next lesson')).toBeHidden()
})

for (const { name, settings, language, size, check } of WALKS) {
  test(`the duel's stage holds ${name}`, async ({ launch }) => {
    const game = await launch({ settings: { ...BRISK, ...settings }, language })
    await game.resize(...size)
    const visit = visitor(game, check)

    await openFirstLesson(game)
    await check(game)
    await openDuel(game, { computer: null })
    await check(game)
    await openDuel(game, { teams: UNDERDOGS })
    await playKey(game, '5')
    await movesOf(game).last().focus()
    await check(game, async () => {
      for (const part of await game.page.locator('.monster.active, .health, .intent').all())
        await expect(part).toBeInViewport({ ratio: 0.9 })
    })

    await visit('Log', game.heading('Log'), 'Close')
    await visit('Rules', game.heading('Rules'), 'Close')
    await strikeToTheEnd(game)
    await check(game)
    await visit(/Where did it turn/, game.button('Try from here'))
  })
}
