import { flute, kalimba, musicBox, pad, softBass, vibraphone } from '../../synth/instruments'
import type { Piece } from '../piece'

/** B minor. A boat song that rocks, and keeps drifting into the major. */
export const lake: Piece = {
  name: 'Oars at Rest',
  key: 'D',
  metre: '6/8',
  beatsPerMinute: 52,
  level: 1,
  leads: [vibraphone, flute, musicBox],
  harmony: { instrument: kalimba, figures: ['1 2 3 4 3 2', '1 3 4 - 3 2', '1 2 4 3 - -'] },
  bass: { instrument: softBass, figures: ['R - - F - -', 'R - - - - -', 'R - - O - A'] },
  percussion: ['. . . b . .', '. . s . . s'],
  pad,
  sections: {
    A: {
      chords: 'Bm7 | G | D | A | Em7 | G | Asus4 A | D',
      melody: `
        F#5 - E5 D5 - F#5 | B5 - - G5 - . | A5 - G5 F#5 - D5 | E5 - - - . . |
        G5 - F#5 E5 - G5 | B5 - C#6 D6 - B5 | A5 - - E5 - C#5 | D5 - - - . .`,
    },
    B: {
      chords: 'G | A7/G | F#m | Bm | Em | D/F# | G | A',
      melody: `
        B4 D5 G5 B5 - - | A5 - - E5 - . | A4 C#5 F#5 A5 - - | F#5 - - D5 - . |
        G4 B4 E5 G5 - A5 | F#5 - E5 D5 - A4 | B4 - D5 G5 - F#5 | E5 - - - . .`,
    },
    C: {
      chords: 'Bm | E | Bm | E | G | D/F# | Em7 | F#m',
      melody: `
        D5 - - F#5 - - | G#5 - F#5 E5 - . | F#5 - - B5 - - | G#5 - - - . . |
        G5 - - D5 - E5 | F#5 - - A4 - - | B4 - D5 E5 - D5 | C#5 - - - . .`,
    },
  },
}
