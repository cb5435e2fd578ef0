import { readFileSync } from 'node:fs'
import path from 'node:path'
import { startClassic } from './support/classic'
import { BRISK, expect, test } from './support/fixtures'
import { WALKS } from './support/looks'
import { field, importFile, openRosters } from './support/rosters'

const POND =
  'Name,Type,Strength,Rarity,Evolves into\nPip,Grass,250,1,Pipper\nPipper,Grass,400,2,\n' +
  Array.from({ length: 8 }, (_, at) => `Stone ${at},Rock,${300 + at},1,`).join('\n')
const DESCRIPTION = 'It <b>hums</b> to the cabbages.'
const MAGENTA = [0xea, 0x68, 0xb4]

const option = (game, name) => game.page.getByRole('radio', { name, exact: true }).first()

async function choose(game, ...names) {
  for (const name of names) await option(game, name).check()
}

async function editPond(game) {
  await openRosters(game)
  await importFile(game, 'Pond.csv', POND)
  await game.button('Save roster').click()
  await game.button('Edit Pond').click()
}

/** How many pictures on the screen have much of that paint in them. */
const paintedIn = (game, paint) =>
  game.page.locator('canvas.art').evaluateAll((canvases, paint) => {
    const hasPaint = (canvas) => {
      const pen = new OffscreenCanvas(48, 48).getContext('2d')
      pen.drawImage(canvas, 0, 0, 48, 48)
      const { data } = pen.getImageData(0, 0, 48, 48)
      let count = 0
      for (let at = 0; at < data.length; at += 4)
        if (paint.every((value, part) => Math.abs(data[at + part] - value) < 6)) count++
      return count > 30
    }
    return canvases.filter(hasPaint).length
  }, paint)

test('a monster is designed, described, printed and played', async ({ launch }) => {
  const game = await launch({ settings: BRISK })
  await editPond(game)
  await game.button('Design its look').click()
  await choose(game, 'Dumpling', 'Colours', 'Magenta', 'On top', 'Crown')
  await game.button('Surprise me').click()
  await game.page.keyboard.press('Escape')
  await game.button('Keep working').click()
  await game.inWindow((window) => window.close())
  await expect(game.heading('Leave without saving?')).toBeVisible()
  await game.button('Keep working').click()
  await game.button('Undo the last change').click()
  await expect(game.page.getByRole('img', { name: /^Body: Dumpling.*On top: Crown/ })).toBeVisible()
  await game.button('Keep it').click()
  // Its row, its relative's row and the bench.
  await expect.poll(() => paintedIn(game, MAGENTA)).toBe(3)
  await game.button('Undo').click()
  await expect.poll(() => paintedIn(game, MAGENTA)).toBe(0)
  await game.button('Redo').click()

  await game.button('Moves: Automatic').click()
  await choose(game, 'Quake', 'Thorns')
  await game.button('Done').click()
  await game.button('Description: None').click()
  await field(game, 'Description').fill('x'.repeat(201))
  await expect(game.text(/200 characters at most/)).toBeVisible()
  await field(game, 'Description').fill(` ${DESCRIPTION} `)
  await game.page.keyboard.press('Enter')
  await game.button('Save').click()

  const printTo = (filePath) =>
    game.app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
    }, filePath)
  await game.button('Print cards').click()
  await choose(game, 'US Letter')
  await printTo(path.join(game.userData, 'Pond.csv', 'cards.pdf'))
  await game.button('Save as PDF').click()
  await game.text(/The cards were not saved/).waitFor()
  await printTo(path.join(game.userData, 'cards.pdf'))
  await game.button('Save as PDF').click()
  await game.text('The cards are in cards.pdf.').waitFor()
  const pdf = readFileSync(path.join(game.userData, 'cards.pdf'), 'latin1')
  expect(pdf.match(/\/MediaBox \[.*?\]/g)).toEqual(Array(2).fill('/MediaBox [0 0 612 792]'))

  await game.button('Back').click()
  await expect.poll(() => paintedIn(game, MAGENTA)).toBe(2)
  await game.button('Play with Pond').click()
  await startClassic(game)
  await game.button(/index/i).click()
  await expect(game.text(DESCRIPTION)).toBeVisible()
  await expect.poll(() => paintedIn(game, MAGENTA)).toBe(3)
  const { value: started } = await game.page.evaluate(() => window.bridge.startUp())
  expect(started.session.roster[0]).toMatchObject({ signature: 'quake', trick: 'thorns' })
})

for (const { name, settings, language, size, check } of WALKS) {
  test(`the designer and the cards hold ${name}`, async ({ launch }) => {
    const game = await launch({ settings: { ...BRISK, ...settings }, language })
    game.typed.push('Pond', 'Pipper', 'Pip', 'Stone')
    await game.resize(...size)
    await editPond(game)
    for (const button of ['Design its look', /^Moves: /, /^Description: /, 'Print cards']) {
      await game.button(button).click()
      await game.page.getByRole('dialog').waitFor()
      await check(game)
      await game.page.keyboard.press('Escape')
    }
  })
}
