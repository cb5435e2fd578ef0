import { expect, test } from 'vitest'
import { placeWindow } from './placement'

const main = { x: 0, y: 0, width: 1920, height: 1040 }
const side = { x: 1920, y: 0, width: 1600, height: 900 }
const at = (x, y, width = 1000, height = 700) => ({
  bounds: { x, y, width, height },
  maximised: true,
  fullScreen: false,
})

test('the window opens where it was', () => {
  expect(placeWindow(at(2000, 50), main, [main, side])).toEqual(at(2000, 50))
})

test('it comes to the main monitor when its own is gone', () => {
  expect(placeWindow(at(2000, 50), main, [main])).toEqual(at(460, 170))
})

test('it is pulled in from an edge, and shrunk to a smaller monitor', () => {
  expect(placeWindow(at(1900, -300), main, [main])).toEqual(at(920, 0))
  expect(placeWindow(at(0, 0, 3840, 2160), main, [main]).bounds).toEqual(main)
})

test.each([undefined, null, { bounds: 'x' }])('it is centred when the record is %j', (stored) => {
  expect(placeWindow(stored, main, [main]).bounds).toMatchObject({ x: 320, width: 1280 })
})
