import { flute, marimba, musicBox, pad, pluckedBass, pluckedString } from '../../synth/instruments'
import type { Piece } from '../piece'

/** B major. Each little figure comes twice, like a pair of tiles. */
export const matchMania: Piece = {
  name: 'Two of Everything',
  key: 'B',
  metre: '4/4',
  beatsPerMinute: 96,
  level: 1,
  leads: [musicBox, pluckedString, flute],
  harmony: {
    instrument: marimba,
    figures: ['1 . 3 . 2 . 3 .', '1 . x . 1 . x .', '1 2 . 3 1 2 . 3'],
  },
  bass: { instrument: pluckedBass, figures: ['R - . . F - . .', 'R - . . R - A .'] },
  percussion: ['w . s . w . s .', 'd . s . w . s s'],
  pad,
  sections: {
    A: {
      chords: 'B | G#m | E | F# | B | D#m | E F# | B',
      melody: `
        F#5 D#5 B4 . F#5 D#5 B4 . | G#5 - F#5 E5 D#5 - . . | G#5 E5 B4 . G#5 E5 B4 . | A#5 - G#5 F#5 C#5 - . . |
        B5 F#5 D#5 . B5 F#5 D#5 . | A#5 - G#5 F#5 D#5 - F#5 . | G#5 E5 B4 . C#5 - A#4 . | B4 - - - . . . .`,
    },
    B: {
      chords: 'E | B/D# | C#m | B | E | D#7 | G#m | C#7 F#',
      melody: `
        E5 - G#5 . E5 - G#5 . | F#5 - - D#5 B4 - . . | C#5 - E5 . C#5 - E5 . | D#5 - - B4 F#4 - . . |
        G#5 - B5 . G#5 - B5 . | A#5 - - G5 D#5 - . . | B4 D#5 G#5 . B4 D#5 G#5 . | F5 - G#5 - F#5 - . .`,
    },
    C: {
      chords: 'G#m | D#m | E | B | C#m7 | G#m | A | F#7',
      melody: `
        D#5 . D#5 . B4 - . . | A#4 . A#4 . F#5 - . . | E5 . E5 . G#5 - . . | F#5 - - - D#5 - . . |
        E5 . E5 . C#5 - . . | B4 . B4 . D#5 - . . | C#5 . E5 . A5 - E5 . | C#5 - - - . . . .`,
    },
  },
}
