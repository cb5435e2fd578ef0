import { clarinet, marimba, pad, pluckedBass, pluckedString } from '../../../synth/instruments'
import type { Piece } from '../../piece'

/** E minor. Three knocks and a drop. In B, small taps get nowhere and one long blow does. */
export const cavesGuardian: Piece = {
  name: 'Hammer and Hide',
  key: 'G',
  metre: '4/4',
  beatsPerMinute: 102,
  level: 1,
  leads: [marimba, clarinet, pluckedString],
  harmony: {
    instrument: marimba,
    figures: ['x . . . x . x .', '1 . 1 3 x . . .', 'x . 3 1 x . 3 .'],
  },
  bass: {
    instrument: pluckedBass,
    figures: ['R . R R R - - -', 'R - - . F . R .', 'R . . R O - F -'],
  },
  percussion: ['d . d d b . . w', 'd . w w d . b .', 'd . . d d . w .'],
  pad,
  sections: {
    A: {
      chords: 'Esus4 Em | C | Am | B | Em | G | F B | Em',
      melody: `
        B5 . B5 B5 E5 - - - | . . G5 E5 C5 - . . | A5 . A5 A5 C5 - - - | . . F#5 D#5 B4 - . . |
        B5 . B5 B5 E5 - G5 A5 | B5 - D6 - B5 - G5 - | A5 . F5 . F#5 . D#5 . | E5 - - - - - . .`,
    },
    B: {
      chords: 'Am | Em | Am | Em | C | D | Bsus4 | B',
      melody: `
        E5 E5 C5 E5 A4 E5 C5 E5 | G5 - - - - - . . | A5 A5 E5 A5 C5 A5 E5 A5 | B5 - - - - - . . |
        G5 G5 E5 G5 C5 E5 G5 C6 | A5 A5 F#5 A5 D5 F#5 A5 D6 | B5 - - - - - - - | B4 - - - - - . .`,
    },
    C: {
      chords: 'C | D | G/B | Em | F | Am | C | B',
      melody: `
        E5 - - - G5 - C6 - | A5 - - - F#5 - . . | D5 - - - G5 - B5 - | G5 - - - E5 - . . |
        C5 - - - F5 - A5 - | C6 - B5 - A5 - E5 - | G5 - - - E5 - C5 - | D#5 - - - - - . .`,
    },
  },
}
