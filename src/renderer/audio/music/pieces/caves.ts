import { kalimba, marimba, musicBox, pad, softBass, vibraphone } from '../../synth/instruments'
import type { Piece } from '../piece'

/** E minor. Drips, and their echoes from further in. */
export const caves: Piece = {
  name: 'Drip by Drip',
  key: 'G',
  metre: '4/4',
  beatsPerMinute: 74,
  level: 1,
  leads: [marimba, musicBox, kalimba],
  harmony: {
    instrument: vibraphone,
    figures: ['1 . . 3 . . 2 .', '. . 3 . . 1 . .', '1 . . . 4 . 3 .'],
  },
  bass: {
    instrument: softBass,
    figures: ['R - - - - - - -', 'R - - - - - F -', 'R - - R - - - -'],
  },
  percussion: ['d . . . . . w .', 'd . . w . . . w', 'd d . . . w . .'],
  pad,
  sections: {
    A: {
      chords: 'Em | C | Em | F | Am | Em/G | B7 | Em',
      melody: `
        B5 . E5 . . B4 E5 . | G5 . E5 . . . . . | B5 . E5 . . B4 G5 . | A5 . F5 . . . . . |
        C6 . A5 . E5 . C5 . | B4 - E5 F#5 G5 - . . | F#5 . D#5 . B4 . D#5 . | E5 - - - . . . .`,
    },
    B: {
      chords: 'Am | Em | F | C | Am | Bm | C | B',
      melody: `
        A4 - B4 C5 E5 - - - | G5 . . G5 . . G4 . | A4 - - C5 F5 - - - | E5 . . E5 . . E6 . |
        C5 - D5 E5 A5 - - - | F#5 . . D5 B4 - . . | C5 - E5 - G5 - E5 - | F#5 - - - . . . .`,
    },
    C: {
      chords: 'C | D7/C | Bm | Em | C | D | Am | Bsus4 B',
      melody: `
        C6 . E6 . G5 . E5 . | F#5 - A5 - - - . . | B5 . D6 . F#5 . D5 . | E5 - G5 - - - . . |
        G5 . E5 . C5 . G4 . | A4 - D5 - F#5 - . . | E5 - - - C5 - A4 - | B4 - - - - - . .`,
    },
  },
}
