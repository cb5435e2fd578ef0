// A pitch is a MIDI note number: 60 is middle C, and each step is a semitone.

const LETTERS = 'C.D.EF.G.A.B'

export const pitchClassOf = (pitch: number): number => ((pitch % 12) + 12) % 12

/** 0 for `C` up to 11 for `B`; takes `F#` and `Bb`. */
export function parsePitchClass(name: string): number {
  if (!/^[A-G][#b]?$/.test(name)) throw new Error(`"${name}" is not a note`)
  const accidental = Number(name.endsWith('#')) - Number(name.endsWith('b'))
  return pitchClassOf(LETTERS.indexOf(name.charAt(0)) + accidental)
}

/** 60 for `C4`. */
export function parsePitch(name: string): number {
  return parsePitchClass(name.slice(0, -1)) + 12 * (Number(name.slice(-1)) + 1)
}

/** The first pitch of this class at or above `lowest`. */
export const pitchFrom = (lowest: number, pitchClass: number): number =>
  lowest + pitchClassOf(pitchClass - lowest)

export const transposed = (hertz: number, semitones: number): number =>
  hertz * 2 ** (semitones / 12)

export const hertzOf = (pitch: number): number => transposed(440, pitch - 69)
