import { flute, kalimba, marimba, pad, pluckedBass, pluckedString } from '../../synth/instruments'
import type { Piece } from '../piece'

/** G major. A lilting walk through long grass. */
export const meadow: Piece = {
  name: 'Knee-Deep in Clover',
  key: 'G',
  metre: '6/8',
  beatsPerMinute: 66,
  level: 0.95,
  leads: [flute, kalimba, marimba],
  harmony: {
    instrument: pluckedString,
    figures: ['1 2 3 4 3 2', '1 - 3 2 - 3', '. 2 3 . 2 3', 'x - - 2 3 4'],
  },
  bass: { instrument: pluckedBass, figures: ['R - - F - -', 'R - - R - -', 'R - - F - A'] },
  percussion: ['d . s . . s', 'd . s w . s', 'd . . s . s'],
  pad,
  sections: {
    A: {
      chords: 'G | C | G/B | D | Em | C | Am | D | G | C | G/B | Em | C | G/D | Am D | G',
      melody: `
        D5 - B4 D5 - G5 | E5 - - G5 - E5 | D5 - G5 B5 A5 G5 | A5 - - - . . |
        G5 - E5 G5 - B5 | G5 - E5 C5 - D5 | E5 - D5 C5 B4 C5 | A4 - - - . . |
        D5 - B4 D5 - G5 | E5 - - G5 - A5 | B5 - A5 G5 A5 B5 | E5 - - - . . |
        E5 G5 A5 C6 - A5 | B5 - G5 D5 - B4 | C5 E5 G5 F#5 - A5 | G5 - - - . .`,
    },
    B: {
      chords: 'C | D | Bm | Em | Am | D | G | G7 | C | D | B7 | Em | Am | G/B | C | D',
      melody: `
        G5 - - E5 F#5 G5 | A5 - F#5 D5 - . | F#5 - - D5 E5 F#5 | G5 - E5 B4 - . |
        E5 - - C5 D5 E5 | F#5 - G5 A5 - F#5 | G5 - A5 B5 - - | F5 - - - . . |
        E5 - - G5 A5 G5 | F#5 - - A5 B5 A5 | F#5 - E5 D#5 - F#5 | E5 - - - . . |
        C5 - E5 A5 - E5 | D5 - G5 B5 - G5 | E5 - G5 C6 B5 G5 | A5 - - - . .`,
    },
    C: {
      chords: 'Em | Cmaj7 | G | D/F# | F | C/E | Am7 | Dsus4 D',
      melody: `
        B4 - - E5 - F#5 | G5 - - - . . | B4 - - D5 - G5 | F#5 - - - . . |
        A4 - - C5 - F5 | E5 - - G5 - - | E5 - D5 C5 - B4 | A4 - - - . .`,
    },
  },
}
