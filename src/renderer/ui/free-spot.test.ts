import { expect, test } from 'vitest'
import { freeSpot } from './free-spot'

const ROOM = { x: 0, y: 0, width: 1000, height: 600 }
const toast = { x: 400, y: 3, width: 200, height: 100 }
const strip = (y, height, weight) => ({ box: { x: 0, y, width: 1000, height }, weight })

test('a box that covers nothing stays where it is', () => {
  expect(freeSpot(toast, ROOM, [strip(300, 50, 100)])).toEqual(toast)
})

test('it moves no further than it must', () => {
  expect(freeSpot(toast, ROOM, [strip(0, 70, 100)])).toMatchObject({ x: 400, y: 75 })
})

test('where nothing is free, it covers what matters least', () => {
  expect(freeSpot(toast, ROOM, [strip(0, 500, 100), strip(500, 100, 1)]).y).toBe(500)
})

test('it comes back into a room that has shrunk', () => {
  expect(freeSpot(toast, { ...ROOM, width: 300 }, [])).toMatchObject({ x: 100, y: 0 })
})
