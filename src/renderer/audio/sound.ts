import type { Expression } from '@game/adventure/story/people'
import type { Character } from '@renderer/art/people/character'
import { cryOf, type Crier } from './cry'
import { effectIn, type Effect } from './effects/effects'
import { PIECES, type Tune } from './music/tunes'
import { speechOf } from './speech'
import {
  CROSS_FADE_SECONDS,
  HUSH_SECONDS,
  Studio,
  TICK_SECONDS,
  type Channel,
  type Volumes,
} from './studio'
import { SAMPLE_RATE } from './synth/oscillators'
import type { Tone } from './synth/tone'

export type { Effect, Tune }

/** Wakes the audio thread a third as often as the usual 10 ms, and keeps effects prompt. */
const LATENCY_SECONDS = 0.03
/** The device stays open this long after an effect, since another usually follows. */
const LINGER_SECONDS = 4
/** Opening the device blocks the page, so the first music lets the first screen appear. */
const OPENING_MILLISECONDS = 400
/** The same sound twice within this time is only louder, not two sounds. */
const REPEAT_MILLISECONDS = 30

let volumes: Volumes = { music: 1, effects: 1, cries: 1, muted: false }
let audible = true
let place: Tune | undefined
let linesSpoken = 0

let device: { context: AudioContext; studio: Studio } | undefined
let openingTimer: ReturnType<typeof setTimeout> | undefined
let musicTimer: ReturnType<typeof setInterval> | undefined
let sleepTimer: ReturnType<typeof setTimeout> | undefined
const lastPlayed = new Map<string, number>()

const isOn = (): boolean => audible && !volumes.muted
const canHear = (channel: Channel): boolean => isOn() && volumes[channel] > 0
const wantsMusic = (): boolean => place !== undefined && canHear('music')

/** A game without sound is still a game, so a device that fails is not an error. */
const carryOnInSilence = (): undefined => undefined

function openDevice(): typeof device {
  try {
    const context = new AudioContext({ latencyHint: LATENCY_SECONDS, sampleRate: SAMPLE_RATE })
    return { context, studio: new Studio(context, volumes) }
  } catch {
    return carryOnInSilence()
  }
}

function wake(): Studio | undefined {
  clearTimeout(sleepTimer)
  sleepTimer = undefined
  device ??= openDevice()
  device?.context.resume().catch(carryOnInSilence)
  return device?.studio
}

function sleepAfter(seconds: number): void {
  clearTimeout(sleepTimer)
  sleepTimer = setTimeout(() => device?.context.suspend().catch(carryOnInSilence), seconds * 1000)
}

function startMusic(): void {
  clearTimeout(openingTimer)
  openingTimer = undefined
  const studio = wantsMusic() && wake()
  if (!studio) return
  studio.setPlace(place)
  musicTimer ??= setInterval(() => studio.advance(), TICK_SECONDS * 1000)
}

/** Starts, changes or stops the music to match the place and the settings. */
function updateMusic(): void {
  if (wantsMusic()) {
    if (device) startMusic()
    else openingTimer ??= setTimeout(startMusic, OPENING_MILLISECONDS)
  } else if (musicTimer !== undefined) {
    clearInterval(musicTimer)
    musicTimer = undefined
    device?.studio.setPlace(undefined)
    sleepAfter(CROSS_FADE_SECONDS + LINGER_SECONDS)
  }
}

function changeSettings(change: () => void): void {
  const wasOn = isOn()
  change()
  device?.studio.setLevels(volumes)
  updateMusic()
  if (device && wasOn && !isOn()) {
    device.studio.hush()
    sleepAfter(2 * HUSH_SECONDS)
  }
}

function playOnce(channel: Channel, name: string, tones: () => readonly Tone[]): void {
  const now = performance.now()
  if (!canHear(channel) || now - (lastPlayed.get(name) ?? -Infinity) < REPEAT_MILLISECONDS) return
  lastPlayed.set(name, now)
  const seconds = wake()?.play(channel, tones())
  if (seconds !== undefined && musicTimer === undefined) sleepAfter(seconds + LINGER_SECONDS)
}

/** All the game's sound. The audio device opens on first need, and sleeps whenever it can. */
export const sound = {
  play(effect: Effect): void {
    playOnce('effects', effect, () => effectIn(place ? PIECES[place].key : 'C', effect))
  },

  cry(monster: Crier): void {
    playOnce('cries', 'cry', () => cryOf(monster))
  },

  speak(who: Character, expression: Expression = 'calm'): void {
    playOnce('cries', 'speech', () => speechOf(who, expression, linesSpoken++))
  },

  /** Cross-fades the music. The same place again changes nothing. */
  setPlace(next: Tune | undefined): void {
    place = next
    updateMusic()
  },

  setVolumes(next: Volumes): void {
    changeSettings(() => (volumes = { ...next }))
  },

  /** While false, nothing runs, and effects are dropped rather than queued. */
  setAudible(next: boolean): void {
    changeSettings(() => (audible = next))
  },
}
