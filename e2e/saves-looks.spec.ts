import path from 'node:path'
import { chooseFile, leaveLaterCopy, valueOf } from './saves/support'
import { BRISK, test } from './support/fixtures'
import { LONG_NAME, LOOKS, visitor } from './support/looks'

for (const { name, settings, language, size, check } of LOOKS) {
  test(`the dialogs about saves hold ${name}`, async ({ launch }) => {
    const game = await launch({ settings: { ...BRISK, ...settings }, language })
    await valueOf(game, 'createTrainer', { name: LONG_NAME, rules: 'classic' })
    const [{ id }] = (await valueOf(game, 'closeTrainer')).trainers
    await chooseFile(game, path.join(game.userData, 'trainer.grassy'))
    await valueOf(game, 'exportTrainer', { id })
    await game.page.reload()
    await game.resize(...size)

    const visit = visitor(game, check)
    await visit(`Backups of ${LONG_NAME}`, game.button('Export to a file'))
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
}
