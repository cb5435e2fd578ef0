import { unbegun } from '@game/adventure/testing/games'
import { lateGame, resume, userDataWith } from './support/adventure'
import { atTheFork } from './support/adventure-home'
import { BRISK, test } from './support/fixtures'
import { LONG_NAME, WALKS, visitor } from './support/looks'

for (const { name, settings, language, size, check } of WALKS) {
  const options = { settings: { ...BRISK, ...settings }, language }

  test(`the choice of a starter holds ${name}`, async ({ launch }) => {
    const game = await launch({ ...options, userData: userDataWith(unbegun()) })
    await game.resize(...size)
    const visit = visitor(game, check)
    await visit('Continue', game.button('Skip'))
    await visit('Skip', game.button('Choose Squirtle'))
    await visit('Choose Squirtle', game.button('Set off'))
  })

  test(`the Adventure screens hold ${name}`, async ({ launch }) => {
    const game = await resume(launch, lateGame(LONG_NAME), { ...options, name: LONG_NAME })
    await game.resize(...size)
    const visit = visitor(game, check)
    const turnTo = async (page) => {
      await game.page.getByRole('radio', { name: page }).check()
      await check(game)
    }

    await visit('Travel', game.heading('Where to?'))
    await visit('Daily expedition', game.button('Set out'), 'Back')
    await visit('Index', game.heading('All'), 'Back')
    await visit('Board', game.heading('Index milestones'))
    await turnTo('Achievements')
    await game.button('Back').click()
    await visit('Ranch', game.button('Release many'))
    await visit('Sort and filter', game.heading('Sort and filter'), 'Close')
    await visit(/^WWW/, game.button('Nickname'))
    await visit(/^Pet /, game.button('Nickname'), 'Close')
    await game.button('Back').click()
    await visit('Shop', game.heading('Berry'))
    await turnTo('Tutor')
    await visit(/^Lessons for WWW/, game.text('Known'), 'Cancel')
    for (const shelf of ['Gear', 'Lures', 'Outfits', 'Ranch']) await turnTo(shelf)
    await game.button('Back').click()

    await visit('Nearby', game.button(/Legend/))
    await visit(/Legend/, game.button('Choose your team'))
  })

  test(`a secret and the ways on hold ${name}`, async ({ launch }) => {
    const game = await resume(launch, atTheFork(LONG_NAME), options)
    await game.resize(...size)
    const visit = visitor(game, check)
    await game.button('Nearby').click()
    await visit(/^The hollow oak/, game.button('Knock'))
    await visit('Knock', game.text(/A gleaming visitor/), 'Close')
    await visit('Settings', game.text('Fierce'), 'Close')
    await visit('Choose a way', game.heading('Which way next?'))
    await visit(/^Set out for/, game.text(/^High tide/))
  })
}
