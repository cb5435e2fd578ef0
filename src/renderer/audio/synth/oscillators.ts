import type { Tone } from './tone'
import { CYCLE_SAMPLES, cycleOf, softNoise } from './waves'

export const SAMPLE_RATE = 48_000

export type Samples = Float32Array<ArrayBuffer>

/** A short run of samples at one frequency, over which the level moves in a straight line. */
interface Run {
  readonly from: number
  readonly to: number
  readonly hertz: number
  readonly level: number
  readonly levelStep: number
}

export interface Oscillator {
  addTo(samples: Samples, run: Run): void
}

/** `firstFrame` picks where in the noise to start, so that no two bursts are alike. */
export function createOscillator({ wave, hertz }: Tone, firstFrame: number): Oscillator {
  if (wave === 'noise') return new NoiseBand(softNoise(), firstFrame + Math.round(hertz[0]))
  return new Wavetable(cycleOf(wave))
}

/** A cycle is 2 ** 30 steps of phase. Whole numbers wrap without a test, in the hottest loop. */
const PHASE_STEPS = 2 ** 30
const FRACTION_BITS = Math.log2(PHASE_STEPS / CYCLE_SAMPLES) | 0

class Wavetable implements Oscillator {
  private phase = 0

  constructor(private readonly cycle: Float32Array) {}

  addTo(samples: Samples, { from, to, hertz, level, levelStep }: Run): void {
    const { cycle } = this
    const stride = ((hertz * PHASE_STEPS) / SAMPLE_RATE) | 0
    const shift = FRACTION_BITS
    const wrap = (PHASE_STEPS - 1) | 0
    const unit = 1 / (1 << shift)
    let { phase } = this
    for (let i = from; i < to; i++) {
      const index = phase >> shift
      const before = cycle[index] ?? 0
      const after = cycle[index + 1] ?? 0
      const sample = before + (after - before) * (phase - (index << shift)) * unit
      samples[i] = (samples[i] ?? 0) + (level + levelStep * (i - from)) * sample
      phase = (phase + stride) & wrap
    }
    this.phase = phase
  }
}

/** The band's width, as a share of its centre frequency. */
const BANDWIDTH = 0.7

/** Noise through a state-variable filter, which stays stable while its band sweeps. */
class NoiseBand implements Oscillator {
  private low = 0
  private band = 0

  constructor(
    private readonly noise: Float32Array,
    private position: number,
  ) {}

  addTo(samples: Samples, { from, to, hertz, level, levelStep }: Run): void {
    const tuning = 2 * Math.sin((Math.PI * hertz) / SAMPLE_RATE)
    for (let i = from; i < to; i++, level += levelStep) {
      this.position = (this.position + 1) % this.noise.length
      this.low += tuning * this.band
      this.band += tuning * ((this.noise[this.position] ?? 0) - this.low - BANDWIDTH * this.band)
      samples[i] = (samples[i] ?? 0) + level * BANDWIDTH * this.band
    }
  }
}
