import { transposed } from './pitch'
import { lengthOf, RELEASE, type Tone } from './tone'
import type { Waves } from './waves'

const DECAYED = 0.01
const NOISE_BAND_Q = 1.4

/** Schedules a tone. Its nodes unplug themselves when the returned source ends. */
export function playTone(
  tone: Tone,
  when: number,
  destination: AudioNode,
  waves: Waves,
): AudioScheduledSourceNode {
  const { context } = destination
  const start = when + tone.at
  const end = start + lengthOf(tone)
  const { source, output, frequency } = createSource(context, tone, waves)
  const envelope = createEnvelope(context, tone, start)
  const nodes = [source, output, envelope]

  glide(frequency, tone, start)
  if (tone.vibrato) {
    const { rate, semitones } = tone.vibrato
    const wobble = new OscillatorNode(context, { frequency: rate })
    const depth = new GainNode(context, {
      gain: transposed(tone.hertz[0], semitones) - tone.hertz[0],
    })
    wobble.connect(depth).connect(frequency)
    wobble.start(start)
    wobble.stop(end)
    nodes.push(wobble, depth)
  }

  output.connect(envelope).connect(destination)
  source.addEventListener('ended', () => nodes.forEach((node) => node.disconnect()), { once: true })
  source.start(start)
  source.stop(end)
  return source
}

interface Source {
  readonly source: AudioScheduledSourceNode
  readonly output: AudioNode
  readonly frequency: AudioParam
}

function createSource(context: BaseAudioContext, { wave, hertz }: Tone, waves: Waves): Source {
  if (wave === 'noise') {
    const source = new AudioBufferSourceNode(context, { buffer: waves.noise(), loop: true })
    const band = new BiquadFilterNode(context, {
      type: 'bandpass',
      frequency: hertz[0],
      Q: NOISE_BAND_Q,
    })
    return { source, output: source.connect(band), frequency: band.frequency }
  }
  const source = new OscillatorNode(context, {
    periodicWave: waves.periodic(wave),
    frequency: hertz[0],
  })
  return { source, output: source, frequency: source.frequency }
}

function createEnvelope(context: BaseAudioContext, tone: Tone, start: number): GainNode {
  const envelope = new GainNode(context, { gain: 0 })
  const held = start + tone.attack + tone.hold
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(tone.level, start + tone.attack)
    .setValueAtTime(tone.level, held)
    .exponentialRampToValueAtTime(tone.level * DECAYED, held + tone.decay)
    .linearRampToValueAtTime(0, held + tone.decay + RELEASE)
  return envelope
}

/** The glide ends half-way through the decay, while its last frequency can still be heard. */
function glide(frequency: AudioParam, tone: Tone, start: number): void {
  const [first, ...rest] = tone.hertz
  if (rest.length === 0) return
  const leg = (tone.attack + tone.hold + tone.decay / 2) / rest.length
  frequency.setValueAtTime(first, start)
  rest.forEach((hertz, i) => frequency.exponentialRampToValueAtTime(hertz, start + leg * (i + 1)))
}
