import { expect, test } from 'vitest'
import { DEFAULT_LOOK, FEATURES, LOOK_KIT, lookOfName, seededLook } from './look'
import { lookSchema } from './look-schema'

const SEEDED = Array.from({ length: 400 }, (_, seed) => seededLook(String(seed)))

test('seeded looks can be stored, and between them use every option', () => {
  for (const look of SEEDED) expect(lookSchema.parse(look)).toEqual(look)
  for (const feature of FEATURES) {
    expect(new Set(SEEDED.map((look) => look[feature]))).toEqual(new Set(LOOK_KIT[feature]))
  }
})

test('a seed always gives the same look', () => {
  expect(seededLook('7')).toEqual(SEEDED[7])
})

test.each(FEATURES)('a look with an unknown or missing %s is refused', (feature) => {
  for (const option of ['tartan', undefined]) {
    expect(lookSchema.safeParse({ ...DEFAULT_LOOK, [feature]: option }).success).toBe(false)
  }
})

// These are what format 1's drawing code gave for each name.
test.each([
  ['Wren', 'ivory gold bunches yellow red violet'],
  ['Sorrel', 'chestnut gold curls cream violet red'],
  ['Kofi', 'amber ginger curls yellow red orange'],
  ['Mei', 'peach ginger curls sky green violet'],
])('%s still looks as in format 1', (name, expected) => {
  const { skin, hairColour, hair, shirt, dungarees, scarf } = lookOfName(name)
  expect([skin, hairColour, hair, shirt, dungarees, scarf].join(' ')).toBe(expected)
})
