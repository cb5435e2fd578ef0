import { EXPRESSIONS, PEOPLE } from '@game/adventure/story/people'
import { WANDERERS } from '@game/adventure/story/wanderers'
import { expect, test } from 'vitest'
import { speechOf } from './speech'
import { endOf } from './synth/tone'

const EVERYBODY = [...PEOPLE, ...Object.values(WANDERERS)]
const voiced = (tones) => tones.filter(({ wave }) => wave !== 'noise')

/** To the nearest semitone and 20 ms, so that nothing differs by a rounding alone. */
const asHeard = (tones) =>
  tones
    .map(({ wave, hertz, at }) => [
      wave,
      hertz.map((each) => Math.round(12 * Math.log2(each))),
      Math.round(at / 0.02),
    ])
    .join()

test('no two people sound alike, in any expression', () => {
  const heard = EVERYBODY.flatMap((who) =>
    EXPRESSIONS.map((expression) => asHeard(speechOf(who, expression, 0))),
  )
  expect(new Set(heard).size).toBe(heard.length)
})

test('a line is over within a second, and stays in the range of a small speaker', () => {
  for (const who of EVERYBODY) {
    for (const expression of EXPRESSIONS) {
      const tones = speechOf(who, expression, 3)
      const hertz = voiced(tones).flatMap((tone) => tone.hertz)
      expect(endOf(tones)).toBeLessThan(1)
      expect(Math.min(...hertz)).toBeGreaterThan(70)
      expect(Math.max(...hertz)).toBeLessThan(2500)
    }
  }
})

test('surprise ends on a rise, and worry on a fall', () => {
  const lastSlide = (who, expression) => {
    const [from, to] = voiced(speechOf(who, expression, 0)).at(-1).hertz
    return Math.sign(to - from)
  }
  for (const who of EVERYBODY)
    expect([lastSlide(who, 'surprised'), lastSlide(who, 'worried')]).toEqual([1, -1])
})

test('one line is not the same as the next', () => {
  expect(speechOf('mentor', 'calm', 1)).not.toEqual(speechOf('mentor', 'calm', 2))
})
