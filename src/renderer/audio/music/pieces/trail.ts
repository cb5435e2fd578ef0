import { clarinet, flute, marimba, pad, pluckedBass, pluckedString } from '../../synth/instruments'
import type { Piece } from '../piece'

/** F minor, with a bright sixth. A walking song that stops at every fork to think. */
export const trail: Piece = {
  name: 'Left at the Crooked Post',
  key: 'Eb',
  metre: '6/8',
  beatsPerMinute: 86,
  level: 0.95,
  leads: [flute, marimba, clarinet],
  harmony: { instrument: pluckedString, figures: ['1 . 2 3 . 2', '. . x . . x', '1 2 3 x . .'] },
  bass: { instrument: pluckedBass, figures: ['R - . F - .', 'R - R F - A'] },
  percussion: ['d . s b . s', 'd . w b . w'],
  pad,
  sections: {
    A: {
      chords: 'Fm | Bb | Fm | Cm | Ab | Eb | Bb | Cm | Fm | Bb | Ab | Eb | Fm | Bb | Cm | Fm',
      melody: `
        C5 - F5 F5 G5 Ab5 | F5 - D5 Bb4 - . | C5 - F5 F5 G5 Ab5 | G5 - - - . . |
        Ab5 - G5 Eb5 - C5 | G5 - F5 Eb5 - Bb4 | D5 Eb5 F5 D5 - Bb4 | C5 - - - . . |
        C5 - F5 F5 G5 Ab5 | Bb5 - F5 D5 - F5 | Ab5 - Bb5 C6 - Ab5 | G5 - - - . . |
        Ab5 G5 F5 C5 - Eb5 | D5 - F5 Bb5 - Ab5 | G5 - Eb5 C5 - Eb5 | F5 - - - . .`,
    },
    B: {
      chords: 'Ab | Eb | Bb | Fm | Ab | Eb | Bb | Cm',
      melody: `
        C6 - - Ab5 Bb5 C6 | Bb5 - G5 Eb5 - . | F5 - G5 F5 Eb5 D5 | C5 - - - . . |
        Eb5 - Ab5 C6 - Ab5 | Bb5 - G5 Eb5 F5 G5 | F5 - D5 Bb4 C5 D5 | Eb5 - - - . .`,
    },
    C: {
      chords: 'Db | Ab | Eb | Fm | Db | Ab | Bb | Cm',
      melody: `
        F5 - - Ab5 - . | Eb5 - - C5 - . | Bb4 - Eb5 G5 - F5 | F5 - - - . . |
        F5 - - Ab5 - Bb5 | C6 - - Eb5 - . | D5 - F5 Bb5 - Ab5 | G5 - - - . .`,
    },
  },
}
