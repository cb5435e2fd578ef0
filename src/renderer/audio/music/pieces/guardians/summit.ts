import { clarinet, flute, musicBox, pad, pluckedBass } from '../../../synth/instruments'
import type { Piece } from '../../piece'

/** F sharp minor. A call that climbs in fourths, over a clock that is running out. */
export const summitGuardian: Piece = {
  name: 'Before the Light Goes',
  key: 'A',
  metre: '3/4',
  beatsPerMinute: 138,
  level: 1,
  leads: [flute, musicBox, clarinet],
  harmony: { instrument: musicBox, figures: ['1 3 2 3 1 3', '1 . x . x .', '1 2 3 4 3 2'] },
  bass: { instrument: pluckedBass, figures: ['R - - - F -', 'R . R . R .', 'R - - O - A'] },
  percussion: ['d . w . w .', 'd s w s w s', 'd . . d b .'],
  pad,
  sections: {
    A: {
      chords: 'F#sus4 | F#m | D | A | Bm | F#m | G | C# | F#sus4 | F#m | E | A | D | Bm | C# | F#m',
      melody: `
        C#5 - F#5 - B5 - | A5 - - - . . | A5 - F#5 - D5 - | E5 - - - . . |
        D5 - F#5 - B5 - | A5 - G#5 - F#5 - | G5 - D5 - B4 - | C#5 - - - . . |
        C#5 - F#5 - B5 - | A5 - - - C#6 - | B5 - G#5 - E5 - | A5 - - - . . |
        F#5 - A5 - D6 - | B5 - F#5 - D5 - | C#5 - F5 - G#5 - | F#5 - - - . .`,
    },
    B: {
      chords: 'D | E | C#m | F#m | Bm | E | C#sus4 | C#',
      melody: `
        F#5 E5 D5 E5 F#5 A5 | G#5 F#5 E5 F#5 G#5 B5 | G#5 - E5 - C#5 - | A5 - - - . . |
        B5 A5 F#5 D5 F#5 A5 | B5 G#5 E5 B4 E5 G#5 | F#5 - G#5 - C#6 - | G#5 - - - . .`,
    },
    C: {
      chords: 'D | E | A/C# | F#m | F | G | Bm | C#',
      melody: `
        A5 - - - - - | G#5 - - - B5 - | E5 - - - - - | C#5 - - - . . |
        A5 - - - C6 - | B5 - - - G5 - | F#5 - - - D5 - | F5 - - - . .`,
    },
  },
}
