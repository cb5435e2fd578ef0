import { clarinet, marimba, pad, pluckedBass, pluckedString } from '../../synth/instruments'
import type { Piece } from '../piece'

/** D minor. A tarantella, for ground too hot to stand still on. */
export const ridge: Piece = {
  name: 'Hot Underfoot',
  key: 'F',
  metre: '6/8',
  beatsPerMinute: 106,
  level: 0.9,
  leads: [pluckedString, clarinet, marimba],
  harmony: { instrument: pluckedString, figures: ['x . x x . x', '1 2 3 1 2 3', '. x x . x .'] },
  bass: { instrument: pluckedBass, figures: ['R . R F . F', 'R - - O - R', 'R . . F . A'] },
  percussion: ['d . w d w w', 'd s s d . w', 'd . d b . s'],
  pad,
  sections: {
    A: {
      chords: 'Dm | Dm | C | C | Bb | Gm | A | A7 | Dm | F | C | Gm | Bb | Dm/A | A7 | Dm',
      melody: `
        D5 . D5 F5 E5 D5 | A5 - - A5 G5 F5 | G5 . G5 E5 D5 C5 | G5 - - - . . |
        F5 . F5 D5 C5 Bb4 | G5 F5 E5 D5 - Bb4 | C#5 D5 E5 A4 - C#5 | E5 - - - . . |
        D5 . D5 F5 E5 D5 | A5 - - C6 Bb5 A5 | G5 . G5 E5 F5 G5 | Bb5 - - - . . |
        Bb5 A5 G5 F5 - D5 | A5 G5 F5 D5 - F5 | E5 F5 G5 E5 D5 C#5 | D5 - - - . .`,
    },
    B: {
      chords: 'Gm | C | F | Bb | Gm | A7 | Dm | A',
      melody: `
        Bb5 - - G5 - D5 | E5 F5 G5 C5 - . | A5 - - F5 - C5 | D5 E5 F5 Bb4 - . |
        G5 A5 Bb5 G5 - D5 | E5 F5 G5 E5 - C#5 | D5 E5 F5 A5 G5 F5 | E5 - - - . .`,
    },
    C: {
      chords: 'Dm | Eb | Dm | Eb | Gm | F | Bb | A',
      melody: `
        A4 - - D5 - - | Eb5 - - G5 - . | F5 - - A5 - - | G5 - - Bb5 - . |
        Bb5 - D6 Bb5 - G5 | C6 - - A5 - F5 | Bb5 - - F5 - D5 | C#5 - - - . .`,
    },
  },
}
