import { playTone } from './play-tone'
import type { Tone } from './tone'
import type { Waves } from './waves'

const GLIDE_SECONDS = 0.25
/** An exponential approach is within 0.04% of its target after this many time constants. */
const TIME_CONSTANTS = 8

/** Tones under one fader: an effect, a cry or a piece. It unplugs itself once it has finished. */
export class Track {
  readonly fader: GainNode
  private readonly sources = new Set<AudioScheduledSourceNode>()
  private closed = false
  private stopping = false

  constructor(
    destination: AudioNode,
    private readonly waves: Waves,
    gain: number,
  ) {
    this.fader = new GainNode(destination.context, { gain })
    this.fader.connect(destination)
  }

  /** `through` is the fader, or a node that leads to it. */
  add(tones: readonly Tone[], when: number, through: AudioNode = this.fader): void {
    for (const tone of tones) {
      const source = playTone(tone, when, through, this.waves)
      this.sources.add(source)
      source.onended = () => {
        this.sources.delete(source)
        this.unplugIfFinished()
      }
    }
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
