import { chip, clarinet, flute, pad, pluckedBass, pluckedString } from '../../synth/instruments'
import type { Piece } from '../piece'

/** C minor. A horn call over a bass that drives in threes and twos. */
export const guardian: Piece = {
  name: 'Who Goes There',
  key: 'Eb',
  metre: '4/4',
  beatsPerMinute: 132,
  level: 1.1,
  leads: [clarinet, chip, flute],
  harmony: {
    instrument: pluckedString,
    figures: ['x . . x . . x .', '1 2 3 1 2 3 1 3', 'x . 1 x . 1 x 3'],
  },
  bass: {
    instrument: pluckedBass,
    figures: ['R . R R . R R .', 'R . . O . . R A', 'R R . R F . O .'],
  },
  percussion: ['d . . d b . d .', 'd s s d b s d s', 'd . d d b . w w'],
  pad,
  sections: {
    A: {
      chords: 'Cm | Ab | Bb | Gm | Cm | Fm | Ab G | Cm',
      melody: `
        C5 - - G5 - - F5 G5 | Ab5 - - Eb5 - - . . | Bb4 - - F5 - - Eb5 F5 | G5 - - D5 - - . . |
        C5 - - G5 - - Bb5 - | C6 - - Ab5 - - G5 F5 | Eb5 - Ab5 - G5 - D5 - | C5 - - - - - . .`,
    },
    B: {
      chords: 'Fm | Cm | Db | Ab | Fm | Cm/Eb | D7 | G',
      melody: `
        F5 . F5 G5 Ab5 . F5 . | Eb5 . Eb5 F5 G5 - . . | F5 . F5 . Ab5 . Db6 . | C6 - - Ab5 Eb5 - . . |
        Ab5 G5 F5 G5 Ab5 - C6 - | G5 F5 Eb5 F5 G5 - C5 - | D5 - F#5 - A5 - C6 - | B5 - - - - - . .`,
    },
    C: {
      chords: 'Eb | Bb/D | Cm | Ab | Eb | F | Ab | Gsus4 G',
      melody: `
        G5 - - - Bb5 - - - | F5 - - - - - D5 - | Eb5 - - - G5 - - - | C5 - - - - - . . |
        Bb4 - Eb5 - G5 - - - | A5 - - - F5 - - - | Ab5 - - Bb5 C6 - - - | G5 - - - - - . .`,
    },
  },
}
