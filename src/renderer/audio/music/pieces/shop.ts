import { clarinet, marimba, pluckedBass, vibraphone } from '../../synth/instruments'
import type { Piece } from '../piece'

/** B flat major. A jaunty shuffle, with a bell over the door. */
export const shop: Piece = {
  name: 'Everything Is Free',
  key: 'Bb',
  metre: '4/4',
  beatsPerMinute: 104,
  swing: 0.28,
  level: 1,
  leads: [marimba, clarinet],
  harmony: {
    instrument: vibraphone,
    figures: ['. . x . . . x .', 'x - . x - . . .', '. x . . x . . .'],
  },
  bass: {
    instrument: pluckedBass,
    figures: ['R - . . F - . .', 'R - F - O - A -', 'R - . R F - A -'],
  },
  percussion: ['. . b . . . b s', 'd . b s d . b .', '. . w . . s w .'],
  sections: {
    A: {
      chords: 'Bb | Gm7 | Cm7 | F7 | Dm7 | G7 | Cm7 F7 | Bb',
      melody: `
        D5 F5 . G5 F5 - D5 . | Bb4 D5 . F5 D5 - . . | Eb5 G5 . A5 G5 - Eb5 . | C5 - D5 Eb5 C5 - . . |
        F5 A5 . Bb5 A5 - F5 . | G5 - F5 D5 B4 - D5 . | Eb5 - G5 . A4 - C5 . | Bb4 - - . . . . .`,
    },
    B: {
      chords: 'Eb | Ebm | Bb/D | G7 | C7 | C7 | Cm7 | F7',
      melody: `
        G5 - - Bb5 G5 - Eb5 . | Gb5 - - Bb5 Gb5 - Eb5 . | F5 - D5 F5 Bb5 - A5 . | G5 - - - . . . . |
        E5 - - G5 E5 - C5 . | C5 E5 . G5 Bb5 - . . | G5 - F5 Eb5 C5 - D5 Eb5 | F5 - - - . . . .`,
    },
    C: {
      chords: 'Gm | D7 | Gm | C7 | Eb | Dm | Cm7 | F7',
      melody: `
        G4 . Bb4 . D5 - . . | C5 . A4 . F#4 - . . | G4 . Bb4 . D5 . G5 . | E5 - - - . . . . |
        Eb5 . G5 . Bb5 - . . | A5 . F5 . D5 - . . | Eb5 . D5 . C5 . Bb4 . | A4 - C5 - . . . .`,
    },
  },
}
