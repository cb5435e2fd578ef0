import type { Choices } from '../dice'
import { transposed } from './pitch'
import type { Wave } from './waves'

/** The one building block of every note, effect and cry. Times are in seconds. */
export interface Tone {
  readonly wave: Wave | 'noise'
  /** Frequencies to glide through, evenly spaced in time. For noise, the centre of its band. */
  readonly hertz: Choices<number>
  readonly level: number
  /** Delay before the tone starts. */
  readonly at: number
  readonly attack: number
  readonly hold: number
  /** Time to fall by 40 dB. */
  readonly decay: number
  readonly vibrato?: { readonly rate: number; readonly semitones: number }
}

export type Shape = Partial<Pick<Tone, 'at' | 'attack' | 'hold' | 'vibrato'>> &
  Pick<Tone, 'level' | 'decay'>

/** Every tone ends with this short ramp to true silence. */
const RELEASE = 0.015
const DECAYED = 0.01

export function tone(wave: Tone['wave'], hertz: Tone['hertz'], shape: Shape): Tone {
  return { wave, hertz, at: 0, attack: 0.004, hold: 0, ...shape }
}

export const lengthOf = ({ attack, hold, decay }: Tone): number => attack + hold + decay + RELEASE

/** How loud a tone is, this many seconds after its start. */
export function levelAt(tone: Tone, seconds: number): number {
  const attacked = seconds / tone.attack
  const released = (lengthOf(tone) - seconds) / RELEASE
  const decayed = DECAYED ** (Math.max(0, seconds - tone.attack - tone.hold) / tone.decay)
  return tone.level * decayed * Math.max(0, Math.min(1, attacked, released))
}

/** A glide ends half-way through the decay, while its last frequency can still be heard. */
export function hertzAt({ hertz, attack, hold, decay, vibrato }: Tone, seconds: number): number {
  const position = Math.min(1, seconds / (attack + hold + decay / 2)) * (hertz.length - 1)
  const from = hertz[Math.floor(position)] ?? hertz[0]
  const to = hertz[Math.ceil(position)] ?? from
  const glided = from * (to / from) ** (position % 1)
  if (!vibrato) return glided
  return transposed(glided, vibrato.semitones * Math.sin(2 * Math.PI * vibrato.rate * seconds))
}

export const endOf = (tones: readonly Tone[]): number =>
  Math.max(0, ...tones.map((each) => each.at + lengthOf(each)))

export const delayed = (seconds: number, tones: readonly Tone[]): Tone[] =>
  tones.map((each) => ({ ...each, at: each.at + seconds }))

export const scaled = (level: number, tones: readonly Tone[]): Tone[] =>
  tones.map((each) => ({ ...each, level: each.level * level }))

export function shifted(semitones: number, tones: readonly Tone[]): Tone[] {
  const shift = (hertz: number): number => transposed(hertz, semitones)
  return tones.map((each) => {
    if (each.wave === 'noise') return each
    const [first, ...rest] = each.hertz
    return { ...each, hertz: [shift(first), ...rest.map(shift)] }
  })
}
