import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { SCENES } from '../src/shared/pictures/testing/photos'
import { expectAccessible } from './support/accessibility'
import { BRISK, expect, test } from './support/fixtures'
import {
  chooseWith,
  clearPicture,
  dropOn,
  phonePhoto,
  PRIVATE_NOTE,
  writeFiles,
} from './support/pictures'
import { dropFile, importFile, openRosters } from './support/rosters'

const POND =
  'Name,Type,Strength,Rarity\nZoé,Water,300,1\nMr. Pip,Bug,420,3\nGlim,Ghost,350,2\nMoss,Grass,320,2'
const HEIC = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic')

const row = (game, name) => game.button(new RegExp(`^${name} `))

const storedIn = ({ userData }, folder = 'pictures') =>
  readdirSync(path.join(userData, folder))
    .filter((name) => name.endsWith('.webp'))
    .map((name) => path.join(userData, folder, name))

/** The colour at a place on a painted picture, given as shares of its width and height. */
const colourAt = (picture, x, y) =>
  picture.evaluate(
    (canvas, [x, y]) => {
      const pen = new OffscreenCanvas(1, 1).getContext('2d')
      pen.drawImage(canvas, -Math.round(x * canvas.width), -Math.round(y * canvas.height))
      const [red, green, blue, alpha] = pen.getImageData(0, 0, 1, 1).data
      if (alpha < 200) return alpha < 20 ? 'clear' : 'see-through'
      return Math.min(red, green, blue) > 215 ? 'white' : 'coloured'
    },
    [x, y],
  )

const expectColour = (picture, [x, y], colour) =>
  expect.poll(() => colourAt(picture, x, y)).toBe(colour)

const BELLY = [0.49, 0.63]
const BETWEEN_LEGS = [0.49, 0.87]

test('photos become monsters, travel in one file, and are lost one at a time', async ({
  game,
  launch,
}) => {
  test.slow()
  await openRosters(game)
  await importFile(game, 'Pond.csv', POND)
  await game.button('Save roster').click()
  await game.button('Edit Pond').click()
  const photo = await phonePhoto(game, SCENES['a table all round'])
  expect(photo.includes(PRIVATE_NOTE)).toBe(true)

  await dropOn(game, row(game, 'Moss'), writeFiles(game, { 'IMG_1.jpg': photo }))
  const preview = game.page.getByRole('img', { name: 'How Moss will look' })
  await expect(game.button('Turn')).toBeVisible()
  await expectColour(preview, BELLY, 'white')
  await expectColour(preview, BETWEEN_LEGS, 'clear')
  await expectAccessible(game)
  await game.button('Turn').click()
  await expectColour(preview, [0.37, 0.49], 'white')
  await expectColour(preview, BELLY, 'coloured')
  await chooseWith(game, 'Choose another', writeFiles(game, { 'IMG_2.heic': HEIC }))
  await expect(game.text(/That is a HEIC photo.*Export it as a JPEG/)).toBeVisible()
  await chooseWith(
    game,
    'Choose another',
    writeFiles(game, { 'clear.png': await clearPicture(game) }),
  )
  await expect(game.text(/has a clear background of its own/)).toBeVisible()
  await expectColour(preview, [0.2, 0.7], 'see-through')
  await game.button('Use this picture').click()

  const many = {
    'zoe.JPG': photo,
    'mr_pip.webp': await clearPicture(game, 'image/webp'),
    'Glim.jpg': photo.subarray(0, 100),
    'Nobody.jpg': photo,
  }
  await chooseWith(game, 'Add many pictures', writeFiles(game, many))
  await expect(game.text('2 monsters have new pictures.')).toBeVisible()
  const entry = (file) => game.page.getByRole('listitem').filter({ hasText: file })
  await expect(entry('Nobody.jpg')).toContainText('No monster has this name.')
  await expect(entry('Glim.jpg')).toContainText('damaged or incomplete')
  await expectAccessible(game)
  await game.button('Choose its monster').click()
  await expect(game.text('Nobody.jpg (1 of 1)')).toBeVisible()
  await expectAccessible(game)
  await game.page.getByRole('dialog').getByRole('button', { name: /^Glim/ }).click()
  await expect(entry('Nobody.jpg')).toContainText('Glim')
  await expect(game.button('Done')).toBeFocused()
  await game.button('Done').click()
  await game.button('Undo').click()
  await game.button('Save').click()
  await game.text('Roster saved.').first().waitFor()
  for (const stored of storedIn(game).map((file) => readFileSync(file))) {
    expect(stored.length).toBeLessThan(60_000)
    expect(stored.toString('latin1')).not.toMatch(/Orchard|Exif|EXIF|ICCP|XMP /)
  }

  await game.button('Back').click()
  const file = path.join(game.userData, 'Pond.grassyroster')
  await game.app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath })
  }, file)
  await game.button('Export Pond').click()
  await game.button(/^For another player/).click()
  await game.text('Exported to Pond.grassyroster.').waitFor()
  await game.close()

  const friend = await launch({ settings: BRISK })
  await openRosters(friend)
  await dropFile(friend, 'renamed.zip', readFileSync(file))
  await friend.button('Edit Pond').click()
  const zoe = row(friend, 'Zoé').locator('canvas')
  await expectColour(zoe, BELLY, 'white')
  await friend.button('Back').click()

  const [largest] = storedIn(friend).sort((a, b) => readFileSync(b).length - readFileSync(a).length)
  for (const folder of ['pictures', 'pictures/backups'])
    writeFileSync(path.join(friend.userData, folder, path.basename(largest)), 'Damaged')
  await friend.button('Edit Pond').click()
  const notice = friend.text(/The picture of Zoé is missing or damaged/)
  await expect(notice).toBeVisible()
  await expectColour(row(friend, 'Moss').locator('canvas'), [0.2, 0.7], 'see-through')
  await friend.button('Picture lost').click()
  await chooseWith(friend, 'Choose a file', writeFiles(friend, { 'again.jpg': photo }))
  await friend.button('Turn').waitFor()
  await friend.button('Use this picture').click()
  await expect(notice).toBeHidden()
  await expectColour(zoe, BELLY, 'white')
})
