import { SAMPLE_RATE, type Samples } from './oscillators'

/** Time for the echoes to fall by 60 dB. */
const RING_SECONDS = 1.4
const SEND = 0.13
/** How much of each new sample a wall lets through: the less, the warmer. */
const BRIGHTNESS = 0.35

/** One way across the room: a delay that loses some level and some treble. */
class Path {
  private readonly memory: Float32Array
  private readonly survival: number
  private position = 0
  private softened = 0

  constructor(frames: number) {
    this.memory = new Float32Array(frames)
    this.survival = 0.001 ** (frames / SAMPLE_RATE / RING_SECONDS)
  }

  arrive(): number {
    this.softened += ((this.memory[this.position] ?? 0) - this.softened) * BRIGHTNESS
    return this.softened * this.survival
  }

  depart(sample: number): void {
    this.memory[this.position] = sample
    if (++this.position === this.memory.length) this.position = 0
  }
}

/** Reverberation from four delays that feed one another. Prime lengths keep it from ringing. */
export class Room {
  private readonly paths = [new Path(1499), new Path(2111), new Path(2903), new Path(3931)] as const

  /** Adds the room's answer to a stretch of sound, in place. */
  reverberate(left: Samples, right: Samples): void {
    const [first, second, third, fourth] = this.paths
    for (let i = 0; i < left.length; i++) {
      const dryLeft = left[i] ?? 0
      const dryRight = right[i] ?? 0
      const a = first.arrive()
      const b = second.arrive()
      const c = third.arrive()
      const d = fourth.arrive()
      // A Hadamard mix: every path feeds every other, and no energy is gained.
      first.depart(SEND * dryLeft + (a + b + c + d) / 2)
      second.depart(SEND * dryRight + (a - b + c - d) / 2)
      third.depart(SEND * dryRight + (a + b - c - d) / 2)
      fourth.depart(SEND * dryLeft + (a - b - c + d) / 2)
      left[i] = dryLeft + a + c
      right[i] = dryRight + b + d
    }
  }
}
