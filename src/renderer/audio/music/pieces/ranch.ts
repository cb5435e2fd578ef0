import { clarinet, flute, pad, pluckedBass, pluckedString } from '../../synth/instruments'
import type { Piece } from '../piece'

/** E major. An amble at the pace of an old pony. */
export const ranch: Piece = {
  name: 'Leaning on the Fence',
  key: 'E',
  metre: '4/4',
  beatsPerMinute: 94,
  swing: 0.28,
  level: 1,
  leads: [pluckedString, flute, clarinet],
  harmony: {
    instrument: pluckedString,
    figures: ['. . x . . . x .', '1 . x . 2 . x 3', '1 2 x . . 3 x .'],
  },
  bass: { instrument: pluckedBass, figures: ['R - . . F - . .', 'R - . . F - A .'] },
  percussion: ['w . s w w . s .', 'd . w . d . w w'],
  pad,
  sections: {
    A: {
      chords: 'E | A | E | B | E7 | A | E/B B7 | E',
      melody: `
        G#4 - B4 C#5 E5 - - F#5 | E5 - C#5 - A4 - . . | G#4 - B4 C#5 E5 - G#5 - | F#5 - - - - - . . |
        G#5 - B5 - G#5 - F#5 E5 | C#5 - E5 F#5 A5 - . . | G#5 - E5 C#5 B4 - F#5 - | E5 - - - - - . .`,
    },
    B: {
      chords: 'A | E | A | G#m | F#m | C#m | F#7 | B',
      melody: `
        A5 - - F#5 E5 - C#5 E5 | G#5 - - E5 B4 - . . | A5 - - F#5 E5 - F#5 A5 | B5 - - G#5 D#5 - . . |
        C#5 - F#5 G#5 A5 - F#5 - | G#5 - E5 - C#5 - . . | C#5 - E5 - F#5 - G#5 E5 | D#5 - - - - - . .`,
    },
    C: {
      chords: 'C#m | A | D | E | C#m | A | F#m | B7',
      melody: `
        E5 - - - G#5 - . . | E5 F#5 E5 C#5 A4 - . . | D5 - - - F#5 - . . | E5 F#5 E5 C#5 B4 - . . |
        G#4 - C#5 - E5 - - - | A4 - C#5 - E5 - - F#5 | A5 - - - F#5 - C#5 - | D#5 - - - . . . .`,
    },
  },
}
