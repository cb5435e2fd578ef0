import {
  isStandardType,
  MONSTER_TYPES,
  type Monster,
  type StandardType,
} from '@game/roster/monster'
import { createDice, type Choices } from './dice'
import { hertzOf } from './synth/pitch'
import { tone, type Tone } from './synth/tone'
import type { Wave } from './synth/waves'

export type Crier = Pick<Monster, 'name' | 'type' | 'strength'>

interface Voice {
  readonly wave: Wave
  /** Semitones above or below other types of the same strength. */
  readonly register: number
  readonly vibrato: Tone['vibrato']
  /** Share of each syllable that is held; the rest dies away. */
  readonly sustain: number
  /** A quieter second voice, this many semitones up. */
  readonly shimmer?: number
  /** Breath, in a band around this frequency. */
  readonly breath?: number
}

const wobble = (rate: number, semitones: number): Tone['vibrato'] => ({ rate, semitones })

const VOICES: Record<StandardType, Voice> = {
  Bug: { wave: 'reed', register: 4, vibrato: wobble(42, 1.1), sustain: 0.5 },
  Dragon: { wave: 'vowel', register: -4, vibrato: wobble(27, 1.3), sustain: 0.8, breath: 900 },
  Electric: { wave: 'hollow', register: 3, vibrato: wobble(58, 2.6), sustain: 0.5, breath: 4200 },
  Fighting: { wave: 'vowel', register: -3, vibrato: undefined, sustain: 0.35, breath: 1200 },
  Fire: { wave: 'reed', register: 0, vibrato: wobble(19, 0.5), sustain: 0.6, breath: 2300 },
  Fairy: { wave: 'sine', register: 6, vibrato: wobble(9, 0.4), sustain: 0.55, shimmer: 12 },
  Ghost: { wave: 'sine', register: -1, vibrato: wobble(7, 1.2), sustain: 0.9, shimmer: 0.4 },
  Grass: { wave: 'round', register: 2, vibrato: wobble(11, 0.3), sustain: 0.6, breath: 3600 },
  Ground: { wave: 'round', register: -5, vibrato: wobble(23, 0.9), sustain: 0.6, breath: 450 },
  Ice: { wave: 'sine', register: 7, vibrato: undefined, sustain: 0.3, shimmer: 17.6 },
  Normal: { wave: 'vowel', register: 1, vibrato: wobble(8, 0.25), sustain: 0.65 },
  Poison: { wave: 'hollow', register: -2, vibrato: wobble(14, 1.9), sustain: 0.65 },
  Psychic: { wave: 'round', register: 3, vibrato: wobble(6, 0.6), sustain: 0.8, shimmer: 7 },
  Rock: { wave: 'hollow', register: -6, vibrato: wobble(33, 0.8), sustain: 0.4, breath: 700 },
  Water: { wave: 'sine', register: 2, vibrato: wobble(17, 2.4), sustain: 0.55 },
}

/** How a syllable bends, in semitones. */
const BENDS: Choices<readonly [number, number, number]> = [
  [-4, 0, 2],
  [-3, 2, -2],
  [3, 1, -3],
  [0, -3, 3],
  [-6, 0, 0],
  [0, 0, 4],
]
const LEAPS: Choices<number> = [-5, -3, -2, 0, 2, 4, 5, 7]
const LEVEL = 0.17
const MIDDLE_STRENGTH = 400

/** From 0 to 1 for any strength, spread widest over the built-in roster's range. */
function sizeOf(strength: number): number {
  return strength > 0 ? 1 / (1 + (MIDDLE_STRENGTH / strength) ** 3) : 0
}

/** Two to four syllables. The type gives the voice, the strength its depth, the name its tune. */
export function cryOf({ name, type, strength }: Crier): Tone[] {
  const voice = VOICES[isStandardType(type) ? type : createDice(type).pick(MONSTER_TYPES)]
  const dice = createDice(name)
  const size = sizeOf(strength)
  const home = 81 - 24 * size + voice.register + dice.between(-1, 1)
  const count = dice.pick([2, 2, 3, 3, 4])
  let at = 0
  return Array.from({ length: count }, (_, i) => {
    const isLast = i === count - 1
    const seconds = (isLast ? dice.between(0.2, 0.28) : dice.between(0.07, 0.13)) * (0.9 + size / 2)
    const pitch = home + (i === 0 ? 0 : dice.pick(LEAPS))
    const tones = syllable(voice, pitch, dice.pick(BENDS), at, seconds)
    at += seconds + dice.between(0.005, 0.035)
    return tones
  }).flat()
}

function syllable(
  { wave, vibrato, sustain, shimmer, breath }: Voice,
  pitch: number,
  [from, through, to]: (typeof BENDS)[number],
  at: number,
  seconds: number,
): Tone[] {
  const shape = { at, attack: 0.012, hold: seconds * sustain, decay: seconds * (1.35 - sustain) }
  const contour = (above: number): Tone['hertz'] => [
    hertzOf(pitch + above + from),
    hertzOf(pitch + above + through),
    hertzOf(pitch + above + to),
  ]
  const tones = [tone(wave, contour(0), { ...shape, level: LEVEL, vibrato })]
  if (shimmer) tones.push(tone('sine', contour(shimmer), { ...shape, level: LEVEL * 0.35 }))
  if (breath) tones.push(tone('noise', [breath], { ...shape, level: LEVEL * 0.1 }))
  return tones
}
