import { flute, musicBox, pad, softBass, vibraphone } from '../../synth/instruments'
import type { Piece } from '../piece'

/** F sharp minor. Wide, slow intervals over falling snow. */
export const summit: Piece = {
  name: 'Thin Air',
  key: 'A',
  metre: '3/4',
  beatsPerMinute: 72,
  level: 1,
  leads: [musicBox, flute, vibraphone],
  harmony: { instrument: musicBox, figures: ['4 3 2 1 2 3', '4 - 3 - 2 -', '1 - 4 3 - 2'] },
  bass: { instrument: softBass, figures: ['R - - - - -', 'R - - - F -'] },
  pad,
  sections: {
    A: {
      chords: 'F#m | D | A | E | F#m | B | D | E | F#m | D | A | C#m | D | Bm | C#m | F#m',
      melody: `
        F#5 - C#6 - - - | A5 - - - F#5 - | E5 - A5 - - B5 | G#5 - - - . . |
        F#5 - C#6 - - - | B5 - - - F#5 - | A5 - - G#5 F#5 - | E5 - - - . . |
        F#5 - C#6 - - - | A5 - D6 - A5 - | A5 - C#6 B5 A5 - | G#5 - - - . . |
        F#5 - A5 - D5 - | F#5 - - E5 D5 - | C#5 - E5 - G#5 - | F#5 - - - . .`,
    },
    B: {
      chords: 'D | E7/D | C#m | F#m | Bm | A/C# | D | E',
      melody: `
        A4 - D5 - F#5 - | G#5 - - - B5 - | G#5 - - - E5 - | A5 - - - . . |
        B4 - D5 - F#5 - | E5 - - - A5 - | F#5 - G#5 - A5 - | B5 - - - . .`,
    },
    C: {
      chords: 'A | F | A | G | D | Bm | C#sus4 | C#',
      melody: `
        E5 - - - C#5 - | C5 - - - . . | E5 - - - A5 - | B5 - - - . . |
        A5 - F#5 - D5 - | B4 - D5 - F#5 - | G#5 - - - - - | E#5 - - - . .`,
    },
  },
}
