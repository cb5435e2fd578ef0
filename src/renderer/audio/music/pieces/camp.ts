import {
  clarinet,
  kalimba,
  pad,
  pluckedString,
  softBass,
  vibraphone,
} from '../../synth/instruments'
import type { Piece } from '../piece'

/** F major. A slow waltz for sitting by the fire. */
export const camp: Piece = {
  name: 'Kettle On',
  key: 'F',
  metre: '3/4',
  beatsPerMinute: 92,
  level: 1,
  leads: [kalimba, clarinet, vibraphone],
  harmony: {
    instrument: pluckedString,
    figures: ['. . x - x -', '1 2 3 - 2 -', '. 1 2 3 4 -', '. . 2 - 3 -'],
  },
  bass: { instrument: softBass, figures: ['R - - - - -', 'R - - - F -', 'R - - - A -'] },
  percussion: ['. . s . s .', 'd . . . s .'],
  pad,
  sections: {
    A: {
      chords: 'F | Am | Bb | F/A | Gm | Dm | G7 | C | F | Am | Bb | D7 | Gm | F/C | C7 | F',
      melody: `
        A4 - C5 - F5 - | E5 - - D5 C5 - | D5 - F5 - G5 F5 | C5 - - - . . |
        Bb4 - D5 - G5 - | F5 - - E5 D5 - | D5 - B4 - D5 F5 | E5 - - - . . |
        A4 - C5 - F5 - | E5 - - F5 A5 - | Bb5 - A5 - F5 - | F#5 - - - . . |
        G5 - A5 Bb5 D5 - | C5 - F5 - A5 - | G5 - - F5 E5 - | F5 - - - . .`,
    },
    B: {
      chords: 'Bb | C | Am | Dm | Gm | C | F | F7 | Bb | Bbm | F/A | Dm | Gm7 | C7 | Bb | F',
      melody: `
        F5 - - G5 F5 D5 | E5 - G5 - . . | E5 - - F5 E5 C5 | D5 - F5 - . . |
        D5 - - E5 D5 Bb4 | C5 - E5 - G5 - | A5 - - - G5 - | F5 - Eb5 - . . |
        D5 - F5 - Bb5 - | Bb5 - - - F5 - | A5 - - G5 F5 - | D5 - - - . . |
        Bb4 - D5 - F5 - | E5 - - D5 C5 - | D5 - - - Bb4 - | A4 - - - . .`,
    },
    C: {
      chords: 'Dm | Am/C | Bb | F/A | Gm | Dm/F | Csus4 | C',
      melody: `
        A5 - - - F5 - | E5 - - - . . | F5 - - - D5 - | C5 - - - . . |
        D5 - - - Bb4 - | A4 - D5 - F5 - | G5 - - - - - | E5 - - - . .`,
    },
  },
}
