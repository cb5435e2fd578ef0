import { SAMPLE_RATE, type Samples } from './oscillators'

const GLIDE_SECONDS = 0.25
/** An exponential approach is within 0.04% of its target after this many time constants. */
const TIME_CONSTANTS = 8

/** Sound under one fader: an effect, a cry or a piece. It unplugs itself once it has finished. */
export class Track {
  private readonly fader: GainNode
  private readonly sources = new Set<AudioScheduledSourceNode>()
  private closed = false
  private stopping = false

  constructor(destination: AudioNode, gain: number) {
    this.fader = new GainNode(destination.context, { gain })
    this.fader.connect(destination)
  }

  /** Plays one channel of samples, or a left and a right; at once, unless given a time. */
  add(channels: readonly [Samples, ...Samples[]], when = 0): void {
    const { context } = this.fader
    const buffer = context.createBuffer(channels.length, channels[0].length, SAMPLE_RATE)
    channels.forEach((samples, i) => buffer.copyToChannel(samples, i))
    const source = new AudioBufferSourceNode(context, { buffer })
    source.onended = () => {
      source.disconnect()
      this.sources.delete(source)
      this.unplugIfFinished()
    }
    source.connect(this.fader)
    source.start(when)
    this.sources.add(source)
  }

  setGain(gain: number, seconds = GLIDE_SECONDS): void {
    if (this.stopping) return
    this.fader.gain.setTargetAtTime(gain, this.fader.context.currentTime, seconds / TIME_CONSTANTS)
  }

  /** Nothing more will be added. */
  close(): void {
    this.closed = true
    this.unplugIfFinished()
  }

  /** A later, quicker fade overrides an earlier one. */
  fadeOut(seconds: number): void {
    this.stopping = false
    this.setGain(0, seconds)
    this.stopping = true
    for (const source of this.sources) source.stop(this.fader.context.currentTime + seconds)
    this.close()
  }

  get finished(): boolean {
    return this.closed && this.sources.size === 0
  }

  private unplugIfFinished(): void {
    if (this.finished) this.fader.disconnect()
  }
}
