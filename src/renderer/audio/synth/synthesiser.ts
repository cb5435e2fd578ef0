import { createOscillator, SAMPLE_RATE, type Oscillator, type Samples } from './oscillators'
import { endOf, hertzAt, lengthOf, levelAt, type Tone } from './tone'

/** Frequency and level are worked out once for each run of this many frames: every millisecond. */
const RUN_FRAMES = 48

export const framesIn = (seconds: number): number => Math.round(seconds * SAMPLE_RATE)

interface Voice {
  readonly tone: Tone
  readonly start: number
  readonly end: number
  readonly oscillator: Oscillator
}

/**
 * Turns tones into one continuous stream of samples. Summing them here costs far less than a Web
 * Audio oscillator and envelope for each, which the audio thread would visit 375 times a second.
 */
export class Synthesiser {
  private voices: Voice[] = []
  private frame = 0

  /** Each tone starts at its own `at` after this frame, which must not have been rendered yet. */
  add(tones: readonly Tone[], frame: number): void {
    for (const tone of tones) {
      const start = frame + framesIn(tone.at)
      const end = start + framesIn(lengthOf(tone))
      this.voices.push({ tone, start, end, oscillator: createOscillator(tone, start) })
    }
  }

  /** The next stretch of the stream. */
  render(frames: number): Samples {
    const samples = new Float32Array(frames)
    for (const voice of this.voices) addVoice(samples, this.frame, voice)
    this.frame += frames
    this.voices = this.voices.filter(({ end }) => end > this.frame)
    return samples
  }
}

/** Runs are counted from the tone's start, so it sounds the same wherever a buffer cuts it. */
function addVoice(samples: Samples, firstFrame: number, voice: Voice): void {
  const { tone, oscillator } = voice
  const start = voice.start - firstFrame
  const end = Math.min(voice.end - firstFrame, samples.length)
  for (let run = start < 0 ? start % RUN_FRAMES : start; run < end; run += RUN_FRAMES) {
    const seconds = (run - start) / SAMPLE_RATE
    const level = levelAt(tone, seconds)
    const levelStep = (levelAt(tone, seconds + RUN_FRAMES / SAMPLE_RATE) - level) / RUN_FRAMES
    const from = Math.max(run, 0)
    oscillator.addTo(samples, {
      from,
      to: Math.min(run + RUN_FRAMES, end),
      hertz: hertzAt(tone, seconds),
      level: level + levelStep * (from - run),
      levelStep,
    })
  }
}

/** A whole effect or cry. */
export function synthesise(tones: readonly Tone[]): Samples {
  const synthesiser = new Synthesiser()
  synthesiser.add(tones, 0)
  return synthesiser.render(framesIn(endOf(tones)))
}
