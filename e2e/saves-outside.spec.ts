import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import {
  chooseFile,
  goToTitle,
  leaveLaterCopy,
  toast,
  trainerFolders,
  valueOf,
} from './saves/support'
import { amountField, buyCapsules, startClassic } from './support/classic'
import { BRISK, expect, test } from './support/fixtures'

test.use({ launchDefaults: { settings: BRISK } })

/** Ray has 4 capsules, and a conflicted copy has 9. */
async function meetLaterSave(game) {
  await startClassic(game)
  await buyCapsules(game, 4)
  leaveLaterCopy(game.userData, { capsules: 9 })
  await game.button('Switch trainer').click()
  await game.heading('A later save of Ray was found').waitFor()
}

test('a later save is shown beside the present one, waits, and is chosen by keyboard', async ({
  game,
}) => {
  await meetLaterSave(game)
  const side = (name) => game.page.getByRole('group', { name })
  await expect(side('In use now')).toContainText('4 capsules')
  await expect(side('Found')).toContainText('9 capsules')
  await expect(game.button('Not now')).toBeFocused()
  await game.page.keyboard.press('Escape')
  await game.button('Compare the saves of Ray').press('Enter')
  await game.button('Switch to this one').press('Enter')
  await expect(toast(game)).toContainText('Ray goes on from the save that was found')
  await expect(game.button('Continue')).toBeFocused()

  await game.button('Backups of Ray').click()
  await expect(game.text('The save that you didn’t choose')).toBeVisible()
  await game.button('Close').click()
  await game.button('Continue').click()
  await expect(game.text('Capsules: 9')).toBeVisible()
})

test('both saves are kept, and the question does not come again', async ({ game, launch }) => {
  await meetLaterSave(game)
  await game.button('Keep both').dblclick()
  await expect(game.button(/^Play as .*Ray/)).toHaveCount(2)
  await game.close()

  const again = await launch({ userData: game.userData })
  await expect(again.button(/^Play as .*Ray/)).toHaveCount(2)
  await expect(again.page.getByRole('main')).not.toContainText('was found')
})

test('a trainer whose folder is removed in play is whole after a kill', async ({
  game,
  launch,
}) => {
  await startClassic(game)
  rmSync(trainerFolders(game.userData)[0], { recursive: true })
  await buyCapsules(game, 6)
  await game.kill()

  const again = await launch({ userData: game.userData })
  await again.button('Continue').click()
  await expect(again.text('Capsules: 6')).toBeVisible()
})

test('a later save that arrives in play stops the next action, and is loaded from the title', async ({
  game,
}) => {
  await startClassic(game)
  await game.button('Enter the shop').click()
  await amountField(game).fill('2')
  leaveLaterCopy(game.userData, { capsules: 9 })
  const at = (name) => path.join(trainerFolders(game.userData)[0], name)
  const later = readFileSync(at('state-a (conflicted copy).json'))
  for (const twin of 'ab') writeFileSync(at(`state-${twin}.json`), later)
  await game.button('Buy').click()
  await expect(game.text(/^A later save of this trainer has arrived/).first()).toBeVisible()

  await game.page.keyboard.press('Escape')
  await goToTitle(game)
  await game.button('Continue').click()
  await expect(game.text('Capsules: 9')).toBeVisible()
})

test('a failed import leads with its cause, and shows no path', async ({ game }) => {
  await chooseFile(game, path.join(game.userData, 'gone.grassy'))
  await game.button('Import a trainer').click()
  await expect(toast(game)).toContainText(/^\W*The file or its folder is not there\.[^/\\]*$/)
})

test('a damaged roster is named on the shelf, and its notice can be cleared', async ({
  game,
  launch,
}) => {
  const monsters = [{ name: 'Pip', type: 'Bug', strength: 40, rarity: 1 }]
  const id = await valueOf(game, 'saveRoster', { name: 'Garden', monsters })
  await game.close()
  for (const twin of 'ab') {
    const file = path.join(game.userData, 'rosters', id, `roster-${twin}.json`)
    writeFileSync(file, readFileSync(file, 'utf8').slice(0, -40))
  }

  const again = await launch({ userData: game.userData })
  await again.button('Rosters').click()
  await expect(again.page.getByRole('main')).toContainText(/Garden\W+is damaged/)
  await again.button('Got it').click()
  await expect(again.page.getByRole('main')).not.toContainText('Garden')
})
