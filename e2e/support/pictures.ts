import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { photoOf } from '../../src/shared/pictures/testing/photos'

/** What a phone writes into a photo, and no stored picture may hold. */
export const PRIVATE_NOTE = 'Taken at 12 Orchard Lane'

/** An EXIF segment that describes the photo, and says to turn it a quarter to the right. */
function exif() {
  const note = Buffer.from(`${PRIVATE_NOTE}\0`)
  const length = note.length.toString(16).padStart(8, '0')
  const tiff = `4d4d002a00000008 0002 010e0002${length}00000026 011200030000000100060000 00000000`
  const body = Buffer.concat([
    Buffer.from('Exif\0\0'),
    Buffer.from(tiff.replaceAll(' ', ''), 'hex'),
    note,
  ])
  return Buffer.concat([Buffer.from([0xff, 0xe1, 0, body.length + 2]), body])
}

/** A scene as a phone stores it: a JPEG on its side. A scale of 4 gives 12.6 megapixels. */
export async function phonePhoto(game, scene, scale = 2) {
  const { width, height, data } = photoOf(scene)
  const encoded = await game.page.evaluate(
    async ({ width, height, base64, scale }) => {
      const pixels = new Uint8ClampedArray(Uint8Array.fromBase64(base64).buffer)
      const upright = await createImageBitmap(new ImageData(pixels, width, height))
      const canvas = new OffscreenCanvas(height * scale, width * scale)
      const pen = canvas.getContext('2d')
      pen.setTransform(0, -scale, scale, 0, 0, canvas.height)
      pen.drawImage(upright, 0, 0)
      const blob = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.97 })
      return new Uint8Array(await blob.arrayBuffer()).toBase64()
    },
    { width, height, base64: Buffer.from(data).toString('base64'), scale },
  )
  const jpeg = Buffer.from(encoded, 'base64')
  return Buffer.concat([jpeg.subarray(0, 2), exif(), jpeg.subarray(2)])
}

/** A wide PNG or WebP with a clear background: a half-clear red bar with a hole in it. */
export async function clearPicture(game, type = 'image/png') {
  const encoded = await game.page.evaluate(async (type) => {
    const canvas = new OffscreenCanvas(400, 400)
    const pen = canvas.getContext('2d')
    pen.fillStyle = '#ff000080'
    pen.fillRect(50, 100, 300, 150)
    pen.clearRect(160, 140, 80, 70)
    return new Uint8Array(await (await canvas.convertToBlob({ type })).arrayBuffer()).toBase64()
  }, type)
  return Buffer.from(encoded, 'base64')
}

/** Gives their paths. */
export const writeFiles = (game, files) =>
  Object.entries(files).map(([name, content]) => {
    writeFileSync(path.join(game.userData, name), content)
    return path.join(game.userData, name)
  })

export async function dropOn(game, target, files) {
  const { x, y, width, height } = await target.boundingBox()
  const session = await game.page.context().newCDPSession(game.page)
  const drag = {
    x: x + width / 2,
    y: y + height / 2,
    data: { items: [], files, dragOperationsMask: 1 },
  }
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', { type, ...drag })
}

export async function chooseWith(game, button, files) {
  const choosing = game.page.waitForEvent('filechooser')
  await game.button(button).click()
  await (await choosing).setFiles(files)
}

/** A step of a tour, which drops a photo under each of these names. */
const dropping =
  (...names) =>
  async (game) => {
    const photo = await phonePhoto(game, {}, 1)
    const files = writeFiles(game, Object.fromEntries(names.map((name) => [name, photo])))
    await dropOn(game, game.page.getByRole('heading', { level: 1 }), files)
    await game.button(/^(Turn|Done)$/).waitFor()
  }

/** See `TOURS`. */
export const PICTURES_TOUR = {
  stops: [
    ['no picture', ['Rosters', 'Edit a copy of Grassy Fields', 'Own picture'], 'Choose a file'],
    ['a photo', [dropping('IMG_1.jpg')], 'How much to remove'],
    ['a report', ['Use this picture', dropping('ivysaur.jpg', 'IMG_2.jpg')], 'Matched'],
    ['a stray photo', ['Choose its monster'], 'Skip this one'],
  ],
}
