import { viewDuel } from '@game/duel/duel'
import { PLAYERS } from '@game/duel/players'
import { formatRoundChance } from '@shared/translator'
import { resume, THROW, userDataWith } from './support/adventure'
import { endingOf, movesOf } from './support/duel-stage'
import { BRISK, expect, test } from './support/fixtures'
import { beforeGuardian, facingRare, lostToGuardian } from './support/adventure-duels'
import { LONG_NAME, WALKS, visitor } from './support/looks'

test.use({ launchDefaults: { settings: BRISK } })

const duelOf = (game) => game.saved().game.activity.duel

async function restart(launch, game) {
  await game.kill()
  const again = await launch({ userData: game.userData })
  await again.button('Continue').click()
  return again
}

/** Answers as the strongest computer would, and waits until the board will take the next. */
async function answerWell(game) {
  const { position, intent, choices, turn } = viewDuel(duelOf(game))
  const best = PLAYERS.search(position, intent.move)
  await game.page.keyboard.press(String(choices.findIndex(({ move }) => move === best) + 1))
  await expect.poll(() => duelOf(game).moves.length, { intervals: [30] }).toBeGreaterThan(turn)
  await game.page.locator('.move.chosen').waitFor({ state: 'detached' })
}

test('a tussle gives the chance that its button promised, and outlasts a restart', async ({
  launch,
}) => {
  const table = facingRare(['Rattata', 'Machamp'])
  const first = await resume(launch, table)
  await first.button('Change partner').click()
  await first.button(/^Machamp.*Strong against it/).click()
  await expect(first.heading('Machamp')).toBeVisible()
  table.play('lead', { id: table.game.party[1].id })

  const promised = formatRoundChance(table.view.encounter.tussle.choices[0].chances.catch)
  await first.button('Tussle').dblclick()
  await expect(first.button(/^Strike: Machamp .* Wild Kangaskhan takes/)).toBeFocused()
  await expect(first.button(/^Strike/)).toHaveAccessibleDescription(`${promised} to catch it`)
  await expect(async () => {
    await first.page.keyboard.press('1')
    await expect(first.text('2 rounds left')).toBeVisible({ timeout: 2000 })
  }).toPass()
  await expect(first.button(THROW)).toHaveAccessibleDescription(`${promised} to catch it`)
  await expect(first.button('Change partner')).toBeHidden()

  const game = await restart(launch, first)
  await expect(game.button(THROW)).toHaveAccessibleDescription(`${promised} to catch it`)
  await expect(game.page.getByRole('img', { name: /^Wild Kangaskhan has \d+ of/ })).toBeVisible()
  await game.button('Tussle').click()
  await expect(game.text('2 rounds left')).toBeVisible()
})

test('a move that would make it faint says so, and does', async ({ launch }) => {
  const table = facingRare(['Machamp'])
  table.play('tussle', { move: 'strike' })
  table.play('tussle', { move: 'strike' })
  const game = await resume(launch, table)
  await game.button('Tussle').click()
  await expect(game.button(/^Pierce/)).toHaveAccessibleDescription('It would faint and flee')
  await game.button(/^Pierce/).click()
  await expect(game.text(/Kangaskhan faints, comes round and flees/).first()).toBeVisible()
  await game.button('Walk').waitFor()
})

test('a guardian is duelled through two restarts, and then caught for certain', async ({
  launch,
}) => {
  const table = beforeGuardian().set({ difficulty: 'gentle' })
  const { name } = table.view.sightings.find(({ role }) => role === 'guardian')
  const first = await resume(launch, table, { settings: { animationSpeed: 4 } })
  await first.button('Go to it').click()
  await expect(first.button('Choose your team')).toBeFocused()
  await expect(first.text('Wind-up')).toBeVisible()
  await expect(first.text(/Win, and the catch is certain/)).toBeVisible()
  await first.page.keyboard.press('Enter')
  await first.button('Suggest a team').click()
  await first.button(/^Start/).click()
  await movesOf(first).first().click({ trial: true })
  await first.page.keyboard.press('2')
  const refusal = first.page.getByRole('status').getByText(/It needs 3 sparks/)
  await expect(refusal).toBeVisible()
  await movesOf(first).first().dblclick()
  await first.page.locator('.move.chosen').waitFor({ state: 'detached' })
  expect(await refusal.count()).toBe(0)
  expect(viewDuel(duelOf(first)).rounds).toHaveLength(1)

  const second = await restart(launch, first)
  await expect(second.page.getByRole('img', { name: 'Round 2' })).toBeVisible()
  while (viewDuel(duelOf(second)).outcome === null) await answerWell(second)
  await expect(endingOf(second)).toContainText('You win!')
  await expect(endingOf(second)).toContainText(/\+\d+ coins.*\+\d bond/)

  const game = await restart(launch, second)
  await game.button(`Catch ${name}`).click()
  await expect(game.button(THROW)).toHaveAccessibleDescription('100% to catch it')
  await game.button(THROW).click()
  await game.button('Keep').click()
  await expect.poll(() => game.saved().game.guardiansCaught).toEqual(['fields'])
})

test('a lost duel is practised, made gentler and given up, all for nothing', async ({ launch }) => {
  const table = lostToGuardian()
  const game = await launch({ userData: userDataWith(table) })
  await game.button('Continue').click()
  await expect(endingOf(game)).toContainText('You lose this one.')
  await game.button('Make it gentler').click()
  await game.button('Try it gentler').click()
  await movesOf(game).first().waitFor()
  expect(game.saved().game.difficulty).toBe('gentle')
  await game.page.keyboard.press('Escape')
  await expect(game.button('Keep duelling')).toBeFocused()
  await game.page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click()
  await game.button('Walk').waitFor()
  const { coins, losses } = table.game
  expect(game.saved().game).toMatchObject({ coins, losses })
  await game.close()

  const again = await launch({ userData: userDataWith(table) })
  await again.button('Continue').click()
  await again.button('Where did it turn?').click()
  await again.button('Try from here').click()
  await expect(again.page.getByRole('img', { name: 'Practice' })).toBeVisible()
  expect(again.saved().game.activity.practice).toBe(true)
})

for (const { name, settings, language, size, check } of WALKS) {
  const options = { settings: { ...BRISK, ...settings }, language }

  test(`a tussle and a guardian’s duel hold ${name}`, async ({ launch }) => {
    const party = [{ name: 'Onix', nickname: LONG_NAME }, 'Pidgey']
    const wild = await resume(launch, facingRare(party), options)
    await wild.resize(...size)
    await visitor(wild, check)('Change partner', wild.heading('Who should lead?'), 'Close')
    await visitor(wild, check)('Tussle', wild.button('Other choices'))
    await wild.close()

    const game = await launch({ ...options, userData: userDataWith(lostToGuardian()) })
    await game.resize(...size)
    const visit = visitor(game, check)
    await visit('Continue', game.button('Change team'))
    await visit('Change team', game.button('Suggest a team'))
    await visit('Back', game.button('Not now'))
  })
}
