import {
  clarinet,
  flute,
  musicBox,
  pad,
  pluckedString,
  softBass,
  vibraphone,
} from '../../synth/instruments'
import type { Piece } from '../piece'

/** D flat major. The opening of the title tune, broadened and brought home. */
export const ending: Piece = {
  name: 'The Long Way Home',
  key: 'Db',
  metre: '4/4',
  beatsPerMinute: 78,
  level: 1,
  leads: [flute, vibraphone, clarinet, musicBox],
  harmony: {
    instrument: pluckedString,
    figures: ['1 2 3 4 3 2 3 4', 'x - 2 3 4 - 3 -', '1 3 4 3 x - - -'],
  },
  bass: {
    instrument: softBass,
    figures: ['R - - - F - - -', 'R - - R O - A -', 'R - - - R - - -'],
  },
  percussion: ['d . . . b . . d', 'd . s s b . s .'],
  pad,
  sections: {
    A: {
      chords: 'Db | Ab/C | Bbm | Gb | Db | Gb | Absus4 Ab | Db',
      melody: `
        Ab4 - Db5 Eb5 F5 - - Ab5 | Eb5 - - - Ab4 - . . | Bb4 - Db5 Eb5 F5 - - Bb5 | Bb5 - Ab5 Gb5 Db5 - . . |
        Ab5 - - Bb5 Db6 - Ab5 - | Bb5 - - C6 Db6 - Bb5 - | Ab5 - - - Eb5 - F5 Eb5 | Db5 - - - - - . .`,
    },
    B: {
      chords: 'Gb | Ab | Fm | Bbm | Ebm | F7 | Bbm | Ab',
      melody: `
        Db5 - Gb5 Ab5 Bb5 - - - | Ab5 - Eb5 - C5 - . . | C5 - F5 Gb5 Ab5 - - - | F5 - Db5 - Bb4 - . . |
        Eb5 - Gb5 Ab5 Bb5 - - - | A5 - - - C6 - - - | Bb5 - C6 Db6 F5 - Bb5 - | Ab5 - - - - - . .`,
    },
    C: {
      chords: 'Gb | Gbm | Db/F | Bbm | A | B | Absus4 | Ab',
      melody: `
        Bb5 - - - Gb5 - Db5 - | A5 - - - - - . . | Ab5 - - - F5 - Db5 - | F5 - - - - - . . |
        E5 - - - A5 - - - | Gb5 - - - B5 - - - | Ab5 - Db6 - Ab5 - - - | C6 - - - - - . .`,
    },
  },
}
