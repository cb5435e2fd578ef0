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

const NOISE_SECONDS = 1
const NOISE_SMOOTHING_PASSES = 8

/** The raw material of tones, each made on first use and then shared. */
export interface Waves {
  periodic(wave: Wave): PeriodicWave
  noise(): AudioBuffer
}

export function createWaves(context: BaseAudioContext): Waves {
  const periodic: Partial<Record<Wave, PeriodicWave>> = {}
  let noise: AudioBuffer | undefined
  return {
    periodic: (wave) =>
      (periodic[wave] ??= new PeriodicWave(context, { imag: [0, ...HARMONICS[wave]] })),
    noise: () => (noise ??= softNoise(context)),
  }
}

/** Noise with its hiss smoothed away. The smoothing wraps round, so the loop has no seam. */
function softNoise(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate)
  const samples = buffer.getChannelData(0)
  const dice = createDice('noise')
  for (let i = 0; i < samples.length; i++) samples[i] = dice.between(-4, 4)
  for (let pass = 0; pass < NOISE_SMOOTHING_PASSES; pass++) {
    const first = samples[0] ?? 0
    for (let i = 0; i < samples.length; i++) {
      samples[i] = ((samples[i] ?? 0) + (samples[i + 1] ?? first)) / 2
    }
  }
  return buffer
}
