import { clarinet, flute, marimba, pad, pluckedBass, pluckedString } from '../../synth/instruments'
import type { Piece } from '../piece'

/** A minor. Two phrases circle each other, and leave gaps to think in. */
export const duel: Piece = {
  name: 'Your Move',
  key: 'C',
  metre: '4/4',
  beatsPerMinute: 122,
  level: 1.1,
  leads: [marimba, clarinet, flute],
  harmony: {
    instrument: pluckedString,
    figures: ['. . x . . . x .', '1 . 3 2 . 3 2 .', 'x . . x . . 2 3'],
  },
  bass: {
    instrument: pluckedBass,
    figures: ['R . . R F . . .', 'R . F . R . F A', 'R . . O . . F .'],
  },
  percussion: ['d . w . d . w .', 'd . s w d s w .', 'd s b s d d b .'],
  pad,
  sections: {
    A: {
      chords: 'Am | G | F | E | Am | C | Dm E | Am',
      melody: `
        A4 . A4 B4 C5 . E5 . | D5 - B4 G4 - . . . | A4 . A4 C5 F5 . E5 D5 | E5 - - B4 - . . . |
        A4 . A4 B4 C5 . E5 . | G5 - E5 D5 E5 - G5 - | F5 - D5 F5 E5 - B4 - | A4 - - - - . . .`,
    },
    B: {
      chords: 'F | C | Dm | Am | F | G | Esus4 | E',
      melody: `
        A5 - - G5 F5 . C5 . | E5 - G5 - - . . . | F5 - - E5 D5 . A4 . | C5 - E5 - - . . . |
        C5 D5 F5 G5 A5 - F5 - | D5 E5 G5 A5 B5 - G5 - | A5 - - - E5 - A5 - | G#5 - - - - . . .`,
    },
    C: {
      chords: 'Dm | Am | G | C | Dm | Am | F | E',
      melody: `
        D5 - - - F5 - - - | E5 - - - . . C5 . | B4 - - - D5 - G5 - | E5 - - - . . . . |
        F5 - - - A5 - - - | E5 - - D5 C5 - - - | A4 - C5 - F5 - - - | E5 - - - - . . .`,
    },
  },
}
