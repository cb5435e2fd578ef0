import path from 'node:path'
import { chooseFile, leaveLaterCopy, valueOf } from './saves/support'
import { BRISK, test } from './support/fixtures'
import { LONG_NAME, WALKS, visitor } from './support/looks'

for (const { name, settings, language, size, check } of WALKS) {
  test(`the dialogs about saves hold ${name}`, async ({ launch }) => {
    const game = await launch({ settings: { ...BRISK, ...settings }, language })
    await valueOf(game, 'createTrainer', { name: LONG_NAME, rules: 'classic' })
    const [{ id }] = (await valueOf(game, 'closeTrainer')).trainers
    await chooseFile(game, path.join(game.userData, 'trainer.grassy'))
    await valueOf(game, 'exportTrainer', { id })
    await game.page.reload()
    await game.resize(...size)

    const visit = visitor(game, check)
    await visit(`Backups of ${LONG_NAME}`, game.heading('Backups of'))
    await visit(/^Restore ./, game.heading('Go back to'), 'Cancel')
    await game.button('Close').click()
    await visit('Import a trainer', game.button('Keep both'), 'Replace')
    await visit('Recently deleted', game.button(`Bring back ${LONG_NAME}`), 'Close')

    leaveLaterCopy(game.userData, { capsules: 9 })
    await game.page.reload()
    await game.button('Keep both').waitFor()
    await check(game)
    await visit('Not now', game.button(`Compare the saves of ${LONG_NAME}`))
  })

  test(`trainers of one name hold ${name}`, async ({ launch }) => {
    const game = await launch({ settings: { ...BRISK, ...settings }, language })
    for (const rules of ['classic', 'classic', 'adventure']) {
      await valueOf(game, 'createTrainer', { name: LONG_NAME, rules })
      await valueOf(game, 'closeTrainer')
    }
    await game.page.reload()
    await game.resize(...size)
    await game.button('Continue').waitFor()
    await check(game)

    const visit = visitor(game, check)
    await visit('Export a trainer', game.heading('Who do you want'), 'Cancel')
    await visit(/^Delete .*Adventure/, game.button('Delete'), 'Cancel')
    await visit(/^Rename .*Adventure/, game.text(/Another trainer/), 'Cancel')
  })
}
