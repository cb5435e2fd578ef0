import { Performance } from './music/performance'
import { PIECES, type Place } from './music/places'
import { endOf, type Tone } from './synth/tone'
import { Track } from './synth/track'
import { createWaves, type Waves } from './synth/waves'
import { gainOf, type Channel, type Levels } from './volumes'

export const SAMPLE_RATE = 48_000
/** How often `advance` must be called while music plays. */
export const TICK_SECONDS = 0.3
export const CROSS_FADE_SECONDS = 2
export const HUSH_SECONDS = 0.25

const LOOK_AHEAD_SECONDS = 0.8
/** The old piece has all but gone by now, so two keys never fight. */
const ENTRY_SECONDS = 0.45
/** Keeps an attack ahead of the audio thread, which would otherwise join it part-way with a click. */
const LEAD_SECONDS = 0.025
const MOST_TRACKS = 12

/** Everything that sounds, on a live or an offline context. It has no timers of its own. */
export class Studio {
  private readonly waves: Waves
  private readonly limiter: AudioNode
  private readonly bookmarks = new Map<Place, number>()
  private tracks: { channel: Channel; track: Track }[] = []
  private playing: { place: Place; performance: Performance } | undefined

  constructor(
    private readonly context: BaseAudioContext,
    private levels: Levels,
  ) {
    this.waves = createWaves(context)
    this.limiter = new DynamicsCompressorNode(context, {
      threshold: -7,
      knee: 0,
      ratio: 20,
      attack: 0.001,
      release: 0.15,
      channelCountMode: 'explicit',
    })
    this.limiter.connect(context.destination)
  }

  /** Plays an effect or a cry, unless too much is sounding already. Returns how long it lasts. */
  play(channel: Channel, tones: readonly Tone[]): number {
    if (this.liveTracks().length >= MOST_TRACKS) return 0
    const track = this.addTrack(channel, gainOf(this.levels[channel]))
    track.add(tones, this.context.currentTime + LEAD_SECONDS)
    track.close()
    return LEAD_SECONDS + endOf(tones)
  }

  /** Coming back to a place carries on from its next pass, so that short visits differ. */
  setPlace(place: Place | undefined): void {
    if (place === this.playing?.place) return
    if (this.playing) {
      const { performance } = this.playing
      this.bookmarks.set(this.playing.place, performance.nextPass)
      performance.track.fadeOut(CROSS_FADE_SECONDS)
    }
    this.playing = place && { place, performance: this.perform(place) }
    this.advance()
  }

  setLevels(levels: Levels): void {
    this.levels = levels
    for (const { channel, track } of this.liveTracks()) track.setGain(gainOf(levels[channel]))
  }

  advance(): void {
    this.playing?.performance.scheduleUntil(this.context.currentTime + LOOK_AHEAD_SECONDS)
  }

  /** Ends everything quickly, so that nothing is left to sound later. */
  hush(): void {
    this.setPlace(undefined)
    for (const { track } of this.liveTracks()) track.fadeOut(HUSH_SECONDS)
  }

  private perform(place: Place): Performance {
    const track = this.addTrack('music', 0)
    track.setGain(gainOf(this.levels.music), CROSS_FADE_SECONDS)
    const start = this.context.currentTime + ENTRY_SECONDS
    return new Performance(PIECES[place], track, this.bookmarks.get(place) ?? 0, start)
  }

  private addTrack(channel: Channel, gain: number): Track {
    const track = new Track(this.limiter, this.waves, gain)
    this.tracks = [...this.liveTracks(), { channel, track }]
    return track
  }

  private liveTracks(): Studio['tracks'] {
    return this.tracks.filter(({ track }) => !track.finished)
  }
}
