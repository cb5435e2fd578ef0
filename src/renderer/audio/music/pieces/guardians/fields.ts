import {
  clarinet,
  flute,
  marimba,
  pad,
  pluckedBass,
  pluckedString,
} from '../../../synth/instruments'
import type { Piece } from '../../piece'

/** F major. A horn call, and runs that wind up, stop dead and only then let fly. */
export const fieldsGuardian: Piece = {
  name: 'Wait for It',
  key: 'F',
  metre: '4/4',
  beatsPerMinute: 126,
  level: 0.9,
  leads: [clarinet, flute, marimba],
  harmony: {
    instrument: pluckedString,
    figures: ['x . x . x x . .', '1 2 3 4 x . . .', 'x . . x . . x .'],
  },
  bass: {
    instrument: pluckedBass,
    figures: ['R . F . R . F A', 'R R R R O . . .', 'R . . R F . R .'],
  },
  percussion: ['d . w . d . w w', 'd s d s d d b .', 'd . . d b . s s'],
  pad,
  sections: {
    A: {
      chords: 'Fsus4 F | Bb | Gm | C | Dm | Bb | Gm C | F',
      melody: `
        C5 - - F5 A5 - F5 - | D5 - - - - - . . | G4 A4 Bb4 C5 D5 . . . | G5 - - - E5 - . . |
        A4 - - D5 F5 - D5 - | Bb4 C5 D5 E5 F5 . . . | Bb5 - - G5 E5 - G5 - | F5 - - - - - . .`,
    },
    B: {
      chords: 'Dm | Bb | Gm | A | Dm | Bb | G | C',
      melody: `
        D5 . D5 . D5 E5 F5 . | D5 . D5 . F5 . G5 . | G5 . G5 . G5 A5 Bb5 - | . . . . A5 - - - |
        F5 E5 D5 . A4 . D5 . | F5 E5 D5 . Bb4 . D5 . | B4 . D5 . G5 . B5 - | . . . . G5 - . .`,
    },
    C: {
      chords: 'Bb | F/A | Gm | Dm | Eb | Bb | Db | Csus4 C',
      melody: `
        F5 - - - D5 - F5 - | C5 - - - - - . . | D5 - - - Bb4 - D5 - | A4 - - - - - . . |
        G4 - Bb4 - Eb5 - G5 - | F5 - - - D5 - . . | F5 - - - Ab5 - - - | G5 - - - - - . .`,
    },
  },
}
