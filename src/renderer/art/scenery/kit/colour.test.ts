import { wcagLuminance } from 'culori'
import { expect, it } from 'vitest'
import { INK } from '../../type-colours'
import { hazy, lit, luminous, PAINT, shade, tint } from './colour'

it.each(Object.entries(PAINT).filter(([name]) => name !== 'white'))(
  '%s has three tones',
  (_, colour) => {
    expect(wcagLuminance(shade(colour))).toBeLessThan(wcagLuminance(colour))
    expect(wcagLuminance(tint(colour))).toBeGreaterThan(wcagLuminance(colour))
  },
)

it('darkens paint at night, but neither the outline nor a lamp', () => {
  const lamp = luminous(PAINT.yellow)
  expect(wcagLuminance(lit('night', PAINT.grass))).toBeLessThan(wcagLuminance(PAINT.grass))
  expect(lit('night', INK, lamp)).toBe(INK + lamp)
})

it('fades the outline in haze, but not a lamp', () => {
  const lamp = luminous(PAINT.yellow)
  expect(hazy(1, INK + lamp, '#aabbcc')).toBe(`#aabbcc${lamp}`)
})
