import { chip, clarinet, pad, pluckedBass, pluckedString } from '../../../synth/instruments'
import type { Piece } from '../../piece'

/** D minor. It scampers up the scale and hops off, and B stays in no key for long. */
export const ridgeGuardian: Piece = {
  name: 'Never Stand Still',
  key: 'F',
  metre: '4/4',
  beatsPerMinute: 144,
  level: 1.2,
  leads: [pluckedString, chip, clarinet],
  harmony: {
    instrument: pluckedString,
    figures: ['x . . x . . x .', '. x . x . x x .', '1 3 2 3 1 3 x .'],
  },
  bass: {
    instrument: pluckedBass,
    figures: ['R . . F . . O .', 'R . F . O . F A', 'R R . F R . O .'],
  },
  percussion: ['d . w d . w d w', 'd s s d s s b s', 'd w . w d . b w'],
  pad,
  sections: {
    A: {
      chords: 'Dsus4 Dm | Bb | Gm | A | Dm | C | Bb A | Dm',
      melody: `
        D5 E5 F5 G5 A5 . D6 . | Bb5 . F5 . D5 - . . | G4 A4 Bb4 C5 D5 . G5 . | E5 . C#5 . A4 - . . |
        D5 E5 F5 G5 A5 . D6 . | C6 . G5 . E5 F5 G5 . | F5 G5 F5 D5 E5 F5 E5 C#5 | D5 . A5 . D5 - . .`,
    },
    B: {
      chords: 'Gm | D | Fm | C | Eb | Bb | Gm | A',
      melody: `
        G5 A5 Bb5 . D5 . G5 . | F#5 . A5 . D5 - . . | F5 G5 Ab5 . C5 . F5 . | E5 . G5 . C5 - . . |
        Eb5 F5 G5 . Bb4 . Eb5 . | D5 . F5 . Bb5 . F5 . | G5 A5 Bb5 A5 G5 F5 E5 D5 | C#5 . E5 . A5 - . .`,
    },
    C: {
      chords: 'F | C/E | Dm | Am | Bb | F | Eb | A',
      melody: `
        A5 - - C6 - - A5 - | G5 - - E5 - - C5 - | F5 - - A5 - - F5 - | E5 - - - - - . . |
        D5 - - F5 - - Bb5 - | A5 - - C6 - - A5 - | G5 - - Bb5 - - G5 - | E5 - - - - - . .`,
    },
  },
}
