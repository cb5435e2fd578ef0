import { readFileSync } from 'node:fs'
import path from 'node:path'
import { chooseFile, toast, valueOf } from './saves/support'
import { expect, test } from './support/fixtures'
import { field, importFile, openRosters } from './support/rosters'

const POND = 'Name,Type,Strength\nZoé,Water,300\nPip,Bug,420\n'

async function addTrainers(game, ...trainers) {
  for (const [name, rules] of trainers) {
    await valueOf(game, 'createTrainer', { name, rules })
    await valueOf(game, 'closeTrainer')
  }
  await game.page.reload()
}

test('the chosen one of two namesakes is exported, and no file is replaced unasked', async ({
  game,
}) => {
  await addTrainers(game, ['Ray', 'classic'], ['Ray', 'adventure'])
  const file = path.join(game.userData, 'ray.grassy')
  const exportRay = async (rules) => {
    await game.button('Export a trainer').click()
    await game.button(new RegExp(`^Export .*${rules}`)).click()
  }
  const exportedRules = () => JSON.parse(readFileSync(file, 'utf8')).state.game.rules

  await chooseFile(game, path.join(game.userData, 'ray'))
  await exportRay('Classic')
  await expect(toast(game)).toContainText('ray.grassy')
  expect(exportedRules()).toBe('classic')

  await game.app.evaluate(({ dialog }) => {
    dialog.showMessageBox = async (_window, { cancelId }) => {
      dialog.showSaveDialog = async () => ({ canceled: true, filePath: '' })
      return { response: cancelId }
    }
  })
  await exportRay('Adventure')
  await expect(toast(game)).toContainText('Nothing was exported')
  expect(exportedRules()).toBe('classic')
})

test('a name in use is warned of, and deleting says which namesake goes', async ({ game }) => {
  await addTrainers(game, ['Ray', 'classic'], ['Kim', 'adventure'])
  await game.button('New trainer').click()
  await field(game, 'Trainer name').fill(' ray')
  await expect(field(game, 'Trainer name')).toHaveAccessibleDescription(/Another trainer/)
  await game.button('Cancel').click()

  await game.button('Rename Kim').click()
  await expect(field(game, 'Trainer name')).toHaveAccessibleDescription('')
  await field(game, 'Trainer name').fill('Ray')
  await expect(field(game, 'Trainer name')).toHaveAccessibleDescription(/Another trainer/)
  await game.button('Rename').click()

  await game.button(/^Delete .*Classic.*\d:\d\d.*with no monsters/).click()
  await expect(game.page.getByRole('dialog')).toContainText(/Classic.*Played .*\d:\d\d/)
  await expect(game.page.getByRole('dialog')).toHaveAccessibleDescription(/Classic/)
  await game.button('Delete').click()
  await expect(game.button('Play as Ray')).toHaveAccessibleDescription(/Adventure/)
})

test('a trainer who arrives while the form is open is shown', async ({ game }) => {
  await addTrainers(game, ['Old', 'classic'], ...[...'ABCDEF'].map((name) => [name, 'classic']))
  const { id } = (await valueOf(game, 'listTrainers')).trainers.at(-1)
  await chooseFile(game, path.join(game.userData, 'old.grassy'))
  await valueOf(game, 'exportTrainer', { id })

  for (const presses of [['Import a trainer'], ['Recently deleted', /^Bring back /]]) {
    await game.button('Delete Old').click()
    await game.button('Delete').click()
    await game.button('New trainer').click()
    for (const button of presses) await game.button(button).first().click()
    await expect(game.button('Play as Old')).toBeFocused()
    await expect(game.button('Play as Old')).toBeInViewport()
  }
})

test('rosters of one name are told apart, exported, deleted and brought back', async ({ game }) => {
  await openRosters(game)
  await importFile(game, 'Pond.csv', POND)
  await expect(field(game, 'Roster name')).toHaveAccessibleDescription('')
  await game.button('Save roster').click()
  await importFile(game, 'Pond.csv', `${POND}Brie,Ice,90\n`)
  await expect(field(game, 'Roster name')).toHaveAccessibleDescription(/Another roster/)
  await game.button('Save roster').click()

  await chooseFile(game)
  await game.button(/^Export .*Pond.*3 monsters/).click()
  await game.button('Plain table (.csv)').click()
  await expect(toast(game)).toContainText('Nothing was exported')
  await chooseFile(game, path.join(game.userData, 'three'))
  await game.button(/^Export .*Pond.*3 monsters/).click()
  await game.button('Plain table (.csv)').click()
  await expect(toast(game)).toContainText('three.csv')
  expect(readFileSync(path.join(game.userData, 'three.csv'), 'utf8')).toContain('Brie')

  await game.button(/^Delete .*Pond.*3 monsters/).click()
  await expect(game.page.getByRole('dialog')).toContainText(/3 monsters.*Saved .*\d:\d\d/)
  await game.button('Delete').click()
  await game.button('Play with Pond').waitFor()
  await game.button('Recently deleted').click()
  await game.button('Bring back Pond').click()

  await game.button(/^Play with .*Pond.*3 monsters/).click()
  await expect(game.button('Monsters: Pond')).toHaveAccessibleDescription(/3 monsters/)
  await game.button('Monsters: Pond').click()
  await game.button(/^Pond.*2 monsters.*Saved/).click()
  await expect(game.button('Monsters: Pond')).toHaveAccessibleDescription(/2 monsters/)
})
