import { amountField, EXPLORE, explore, startClassic, throwOnce } from './support/classic'
import { BRISK, test } from './support/fixtures'
import { LONG_NAME, WALKS, visitor } from './support/looks'

for (const { name, settings, language, size, check } of WALKS) {
  test(`the title, Classic and settings screens hold ${name}`, async ({ launch }) => {
    const game = await launch({ settings: { ...BRISK, ...settings }, language, seed: 3 })
    await game.resize(...size)
    const visit = visitor(game, check)

    await game.button('On-screen keyboard').click()
    await visit('Start', game.text(/can’t be blank/))
    await visit('About', game.heading('About'), 'Close')
    await visit('How to play', game.heading('How to play'), 'Close')
    await visit('Settings', game.heading('Settings'))
    await game.page.getByRole('radio', { name: 'Controls' }).check()
    await check(game)
    await game.button('Close').click()

    await startClassic(game, LONG_NAME)
    await visit(EXPLORE, game.button('Go to the shop'))
    await visit('Enter the shop', amountField(game), 'Buy')
    await visit('Buy', game.text(/already holds/), 'Back')
    await explore(game)
    await check(game)
    while (await throwOnce(game));
    await check(game)

    await visit('Trainer stats', game.button('Copy as text'), 'Back')
    await visit('Monster index', game.button('Bulbasaur'), 'Back')
    await visit('Release monsters', game.button('Release Mankey'))
    await visit('Release Mankey', game.button('Keep'), 'Keep')
    await game.button('Back').click()
    await visit('Switch trainer', game.button('Continue'))
    await visit(`Rename ${LONG_NAME}`, game.button('Rename'), 'Cancel')
    await visit(`Delete ${LONG_NAME}`, game.button('Delete'))
  })
}
