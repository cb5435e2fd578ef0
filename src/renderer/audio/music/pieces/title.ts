import { flute, musicBox, pad, pluckedString, softBass } from '../../synth/instruments'
import type { Piece } from '../piece'

/** D major. A tune that climbs a hill and looks at the view. */
export const title: Piece = {
  name: 'Over the Stile',
  key: 'D',
  metre: '4/4',
  beatsPerMinute: 88,
  level: 1,
  leads: [flute, musicBox],
  harmony: {
    instrument: pluckedString,
    figures: ['1 2 3 4 3 - 2 -', '1 - 2 3 - 2 3 -', '1 3 2 3 4 - - -', 'x - - 2 3 - 2 -'],
  },
  bass: {
    instrument: softBass,
    figures: ['R - - - R - - -', 'R - - - F - - A', 'R - - R F - - -'],
  },
  percussion: ['d . s . . . s .', 'd . s . d . s s'],
  pad,
  sections: {
    A: {
      chords: 'D | A/C# | Bm | G | D/F# | G | Em A | D',
      melody: `
        A4 - D5 E5 F#5 - - A5 | E5 - - - A4 - . . | B4 - D5 E5 F#5 - - B5 | G5 - F#5 E5 D5 - . . |
        A5 - - F#5 D5 - E5 F#5 | G5 - - A5 B5 - A5 G5 | G5 - F#5 G5 E5 - C#5 - | D5 - - - - - . .`,
    },
    B: {
      chords: 'G | A | F#m | Bm | Em | F#m | G | Asus4 A',
      melody: `
        B5 - - A5 G5 - D5 - | E5 - F#5 G5 A5 - . . | A5 - - G5 F#5 - C#5 - | D5 - E5 F#5 B4 - . . |
        G5 - - F#5 E5 - B4 - | C#5 - E5 F#5 A5 - - - | B5 - A5 G5 D5 - G5 - | E5 - - - - - . .`,
    },
    C: {
      chords: 'Bm | F#m | G | D | Em | Bm | C | A7',
      melody: `
        F#5 - - - D5 - B4 - | C#5 - - - - - . . | D5 - - - B4 - G4 - | A4 - - - - - . . |
        G4 - B4 - E5 - F#5 G5 | F#5 - - - D5 - . . | E5 - - - G5 - E5 D5 | C#5 - - - E5 - . .`,
    },
  },
}
