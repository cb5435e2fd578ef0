import { readFileSync } from 'node:fs'
import { expectAccessible } from './support/accessibility'
import { startClassic } from './support/classic'
import { expect, test } from './support/fixtures'
import { exportRoster, field, importFile, openRosters } from './support/rosters'

const sample = (name) => readFileSync(`src/shared/roster-files/testing/workbooks/${name}`)
const copy = (game, text) =>
  game.app.evaluate(({ clipboard }, text) => clipboard.writeText(text), text)

test('a workbook is imported by sheet and exported again, and cells are pasted', async ({
  game,
}) => {
  await openRosters(game)
  await importFile(game, 'locked.ods', sample('locked.ods'))
  await expect(game.text(/has a password/).first()).toBeVisible()

  await importFile(game, 'Class.ods', sample('class.ods'))
  await expect(game.heading('6 monsters')).toBeVisible()
  await game.button('Sheet: Class 4 & 5').click()
  await expectAccessible(game)
  await game.button('Slips').click()
  await expect(game.text(/Line 5 \(.+\): A date stands/)).toBeVisible()
  await game.button('Go on without 5 rows').click()

  const exported = await exportRoster(game, 'Class', 'xlsx')
  await importFile(game, 'Twin.xlsx', readFileSync(exported))
  await expect(game.heading('2 monsters')).toBeVisible()
  await game.button('Back').click()

  await game.button('Get a template').click()
  await expect(game.text('Exported to My monsters.xlsx.')).toBeVisible()

  await copy(game, 'hello')
  await game.button('Paste cells').click()
  await expect(game.text(/no cells to paste/).first()).toBeVisible()
  await copy(
    game,
    Array.from({ length: 60 }, (_, at) => `Pip ${at}\tKind ${at + 10}\t40\t1`).join('\r\n'),
  )
  await game.page.keyboard.press('ControlOrMeta+V')
  await expect(game.heading('60 monsters')).toBeVisible()
  await expect(field(game, 'Roster name')).toHaveValue('Pasted monsters')
  await game.button('Save roster').click()

  await game.button('Play with Pasted monsters').click()
  await startClassic(game)
  await game.button('Monster index').click()
  await game.button('More types (page 1 of 2)').click()
  await game.page.getByRole('radio', { name: 'Kind 69' }).check()
  await expect(game.heading('Kind 69')).toBeVisible()
})
