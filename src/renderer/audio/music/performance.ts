import { createRoom } from '../synth/room'
import type { Track } from '../synth/track'
import { interpret, type Cue } from './interpret'
import type { Piece } from './piece'

/** One piece, played on a track for as long as `scheduleUntil` is called. */
export class Performance {
  private readonly seats = new Map<number, AudioNode>()
  private readonly room: AudioNode
  private cues: Cue[] = []

  constructor(
    private readonly piece: Piece,
    readonly track: Track,
    /** The first pass that has not been started. */
    public nextPass: number,
    private nextPassAt: number,
  ) {
    this.room = createRoom(track.fader)
  }

  scheduleUntil(horizon: number): void {
    const now = this.track.fader.context.currentTime
    if (this.nextPassAt < horizon) this.startPass(Math.max(this.nextPassAt, now))
    for (const { at, pan, tones } of this.cues) {
      // After a stall, notes that are late are dropped rather than played in a heap.
      if (at >= now && at < horizon) this.track.add(tones, at, this.seat(pan))
    }
    this.cues = this.cues.filter(({ at }) => at >= horizon)
  }

  private startPass(start: number): void {
    const { seconds, cues } = interpret(this.piece, this.nextPass++)
    this.cues.push(...cues.map((cue) => ({ ...cue, at: start + cue.at })))
    this.nextPassAt = start + seconds
  }

  private seat(pan: number): AudioNode {
    let seat = this.seats.get(pan)
    if (!seat) {
      const { fader } = this.track
      seat = new GainNode(fader.context)
      seat.connect(new StereoPannerNode(fader.context, { pan })).connect(fader)
      seat.connect(this.room)
      this.seats.set(pan, seat)
    }
    return seat
  }
}
