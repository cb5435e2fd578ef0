import { clarinet, flute, marimba, pad, pluckedBass, pluckedString } from '../../synth/instruments'
import type { Piece } from '../piece'

/** F sharp major. A polka for market day, with a slower trio. */
export const village: Piece = {
  name: 'Bunting Weather',
  key: 'F#',
  metre: '2/4',
  beatsPerMinute: 100,
  level: 0.84,
  leads: [clarinet, flute, marimba],
  harmony: { instrument: pluckedString, figures: ['. x . x', '. x 2 x', '. x x .', '1 x 3 x'] },
  bass: { instrument: pluckedBass, figures: ['R . F .', 'R . O .', 'R . F A'] },
  percussion: ['d s d s', 'd . w w', 'd s b .'],
  pad,
  sections: {
    A: {
      chords:
        'F# | F# | B | F# | G#m | D#m | G#7 | C# | F# | F#7 | B | G#m | F#/C# | D#m | C#7 | F#',
      melody: `
        A#4 C#5 F#5 . | F#5 G#5 A#5 . | F#5 D#5 B4 D#5 | C#5 - . . |
        B4 D#5 G#5 . | F#5 E#5 D#5 . | D#5 F#5 G#5 F#5 | E#5 - C#5 . |
        A#4 C#5 F#5 . | F#5 G#5 A#5 . | B5 - F#5 D#5 | G#5 - . . |
        A#5 F#5 C#5 . | D#5 F#5 A#5 . | G#5 E#5 D#5 E#5 | F#5 - . .`,
    },
    B: {
      chords:
        'B | C# | A#m | D#m | G#m | C# | F# | F#7 | B | C# | A#7 | D#m | G#m | F#/A# | B | C#',
      melody: `
        D#5 - - F#5 | E#5 . E#5 . | C#5 - - E#5 | D#5 . D#5 . |
        B4 C#5 D#5 B4 | C#5 D#5 E#5 G#5 | A#5 - F#5 - | E5 - . . |
        F#5 - - B5 | G#5 . G#5 . | E#5 - - A#5 | F#5 . F#5 . |
        G#5 F#5 D#5 B4 | C#5 - F#5 - | D#5 E#5 F#5 D#5 | G#5 - . .`,
    },
    C: {
      chords: 'D#m | A#m | B | F# | E | B | G#m | C#',
      melody: `
        A#5 - F#5 - | E#5 - - . | F#5 - D#5 - | C#5 - - . |
        B4 - E5 G#5 | F#5 - D#5 - | B4 - D#5 - | C#5 - . .`,
    },
  },
}
