import { describe, expect, it } from 'vitest'
import { padReader } from './pad-reader'

const reading = (mapping, axes, pressed = []) => ({
  mapping,
  axes,
  buttons: Array.from({ length: 16 }, (_, index) => ({ pressed: pressed.includes(index) })),
})

/** The commands of each reading, a quarter of a second apart. The first is the device's first. */
function commandsOf(...readings) {
  const read = padReader(readings[0])
  return readings.map((each, index) => read(each, index * 250).join())
}
const tilting = (mapping, ...ys) => commandsOf(...ys.map((y) => reading(mapping, [0, y])))

it('takes the push that wakes a standard pad as a push', () => {
  expect(tilting('standard', -1, 0, 1)).toEqual(['up', '', 'down'])
  expect(commandsOf(reading('standard', [0, 0], [0]))).toEqual(['confirm'])
})

describe('a device without the standard mapping', () => {
  it('steers with a centred stick', () => {
    expect(tilting('', 0, -1, 0.3, 1)).toEqual(['', 'up', '', 'down'])
  })

  it('is still where its stick rests, and steers away from there', () => {
    expect(tilting('', 0.7, 0.72, 0, -1, 0.7)).toEqual(['', '', '', 'up', ''])
  })

  it('never steers with a pedal or a throttle', () => {
    expect(tilting('', -1, -1, 0, 1, 1, 0, -1).join('')).toBe('')
  })

  it('steers both ways once the push that woke it is let go', () => {
    expect(tilting('', -1, 0, 0, 0, -1, 1)).toEqual(['', '', '', '', 'up', 'down'])
  })

  it('ignores a switch that is on from the start, until it has been off', () => {
    const switched = [[13], [13, 0], [], [13]].map((pressed) => reading('', [], pressed))
    expect(commandsOf(...switched)).toEqual(['', 'confirm', '', 'down'])
  })
})
