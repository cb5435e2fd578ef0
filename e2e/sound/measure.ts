/** Levels are shares of full scale, unless they are named as decibels. */
export interface Measurement {
  readonly peak: number
  /** The tallest sudden step in the waveform. */
  readonly click: number
  readonly offset: number
  /** The peak of the last 50 ms. */
  readonly tail: number
  /** Of the whole, with the deep bass discounted as the ear does. */
  readonly decibels: number
  /** The same, of the loudest 100 ms. */
  readonly loudestDecibels: number
}

const BASS_HERTZ = 150

/**
 * The 12th difference of a signal: a steep high-pass filter. The game makes nothing near the top of
 * the spectrum, so whatever passes is a discontinuity. Scaled so that a step reads as its height.
 */
const CLICK_FILTER = [1, -12, 66, -220, 495, -792, 924, -792, 495, -220, 66, -12, 1].map(
  (weight) => weight / 462,
)

function peakOf(samples: Float32Array): number {
  let peak = 0
  for (const sample of samples) peak = Math.max(peak, Math.abs(sample))
  return peak
}

function clickOf(samples: Float32Array): number {
  let click = 0
  for (let i = 0; i + CLICK_FILTER.length <= samples.length; i++) {
    let sum = 0
    for (let j = 0; j < CLICK_FILTER.length; j++) {
      sum += (CLICK_FILTER[j] ?? 0) * (samples[i + j] ?? 0)
    }
    click = Math.max(click, Math.abs(sum))
  }
  return click
}

const mean = (values: Float32Array | readonly number[]): number =>
  Float64Array.from(values).reduce((sum, value) => sum + value, 0) / values.length

/** The mean square of each 100 ms. */
function powersOf(samples: Float32Array, sampleRate: number): number[] {
  const window = sampleRate / 10
  const smoothing = (2 * Math.PI * BASS_HERTZ) / sampleRate
  const powers: number[] = []
  let bass = 0
  for (let start = 0; start < samples.length; start += window) {
    let sum = 0
    for (const sample of samples.subarray(start, start + window)) {
      bass += (sample - bass) * smoothing
      sum += (sample - bass) ** 2
    }
    powers.push(sum / window)
  }
  return powers
}

export function measure(buffer: AudioBuffer): Measurement {
  const sides = [buffer.getChannelData(0), buffer.getChannelData(1)]
  const worst = (of: (samples: Float32Array) => number): number => Math.max(...sides.map(of))
  const powers = sides.flatMap((samples) => powersOf(samples, buffer.sampleRate))
  return {
    peak: worst(peakOf),
    click: worst(clickOf),
    offset: worst((samples) => Math.abs(mean(samples))),
    tail: worst((samples) => peakOf(samples.subarray(-buffer.sampleRate / 20))),
    decibels: 10 * Math.log10(mean(powers)),
    loudestDecibels: 10 * Math.log10(Math.max(...powers)),
  }
}

/** Renders and measures each subject, and returns it with its measurement. */
export function measureEach<Subject extends object>(
  subjects: readonly Subject[],
  render: (subject: Subject) => Promise<AudioBuffer>,
): Promise<(Subject & Measurement)[]> {
  return Promise.all(
    subjects.map(async (subject) => ({ ...subject, ...measure(await render(subject)) })),
  )
}
