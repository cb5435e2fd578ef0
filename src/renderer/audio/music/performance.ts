import type { Samples } from '../synth/oscillators'
import { Room } from '../synth/room'
import { framesIn, Synthesiser } from '../synth/synthesiser'
import { interpret, type Seat } from './interpret'
import type { Piece } from './piece'

/** How much of a seat reaches the nearer ear, either ear from the centre, and the further ear. */
const NEAR = 0.87
const EVEN = Math.SQRT1_2
const FAR = 0.49

/** A piece as an endless stream of stereo samples. */
export class Performance {
  private readonly seats: Record<Seat, Synthesiser> = {
    left: new Synthesiser(),
    centre: new Synthesiser(),
    right: new Synthesiser(),
  }
  private readonly room = new Room()
  private frame = 0
  private nextPassFrame = 0

  constructor(
    private readonly piece: Piece,
    /** The first pass that has not been started. */
    public nextPass: number,
  ) {}

  /** The next stretch, left and right. */
  render(frames: number): [Samples, Samples] {
    this.frame += frames
    while (this.nextPassFrame < this.frame) this.startPass()

    const left = this.seats.left.render(frames)
    const right = this.seats.right.render(frames)
    const centre = this.seats.centre.render(frames)
    for (let i = 0; i < frames; i++) {
      const fromLeft = left[i] ?? 0
      const fromRight = right[i] ?? 0
      const fromCentre = EVEN * (centre[i] ?? 0)
      left[i] = NEAR * fromLeft + fromCentre + FAR * fromRight
      right[i] = FAR * fromLeft + fromCentre + NEAR * fromRight
    }
    this.room.reverberate(left, right)
    return [left, right]
  }

  private startPass(): void {
    const { seconds, parts } = interpret(this.piece, this.nextPass++)
    for (const { seat, tones } of parts) this.seats[seat].add(tones, this.nextPassFrame)
    this.nextPassFrame += framesIn(seconds)
  }
}
