import { MONSTER_TYPES } from '@game/roster/monster'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { cryOf } from './cry'
import { endOf } from './synth/tone'
import { BUILT_IN_CRIERS } from './testing/criers'

const pitchOf = (monster) => cryOf(monster)[0].hertz[0]

test('the built-in monsters differ by a semitone, 20 ms or a voice, never by a rounding', () => {
  const heard = BUILT_IN_CRIERS.map((monster) =>
    cryOf(monster)
      .map(({ wave, hertz, at }) => [
        wave,
        hertz.map((each) => Math.round(12 * Math.log2(each))),
        Math.round(at / 0.02),
      ])
      .join(),
  )
  expect(new Set(heard).size).toBe(151)
})

test('a cry is the same from one release to the next', () => {
  const cry = cryOf({ name: 'Geodude', type: 'Rock', strength: 300 })
  expect(cry.map(({ wave, hertz, at }) => `${at.toFixed(2)} ${wave} ${hertz.map(Math.round)}`))
    .toMatchInlineSnapshot(`
    [
      "0.00 hollow 349,466,370",
      "0.00 noise 700",
      "0.14 hollow 493,440,349",
      "0.14 noise 700",
      "0.26 hollow 247,349,349",
      "0.26 noise 700",
    ]
  `)
})

test('each type has its own voice', () => {
  const voices = MONSTER_TYPES.map((type) =>
    JSON.stringify(
      cryOf({ name: 'Pip', type, strength: 400 }).map(({ wave, vibrato }) => [wave, vibrato]),
    ),
  )
  expect(new Set(voices).size).toBe(MONSTER_TYPES.length)
})

test('a stronger monster is deeper', () => {
  fc.assert(
    fc.property(fc.string(), fc.string(), fc.integer({ min: 1, max: 5000 }), (name, type, weak) => {
      expect(pitchOf({ name, type, strength: weak + 1 })).toBeLessThan(
        pitchOf({ name, type, strength: weak }),
      )
    }),
  )
})

test('any name, type and strength gives the same short, audible cry every time', () => {
  const type = fc.oneof(fc.constantFrom(...MONSTER_TYPES, 'constructor'), fc.string())
  const name = fc.string({ unit: 'grapheme' })
  fc.assert(
    fc.property(fc.record({ name, type, strength: fc.double() }), (monster) => {
      const cry = cryOf(monster)
      const hertz = cry.flatMap((tone) => tone.hertz)
      expect(cryOf(monster)).toEqual(cry)
      expect(endOf(cry)).toBeGreaterThan(0.25)
      expect(endOf(cry)).toBeLessThan(1.25)
      expect(Math.min(...hertz)).toBeGreaterThan(70)
      expect(Math.max(...hertz)).toBeLessThan(8000)
    }),
  )
})
