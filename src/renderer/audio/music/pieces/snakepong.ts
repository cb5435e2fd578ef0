import { chip, clarinet, marimba, pad, pluckedBass, pluckedString } from '../../synth/instruments'
import type { Piece } from '../piece'

/** C sharp minor. A winding line over a bass that bats back and forth. */
export const snakepong: Piece = {
  name: 'Rally in the Reeds',
  key: 'E',
  metre: '4/4',
  beatsPerMinute: 110,
  level: 1,
  leads: [clarinet, chip, pluckedString],
  harmony: {
    instrument: marimba,
    figures: ['1 . 3 2 . 3 1 .', '1 2 3 1 2 3 1 2', '. 3 . 2 . 3 2 .'],
  },
  bass: {
    instrument: pluckedBass,
    figures: ['R - . R . . F .', 'R . O . R . O .', 'R - . O . R A -'],
  },
  percussion: ['d . w d . . w .', 'd s . d w . s s', 'd . s . w . s w'],
  pad,
  sections: {
    A: {
      chords: 'C#m | F#m | B | E | A | F#m | G#7 | C#m',
      melody: `
        G#4 C#5 D#5 E5 - D#5 C#5 . | F#5 - E5 D#5 C#5 - . . | F#4 B4 C#5 D#5 - C#5 B4 . | E5 - D#5 C#5 B4 - . . |
        C#5 E5 F#5 A5 - G#5 E5 . | F#5 - G#5 A5 F#5 - C#5 . | D#5 - F#5 E5 D#5 - C5 . | C#5 - - - . . . .`,
    },
    B: {
      chords: 'A | B | G#m | C#m | F#m | B | E | G#7',
      melody: `
        A5 - - E5 - - C#5 E5 | F#5 - - D#5 B4 - . . | G#5 - - D#5 - - B4 D#5 | E5 - - C#5 G#4 - . . |
        A4 C#5 F#5 G#5 A5 - F#5 . | B4 D#5 F#5 A5 B5 - F#5 . | G#5 - F#5 E5 B4 - E5 . | D#5 - - - . . . .`,
    },
    C: {
      chords: 'C#m | F# | C#m | F# | A | E/G# | F#m7 | G#sus4 G#',
      melody: `
        E5 . . . G#5 . . . | F#5 - C#5 A#4 - - . . | E5 . . . G#5 . B5 . | A#5 - G#5 F#5 - - . . |
        E5 . . . A5 . . . | G#5 - E5 B4 - - . . | C#5 - E5 - F#5 - E5 - | D#5 - - - - - . .`,
    },
  },
}
