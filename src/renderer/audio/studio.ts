import { Performance } from './music/performance'
import { PIECES, type Tune } from './music/tunes'
import { SAMPLE_RATE } from './synth/oscillators'
import { framesIn, synthesise } from './synth/synthesiser'
import { endOf, type Tone } from './synth/tone'
import { Track } from './synth/track'

export type Channel = 'music' | 'effects' | 'cries'

/** Slider positions, from 0 to 1. */
export type Levels = Readonly<Record<Channel, number>>

export interface Volumes extends Levels {
  readonly muted: boolean
}

/** Squared, so that equal moves of a slider sound about equal: half-way is 12 dB down. */
const gainOf = (level: number): number => (level > 0 ? Math.min(level, 1) ** 2 : 0)

/** How often `advance` must be called while music plays, and the length of each buffer. */
export const TICK_SECONDS = 0.3
export const CROSS_FADE_SECONDS = 1.5
export const HUSH_SECONDS = 0.25

/** Enough music is always queued to fade out on, and to play through a stall of the page. */
const LOOK_AHEAD_SECONDS = CROSS_FADE_SECONDS + TICK_SECONDS
/** The old piece has all but gone by now, so two keys never fight. */
const ENTRY_SECONDS = 0.45
const MOST_TRACKS = 12

interface Music {
  readonly place: Tune
  readonly performance: Performance
  readonly track: Track
  /** Counted in whole frames, so that buffers join without a seam. */
  queuedUntilFrame: number
}

/** Everything that sounds, on a live or an offline context. It has no timers of its own. */
export class Studio {
  private readonly limiter: AudioNode
  private readonly bookmarks = new Map<Tune, number>()
  private tracks: { channel: Channel; track: Track }[] = []
  private music: Music | undefined

  constructor(
    private readonly context: BaseAudioContext,
    private levels: Levels,
  ) {
    this.limiter = createLimiter(context.destination)
  }

  /** Plays an effect or a cry, unless too much is sounding already. Returns how long it lasts. */
  play(channel: Channel, tones: readonly Tone[]): number {
    if (this.liveTracks().length >= MOST_TRACKS) return 0
    const track = this.addTrack(channel, gainOf(this.levels[channel]))
    track.add([synthesise(tones)])
    track.close()
    return endOf(tones)
  }

  /** Coming back to a place carries on from its next pass, so that short visits differ. */
  setPlace(place: Tune | undefined): void {
    if (place === this.music?.place) return
    if (this.music) {
      this.bookmarks.set(this.music.place, this.music.performance.nextPass)
      this.music.track.fadeOut(CROSS_FADE_SECONDS)
    }
    this.music = place && this.startMusic(place)
    this.advance()
  }

  setLevels(levels: Levels): void {
    this.levels = levels
    for (const { channel, track } of this.liveTracks()) track.setGain(gainOf(levels[channel]))
  }

  /** Tops up the queue of music. */
  advance(): void {
    const { music } = this
    if (!music) return
    const now = framesIn(this.context.currentTime)
    const frames = framesIn(TICK_SECONDS)
    // At the start, or after a stall that emptied the queue, the music enters a moment from now.
    if (music.queuedUntilFrame <= now) music.queuedUntilFrame = now + framesIn(ENTRY_SECONDS)
    while (music.queuedUntilFrame < now + framesIn(LOOK_AHEAD_SECONDS)) {
      music.track.add(music.performance.render(frames), music.queuedUntilFrame / SAMPLE_RATE)
      music.queuedUntilFrame += frames
    }
  }

  /** Ends everything quickly, so that nothing is left to sound later. */
  hush(): void {
    this.setPlace(undefined)
    for (const { track } of this.liveTracks()) track.fadeOut(HUSH_SECONDS)
  }

  private startMusic(place: Tune): Music {
    const track = this.addTrack('music', 0)
    track.setGain(gainOf(this.levels.music), CROSS_FADE_SECONDS)
    const performance = new Performance(PIECES[place], this.bookmarks.get(place) ?? 0)
    return { place, performance, track, queuedUntilFrame: 0 }
  }

  private addTrack(channel: Channel, gain: number): Track {
    const track = new Track(this.limiter, gain)
    this.tracks = [...this.liveTracks(), { channel, track }]
    return track
  }

  private liveTracks(): Studio['tracks'] {
    return this.tracks.filter(({ track }) => !track.finished)
  }
}

/** The compressor adds make-up gain of its own, and lets the front of a sudden peak through. */
const HEADROOM = 0.88

/** Leaves ordinary play untouched, and keeps a heap of sounds from clipping. Returns its input. */
function createLimiter(destination: AudioNode): AudioNode {
  const { context } = destination
  const limiter = new DynamicsCompressorNode(context, {
    threshold: -8,
    knee: 0,
    ratio: 20,
    // Any quicker, and the steps in which it lowers the gain are heard as clicks.
    attack: 0.003,
    release: 0.15,
    channelCountMode: 'explicit',
  })
  limiter.connect(new GainNode(context, { gain: HEADROOM })).connect(destination)
  return limiter
}
