import { tone, type Tone } from './tone'

/** Turns a note into tones. */
export type Instrument = (hertz: number, seconds: number) => Tone[]

const HIGHEST_OVERTONE = 7000

/** A struck note rings on past its written length, but not so long that it muddies the next chord. */
const ring = (seconds: number, longest: number): number => Math.min(longest, 0.45 + seconds * 1.6)

/** The brief partial that tells the ear what was struck. The highest notes do without. */
function overtone(hertz: number, level: number, decay: number): Tone[] {
  return hertz > HIGHEST_OVERTONE ? [] : [tone('sine', [hertz], { level, decay, attack: 0.002 })]
}

export const kalimba: Instrument = (hertz, seconds) => [
  tone('round', [hertz], { level: 1, decay: ring(seconds, 1.7) }),
  ...overtone(hertz * 5.9, 0.16, 0.09),
]

export const musicBox: Instrument = (hertz, seconds) => [
  tone('sine', [hertz], { level: 0.8, attack: 0.003, decay: ring(seconds + 0.3, 2.2) }),
  ...overtone(hertz * 3, 0.16, 0.6),
  ...overtone(hertz * 6.27, 0.07, 0.14),
]

export const marimba: Instrument = (hertz, seconds) => [
  tone('sine', [hertz], { level: 1.15, decay: ring(seconds, 0.95) }),
  ...overtone(hertz * 4, 0.34, 0.13),
]

export const vibraphone: Instrument = (hertz, seconds) => [
  tone('sine', [hertz], { level: 0.8, attack: 0.007, decay: ring(seconds + 0.3, 2.6) }),
  ...overtone(hertz * 2, 0.14, 0.9),
  ...overtone(hertz * 4, 0.1, 0.35),
]

export const pluckedString: Instrument = (hertz, seconds) => [
  tone('round', [hertz], { level: 0.85, decay: ring(seconds, 1.8) }),
  tone('twang', [hertz], { level: 0.42, decay: 0.3 }),
]

export const flute: Instrument = (hertz, seconds) => [
  tone('round', [hertz], {
    level: 0.42,
    attack: Math.min(0.06, seconds / 2),
    hold: Math.max(0, seconds - 0.12),
    decay: 0.32,
    // A player saves vibrato for the long notes.
    vibrato: seconds > 0.6 ? { rate: 4.8, semitones: 0.09 } : undefined,
  }),
]

export const clarinet: Instrument = (hertz, seconds) => [
  tone('hollow', [hertz], {
    level: 0.38,
    attack: Math.min(0.035, seconds / 2),
    hold: Math.max(0, seconds - 0.11),
    decay: 0.22,
  }),
]

/** An old arcade cabinet, with its edges filed off. */
export const chip: Instrument = (hertz, seconds) => [
  tone('hollow', [hertz], { level: 0.55, hold: seconds * 0.35, decay: 0.16 + seconds * 0.7 }),
]

export const pad: Instrument = (hertz, seconds) => [
  tone('round', [hertz], { level: 0.4, attack: seconds * 0.35, hold: seconds * 0.6, decay: 1.1 }),
]

/** Rich in harmonics, so that small speakers still carry the line. */
export const pluckedBass: Instrument = (hertz, seconds) => [
  tone('round', [hertz], { level: 0.9, attack: 0.01, decay: 0.2 + seconds * 1.25 }),
  tone('twang', [hertz], { level: 0.25, attack: 0.008, decay: 0.3 }),
]

export const softBass: Instrument = (hertz, seconds) => [
  tone('round', [hertz], {
    level: 0.45,
    attack: 0.04,
    hold: seconds * 0.6,
    decay: 0.15 + seconds * 0.55,
  }),
]

// Percussion has no pitch or length to follow.

export const softDrum = (): Tone[] => [tone('sine', [130, 58], { level: 1, decay: 0.2 })]

export const shaker = (): Tone[] => [
  tone('noise', [5200], { level: 0.2, attack: 0.014, decay: 0.08 }),
]

export const brush = (): Tone[] => [
  tone('noise', [2100], { level: 0.32, attack: 0.006, decay: 0.18 }),
]

export const woodblock = (): Tone[] => [
  tone('hollow', [880], { level: 0.4, attack: 0.002, decay: 0.05 }),
]
