import type { Expression, PersonId } from '@game/adventure/story/people'
import { speechOf } from '@renderer/audio/speech'
import { cryOf, type Crier } from '@renderer/audio/cry'
import { effectIn, EFFECTS, type Effect } from '@renderer/audio/effects/effects'
import { PIECES, type Place } from '@renderer/audio/music/tunes'
import { Studio, TICK_SECONDS, type Channel, type Levels } from '@renderer/audio/studio'
import { SAMPLE_RATE } from '@renderer/audio/synth/oscillators'
import { endOf, type Tone } from '@renderer/audio/synth/tone'

const FULL: Levels = { music: 1, effects: 1, cries: 1 }

export const effects = Object.keys(EFFECTS) as Effect[]
export const places = Object.keys(PIECES) as Place[]

/** Renders the real studio offline, stopping the clock at each tick as the live timer would. */
function render(ticks: number, onTick: (studio: Studio, tick: number) => void) {
  const length = Math.round(ticks * TICK_SECONDS * SAMPLE_RATE)
  const context = new OfflineAudioContext(2, length, SAMPLE_RATE)
  const studio = new Studio(context, FULL)
  for (let tick = 0; tick < ticks; tick++) {
    void context.suspend(tick * TICK_SECONDS).then(() => {
      onTick(studio, tick)
      studio.advance()
      return context.resume()
    })
  }
  return context.startRendering()
}

const ticksIn = (seconds: number): number => Math.ceil(seconds / TICK_SECONDS)

function once(channel: Channel, tones: readonly Tone[]): Promise<AudioBuffer> {
  return render(ticksIn(endOf(tones) + 0.1) + 1, (studio, tick) => {
    if (tick === 1) studio.play(channel, tones)
  })
}

export const effect = (name: Effect, key: string) => once('effects', effectIn(key, name))

export const cry = (monster: Crier) => once('cries', cryOf(monster))

export const speech = ({ who, expression }: { who: PersonId; expression: Expression }) =>
  once('cries', speechOf(who, expression, 0))

/** Each short visit moves a piece on by a pass, so `pass` visits lead to that pass. */
function enter(studio: Studio, place: Place, pass: number): void {
  for (let visit = 0; visit < pass; visit++) {
    studio.setPlace(place)
    studio.hush()
  }
  studio.setPlace(place)
}

/** Plays `during` over a piece, and then hushes it all as losing focus does. */
function overMusic(
  place: Place,
  pass: number,
  seconds: number,
  during?: (studio: Studio, tick: number) => void,
): Promise<AudioBuffer> {
  const last = ticksIn(seconds)
  return render(last + 3, (studio, tick) => {
    if (tick === 0) enter(studio, place, pass)
    if (tick < last) during?.(studio, tick)
    if (tick === last) studio.hush()
  })
}

export const piece = (place: Place, pass: number, seconds: number) =>
  overMusic(place, pass, seconds)

/** Far more than a game ever asks for: every effect and a cry, in heaps, over changing music. */
export const worstCase = () =>
  overMusic('arcade', 2, 14, (studio, tick) => {
    if (tick % 15 === 14) studio.setPlace(places[tick % places.length])
    studio.play('cries', cryOf({ name: `Giant ${tick}`, type: 'Dragon', strength: 780 }))
    const first = (tick * 7) % effects.length
    for (const name of effects.slice(first, first + 10)) studio.play('effects', effectIn('C', name))
  })

/** Ten copies of one thump, in phase: the tallest single peak that can be asked for. */
export const pileUp = () =>
  overMusic('arcade', 2, 3, (studio, tick) => {
    if (tick === 6) for (let i = 0; i < 10; i++) studio.play('effects', effectIn('C', 'crash'))
  })

export const jerkedSlider = () =>
  overMusic('title', 2, 6, (studio, tick) => studio.setLevels({ ...FULL, music: tick % 2 }))

export const pieceAt = (music: number) =>
  overMusic('title', 0, 4, (studio) => studio.setLevels({ ...FULL, music }))

/** Adds a step to the second half of a recording, as a badly cut note would. */
export function plantClick(buffer: AudioBuffer, height: number): AudioBuffer {
  const half = buffer.getChannelData(0).subarray(buffer.length / 2)
  half.set(half.map((sample) => sample + height))
  return buffer
}
