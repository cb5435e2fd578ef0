import { createDice } from '../dice'

/** Strengths of the harmonics. Few of them, so that nothing is harsh. */
const HARMONICS = {
  sine: [1],
  round: [1, 0.28, 0.09, 0.03],
  hollow: [1, 0.03, 0.3, 0.02, 0.1],
  reed: [1, 0.55, 0.42, 0.2, 0.14, 0.06],
  vowel: [0.7, 1, 0.35, 0.08, 0.12],
  /** No fundamental: the brightness that a string loses just after it is plucked. */
  twang: [0, 1, 0.75, 0.4, 0.25, 0.14, 0.07],
} as const
export type Wave = keyof typeof HARMONICS

export const CYCLE_SAMPLES = 1024
const NOISE_SAMPLES = 2 ** 15
const NOISE_SMOOTHING_PASSES = 8

const cycles: Partial<Record<Wave, Float32Array>> = {}
let noise: Float32Array | undefined

/** One cycle with a peak of 1, and its first sample again at the end. Made on first use. */
export const cycleOf = (wave: Wave): Float32Array => (cycles[wave] ??= drawCycle(HARMONICS[wave]))

/** A seamless loop of noise with its hiss smoothed away. Made on first use. */
export const softNoise = (): Float32Array => (noise ??= drawNoise())

function drawCycle(harmonics: readonly number[]): Float32Array {
  const cycle = Float32Array.from({ length: CYCLE_SAMPLES + 1 }, (_, i) => {
    const angle = (2 * Math.PI * i) / CYCLE_SAMPLES
    return harmonics.reduce((sum, strength, n) => sum + strength * Math.sin(angle * (n + 1)), 0)
  })
  const peak = Math.max(...cycle)
  return cycle.map((sample) => sample / peak)
}

function drawNoise(): Float32Array {
  const dice = createDice('noise')
  const samples = Float32Array.from({ length: NOISE_SAMPLES }, () => dice.between(-4, 4))
  for (let pass = 0; pass < NOISE_SMOOTHING_PASSES; pass++) {
    const first = samples[0] ?? 0
    for (let i = 0; i < samples.length; i++) {
      samples[i] = ((samples[i] ?? 0) + (samples[i + 1] ?? first)) / 2
    }
  }
  return samples
}
