import { clarinet, flute, kalimba, pad, pluckedBass, vibraphone } from '../../../synth/instruments'
import type { Piece } from '../../piece'

/** B minor. Each phrase swells and falls back. B is the flood, and C the ebb. */
export const lakeGuardian: Piece = {
  name: 'High Water, Low Water',
  key: 'D',
  metre: '6/8',
  beatsPerMinute: 70,
  level: 1,
  leads: [flute, vibraphone, clarinet],
  harmony: { instrument: kalimba, figures: ['1 2 3 4 3 2', '1 3 4 x - 3', 'x - 2 3 4 3'] },
  bass: { instrument: pluckedBass, figures: ['R - F O - F', 'R - - F - A', 'R - R O - -'] },
  percussion: ['d . s b . s', 'd s s d b .', 'd . . b s s'],
  pad,
  sections: {
    A: {
      chords: 'Bsus4 Bm | G | D | A | Em | Bm | G F# | Bm',
      melody: `
        E5 F#5 E5 D5 - B4 | D5 - - - . . | F#5 A5 B5 A5 - F#5 | E5 - - - . . |
        G5 A5 B5 B5 A5 G5 | F#5 G5 F#5 D5 - B4 | B4 D5 G5 F#5 - A#4 | B4 - - - . .`,
    },
    B: {
      chords: 'G | A | F#m | Bm | Em | A | D | F#',
      melody: `
        B4 D5 G5 B5 - - | A5 - E5 C#5 - - | C#5 E5 F#5 A5 - - | B5 - F#5 D5 - - |
        E5 G5 A5 B5 - G5 | A5 B5 C#6 A5 - E5 | F#5 G5 A5 D6 - A5 | A#5 - - - . .`,
    },
    C: {
      chords: 'Bm | Em/B | Bm | C | G | Em | F#sus4 | F#',
      melody: `
        F#4 - - B4 - - | G4 - - - . . | F#4 - B4 D5 - - | E5 - - - . . |
        D5 - B4 G4 - - | B4 - A4 G4 - - | F#4 - - B4 - C#5 | A#4 - - - . .`,
    },
  },
}
