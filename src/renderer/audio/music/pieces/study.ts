import { kalimba, marimba, pad, softBass, vibraphone } from '../../synth/instruments'
import type { Piece } from '../piece'

/** A flat major. Few notes and long rests, to read by. */
export const study: Piece = {
  name: 'Pressed Leaves',
  key: 'Ab',
  metre: '4/4',
  beatsPerMinute: 64,
  level: 1.1,
  leads: [vibraphone, kalimba],
  harmony: {
    instrument: marimba,
    figures: ['1 - 2 - 3 - - -', '. . 1 3 2 - - -', 'x - - - . 2 3 -', '1 - - 3 - - 2 -'],
  },
  bass: { instrument: softBass, figures: ['R - - - - - - -', 'R - - - - - F -'] },
  pad,
  sections: {
    A: {
      chords: 'Abmaj7 | Dbmaj7 | Cm7 | Fm7 | Bbm7 | Cm7 | Db Eb | Ab',
      melody: `
        C5 - Eb5 - G5 - - - | F5 - - - - - . . | Bb4 - Eb5 - G5 - - F5 | Eb5 - - - C5 - . . |
        Db5 - F5 - Ab5 - - - | G5 - - F5 Eb5 - . . | F5 - Db5 - Bb4 - Eb5 - | C5 - - - - - . .`,
    },
    B: {
      chords: 'Dbmaj7 | Eb | Cm7 | Fm | Bbm7 | Ab/C | Db | Ebsus4 Eb',
      melody: `
        . . F5 G5 Ab5 - - - | G5 - - - Bb4 - . . | . . Eb5 F5 G5 - - - | F5 - - - Ab4 - . . |
        . . Db5 Eb5 F5 - Ab5 - | Eb5 - - - C5 - . . | Db5 - - C5 Ab4 - F4 - | Bb4 - - - - - . .`,
    },
    C: {
      chords: 'Fm7 | Cm7 | Dbmaj7 | Ab | Gb | Db/F | Bbm7 | Eb7',
      melody: `
        Ab5 - - - . . C5 - | Eb5 - - - . . . . | F5 - - - . . Ab4 - | C5 - - - . . . . |
        Db5 - - - Bb4 - Db5 - | Ab5 - - - F5 - . . | F5 - - Eb5 Db5 - - C5 | Bb4 - - - . . . .`,
    },
  },
}
