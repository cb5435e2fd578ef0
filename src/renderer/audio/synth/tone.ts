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
export const RELEASE = 0.015

export function tone(wave: Tone['wave'], hertz: Tone['hertz'], shape: Shape): Tone {
  return { wave, hertz, at: 0, attack: 0.004, hold: 0, ...shape }
}

export const lengthOf = ({ attack, hold, decay }: Tone): number => attack + hold + decay + RELEASE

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
