import {
  clarinet,
  marimba,
  pad,
  pluckedBass,
  pluckedString,
  vibraphone,
} from '../../synth/instruments'
import type { Piece } from '../piece'

/** G minor. A swung tiptoe, more mischievous than frightening. */
export const marsh: Piece = {
  name: 'Mind Where You Tread',
  key: 'Bb',
  metre: '4/4',
  beatsPerMinute: 82,
  swing: 0.3,
  level: 1.1,
  leads: [clarinet, vibraphone, pluckedString],
  harmony: {
    instrument: marimba,
    figures: ['. . x . . . x .', '. 1 . 2 . 3 . .', '. . x . . 3 2 .'],
  },
  bass: {
    instrument: pluckedBass,
    figures: ['R . . . F . . .', 'R . F . O . A .', 'R . . R F . A .'],
  },
  percussion: ['d . b . . . b w', 'd . . w . . b .'],
  pad,
  sections: {
    A: {
      chords: 'Gm | Eb7 | Gm | D7 | Gm | Cm | Eb7 D7 | Gm',
      melody: `
        G4 . Bb4 C#5 D5 . . . | Db5 - Bb4 . G4 . . . | G4 . Bb4 D5 G5 . F#5 G5 | A5 - F#5 . D5 . . . |
        Bb5 . A5 . G5 . D5 . | Eb5 - F5 F#5 G5 - . . | G5 . Eb5 . D5 . A4 Bb4 | G4 - - . . . . .`,
    },
    B: {
      chords: 'Cm | Gm | Cm | Bb | Eb | Cm | A7 | D7',
      melody: `
        Eb5 - - D5 C5 - G5 - | D5 - - - . Bb4 C5 D5 | Eb5 - - D5 C5 - A5 G5 | F5 - - - . . . . |
        G5 . G5 . Bb5 - G5 . | Eb5 . Eb5 . G5 - Eb5 . | C#5 - E5 . G5 - E5 . | F#5 - - - . . . .`,
    },
    C: {
      chords: 'Gm | Ebm | Gm | Ebm | Cm | Ab | Dsus4 | D',
      melody: `
        D5 - - - Bb5 - - - | Gb5 - - - - - . . | D5 - - - G5 - - - | Eb5 - - - - - . . |
        C5 - Eb5 - G5 - - - | Ab5 - - - Eb5 - C5 - | D5 - - - A4 - - - | F#4 - - - . . . .`,
    },
  },
}
