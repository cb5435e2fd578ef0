import { flute, kalimba, musicBox, pad, softBass } from '../../synth/instruments'
import type { Piece } from '../piece'

/** E flat major. A lullaby over a falling bass: fond, not sad. */
export const farewell: Piece = {
  name: 'The Gate Left Open',
  key: 'Eb',
  metre: '3/4',
  beatsPerMinute: 68,
  level: 1,
  leads: [musicBox, flute],
  harmony: { instrument: kalimba, figures: ['1 - 2 - 3 -', '1 2 3 - - -', '1 - 3 2 4 -'] },
  bass: { instrument: softBass, figures: ['R - - - - -', 'R - - - - A'] },
  pad,
  sections: {
    A: {
      chords: 'Eb | Bb/D | Cm | Gm/Bb | Ab | Eb/G | Bb7 | Eb',
      melody: `
        G5 - - - Bb5 G5 | F5 - - - Bb4 - | Eb5 - - - G5 Eb5 | D5 - - - . . |
        C5 - Eb5 - Ab5 - | G5 - - F5 Eb5 - | F5 - - Eb5 D5 - | Eb5 - - - . .`,
    },
    B: {
      chords: 'Ab | Bb | Gm | Cm | Fm | Abm | Eb/Bb | Bb',
      melody: `
        C6 - - Bb5 Ab5 - | F5 - - - . . | Bb5 - - Ab5 G5 - | Eb5 - - - . . |
        Ab5 - - G5 F5 - | Eb5 - - - B4 - | Bb4 - Eb5 - G5 - | F5 - - - . .`,
    },
    C: {
      chords: 'Cm | Ab | Eb | Bb | Cm | F7 | Ab | Bb7',
      melody: `
        G4 - C5 - D5 - | Eb5 - - - - - | Bb4 - Eb5 - F5 - | F5 - - - . . |
        G5 - Eb5 - C5 - | A4 - C5 - F5 - | Eb5 - - - C5 - | D5 - - - . .`,
    },
  },
}
