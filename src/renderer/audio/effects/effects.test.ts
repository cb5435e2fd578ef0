import { expect, test } from 'vitest'
import { effectIn, EFFECTS } from './effects'

test('no two effects are the same', () => {
  const effects = Object.values(EFFECTS).map((tones) => JSON.stringify(tones()))
  expect(new Set(effects).size).toBe(effects.length)
})

test.each([
  ['C', 784],
  ['D', 880],
  ['A', 659],
])('in %s, the cursor ticks on the fifth of the key, at %d Hz', (key, hertz) => {
  expect(effectIn(key, 'move')[0].hertz[0]).toBeCloseTo(hertz, 0)
})
