import { expect, test } from 'vitest'
import { cutOut, hasTransparency, trimmed } from './cut-out'
import { blankPixels } from './grid'
import { outlined } from './outline'
import { sheetOf } from './paper'
import { eraseRuling } from './ruling'
import { BELLY, BETWEEN_LEGS, MONSTER, photoOf, SCENES } from './testing/photos'

const pixelAt = ({ width, data }, x, y) => [...data.subarray((y * width + x) * 4).subarray(0, 4)]

function cleanSheetOf(photo) {
  const sheet = sheetOf(photo)
  eraseRuling(sheet)
  return sheet
}

test.each(Object.entries(SCENES))(
  'the monster alone is cut from %s',
  { timeout: 60_000 },
  (_, scene) => {
    const figure = cutOut(cleanSheetOf(photoOf(scene)), 0.5)
    expect(Math.abs(figure.width - MONSTER.width)).toBeLessThan(12)
    expect(Math.abs(figure.height - MONSTER.height)).toBeLessThan(12)
    const at = ([x, y]) => pixelAt(figure, x - MONSTER.left, y - MONSTER.top)
    expect(Math.min(...at(BELLY))).toBeGreaterThan(215)
    expect(at(BETWEEN_LEGS)[3]).toBe(0)
  },
)

test('the slider decides whether very faint pencil is a drawing', { timeout: 60_000 }, () => {
  const sheet = cleanSheetOf(photoOf({ pen: '#e4e4e4', penWidth: 3, crayon: '' }))
  expect(cutOut(sheet, 0.5)).toBeUndefined()
  expect(Math.abs(cutOut(sheet, 0.15).width - MONSTER.width)).toBeLessThan(12)
})

test('pencil is made bold enough to see', { timeout: 60_000 }, () => {
  const figure = cutOut(cleanSheetOf(photoOf(SCENES['pencil alone, with a shadow'])), 0.5)
  const [pupil] = pixelAt(figure, 440 - MONSTER.left - 2, 328 - MONSTER.top - 3)
  expect(pupil).toBeLessThan(100)
})

test('a sheet with only specks and a shadow has no drawing', { timeout: 60_000 }, () => {
  const photo = photoOf({ isBlank: true, specks: 8, shadow: 0.3 })
  expect(cutOut(cleanSheetOf(photo), 0.5)).toBeUndefined()
})

test.each([
  [1, 1, 255],
  [300, 1, 0],
  [2, 300, 128],
  [40, 40, 0],
])('a plain picture of %i by %i has no drawing', (width, height, grey) => {
  const photo = blankPixels({ width, height })
  photo.data.fill(grey)
  expect(cutOut(cleanSheetOf(photo), 0.5)).toBeUndefined()
})

function ghost() {
  const pixels = blankPixels({ width: 40, height: 40 })
  for (let y = 10; y < 30; y++)
    for (let x = 15; x < 25; x++) pixels.data.set([200, 0, 0, 128], (y * 40 + x) * 4)
  return pixels
}

test('a picture with its own transparency is only trimmed', () => {
  expect(hasTransparency(ghost())).toBe(true)
  expect(trimmed(ghost())).toMatchObject({ width: 10, height: 20 })
  expect(trimmed(blankPixels({ width: 4, height: 4 }))).toBeUndefined()
})

test('the outline goes round a figure, and what is see-through inside stays so', () => {
  const figure = outlined(ghost(), 5, [1, 2, 3])
  expect(pixelAt(figure, 12, 20)).toEqual([1, 2, 3, 255])
  expect(pixelAt(figure, 8, 20)[3]).toBe(0)
  expect(pixelAt(figure, 20, 20)).toEqual([200, 0, 0, 128])
})
