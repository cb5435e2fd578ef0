import { clarinet, marimba, pluckedBass, pluckedString } from '../../synth/instruments'
import type { Piece } from '../piece'

/** A major. A polka that hops, looks both ways, and hops again. */
export const frogger: Piece = {
  name: 'Mind the Lorry',
  key: 'A',
  metre: '2/4',
  beatsPerMinute: 120,
  level: 1,
  leads: [marimba, clarinet, pluckedString],
  harmony: { instrument: pluckedString, figures: ['. x . x', '. x . 3', '1 3 2 3'] },
  bass: { instrument: pluckedBass, figures: ['R . F .', 'R . O A', 'R . F A'] },
  percussion: ['d s w s', 'd . b .', 'd w . w'],
  sections: {
    A: {
      chords: 'A | A | D | A | Bm | F#m | B7 | E | A | A7 | D | Dm | A/E | F#m | Bm E7 | A',
      melody: `
        E5 . A4 . | C#5 D5 E5 . | F#5 . A5 F#5 | E5 - . . |
        D5 . B4 . | C#5 F#5 A5 . | F#5 . D#5 F#5 | E5 - . . |
        E5 . A4 . | C#5 E5 G5 . | F#5 . A5 B5 | A5 - F5 . |
        E5 . A5 E5 | C#5 - F#5 . | D5 B4 G#4 B4 | A4 - . .`,
    },
    B: {
      chords: 'D | D | A | A | E | E7 | A | A7 | D | E | C#m | F#m | Bm | A/C# | D | E',
      melody: `
        A5 - - F#5 | D5 . F#5 . | E5 - - C#5 | A4 - . . |
        B4 . E5 . | G#5 F#5 E5 D5 | C#5 . E5 . | G5 - . . |
        F#5 - - A5 | B5 . G#5 . | E5 - - G#5 | A5 . F#5 . |
        D5 . F#5 . | E5 . A5 . | F#5 G#5 A5 F#5 | B5 - . .`,
    },
    C: {
      chords:
        'F#m | F#m | C#m | C#m | D | A/C# | Bm | C#7 | F#m | E | D | A/C# | Bm | B7 | Esus4 | E7',
      melody: `
        F#4 . A4 . | C#5 - . . | E5 . C#5 . | G#4 - . . |
        A4 . D5 . | E5 - C#5 . | D5 C#5 B4 D5 | C#5 - . . |
        A5 . F#5 . | G#5 . E5 . | F#5 . D5 . | E5 - . . |
        B4 C#5 D5 F#5 | D#5 - F#5 . | E5 - - - | B4 - . .`,
    },
  },
}
