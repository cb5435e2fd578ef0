import { clarinet, pad, pluckedBass, pluckedString, vibraphone } from '../../../synth/instruments'
import type { Piece } from '../../piece'

/** G minor. A sly shuffle that never treads the same bar twice running. In C the bass sinks. */
export const marshGuardian: Piece = {
  name: 'Never the Same Step',
  key: 'Bb',
  metre: '4/4',
  beatsPerMinute: 108,
  swing: 0.3,
  level: 1,
  leads: [clarinet, vibraphone, pluckedString],
  harmony: {
    instrument: vibraphone,
    figures: ['x - . x . . . .', '. . x . . x . .', '1 . 3 x - . 2 .'],
  },
  bass: {
    instrument: pluckedBass,
    figures: ['R - F - O - A -', 'R - . R F - A -', 'R . O . F . R A'],
  },
  percussion: ['d . b s d . b s', 'd . w . b . w d', 'd s b . . d b .'],
  pad,
  sections: {
    A: {
      chords: 'Gsus4 Gm | Cm | F | Bb | Eb | Cm | A D | Gm',
      melody: `
        G5 - F5 D5 Bb4 C5 D5 - | Eb5 - . G5 C5 - . . | . A4 C5 Eb5 F5 - A5 - | Bb5 F5 . D5 - - . . |
        G5 - - F#5 G5 Bb5 . G5 | Eb5 D5 C5 . G5 - - - | E5 . C#5 E5 F#5 - A5 - | G5 - - - - - . .`,
    },
    B: {
      chords: 'Cm | Gm | Ab | Eb | Cm | Gm/D | A | D',
      melody: `
        C5 . Eb5 F#5 G5 - . . | Bb5 - A5 G5 D5 - - - | . C5 Eb5 G5 Ab5 - C6 - | Bb5 - - G5 Eb5 - . . |
        G5 Ab5 G5 F5 Eb5 . C5 . | D5 - G5 - Bb5 - - A5 | E5 - - C#5 A4 . C#5 E5 | D5 - - - - - . .`,
    },
    C: {
      chords: 'Gm | D/F# | Bb/F | C/E | Eb | Gm/D | Cm | D',
      melody: `
        Bb5 - - - G5 - - - | A5 - - D5 - - . . | . . F5 G5 Bb5 - D5 - | G5 - - - - - E5 C5 |
        Eb5 - G5 - Bb4 - . . | D5 - - Bb4 G4 - Bb4 - | C5 - Eb5 - G5 - Eb5 - | F#5 - - - - - . .`,
    },
  },
}
