import fc from 'fast-check'
import { expect, test } from 'vitest'
import { SAMPLE_RATE } from './oscillators'
import { synthesise, Synthesiser } from './synthesiser'
import { tone } from './tone'

const risingCrossings = (samples) =>
  samples.filter((now, i) => samples[i - 1] < 0 && now >= 0).length

test('a held tone has the pitch and level that it was given', () => {
  const samples = synthesise([tone('sine', [440], { level: 0.5, hold: 2, decay: 0.1 })])
  const second = samples.subarray(1000, 1000 + SAMPLE_RATE)
  expect(risingCrossings(second)).toBe(440)
  expect(Math.max(...second)).toBeCloseTo(0.5, 3)
})

test('a glide arrives at its last frequency', () => {
  const samples = synthesise([tone('sine', [200, 800], { level: 1, decay: 1 })])
  expect(risingCrossings(samples.subarray(0.6 * SAMPLE_RATE, 0.7 * SAMPLE_RATE))).toBe(80)
})

test('the stream is the same wherever it is cut into buffers', () => {
  const tones = [
    tone('round', [330, 500], { level: 0.4, decay: 0.05 }),
    tone('noise', [2000], { at: 0.013, level: 0.2, decay: 0.04 }),
  ]
  const whole = synthesise(tones)
  fc.assert(
    fc.property(fc.integer({ min: 0, max: whole.length }), (cut) => {
      const synthesiser = new Synthesiser()
      synthesiser.add(tones, 0)
      const joined = [...synthesiser.render(cut), ...synthesiser.render(whole.length - cut)]
      expect(Math.max(...joined.map((sample, i) => Math.abs(sample - whole[i])))).toBeLessThan(1e-6)
    }),
  )
})
