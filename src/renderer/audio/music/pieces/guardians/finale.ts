import {
  clarinet,
  flute,
  musicBox,
  pad,
  pluckedBass,
  pluckedString,
  vibraphone,
} from '../../../synth/instruments'
import type { Piece } from '../../piece'

/**
 * E flat major. In A a first voice says goodnight, in two falling notes, and the six guardians'
 * calls answer in turn. In B they crowd in a bar apart. In C the first voice calls alone.
 */
export const finale: Piece = {
  name: 'Hill to Hill',
  key: 'Eb',
  metre: '4/4',
  beatsPerMinute: 114,
  level: 0.86,
  leads: [flute, clarinet, vibraphone, musicBox],
  harmony: {
    instrument: pluckedString,
    figures: ['1 2 3 4 x - 3 2', 'x . . x . . x .', '1 3 4 3 1 3 4 3'],
  },
  bass: {
    instrument: pluckedBass,
    figures: ['R - - R F - O -', 'R . R R O - F A', 'R - - - R - A -'],
  },
  percussion: ['d . . d b . d .', 'd s s d b s d s', 'd . d d b . w w'],
  pad,
  sections: {
    A: {
      chords:
        'Ebsus4 Eb | Ab | Eb | Bb | Csus4 Cm | Ab | Fm | Bb | Cm | Ab | Gm | Cm | Fsus4 Fm | Bb | Ebsus4 Eb | Eb',
      melody: `
        Bb5 - - - G5 - - - | Eb5 - - - - - . . | Bb4 - - Eb5 G5 - Eb5 - | F5 - - - - - . . |
        F5 - G5 F5 Eb5 - - C5 | Eb5 - - - - - . . | C6 . C6 C6 F5 - - - | . . F5 D5 Bb4 - . . |
        C5 D5 Eb5 F5 G5 . C6 . | Ab5 . Eb5 . C5 - . . | G5 - F5 D5 Bb4 C5 D5 - | Eb5 - . G5 C5 - . . |
        C5 - F5 Bb5 Ab5 - - - | Bb5 - - - F5 - Ab5 - | Bb5 - - - G5 - - - | Eb5 - - - - - . .`,
    },
    B: {
      chords: 'Ab | Fsus4 Fm | Cm | Gm | Fm | Csus4 Cm | Ab Bb | G',
      melody: `
        Eb5 - - Ab5 C6 - Ab5 - | Bb5 - C6 Bb5 Ab5 - - F5 | G5 . G5 G5 C5 - - - | G4 A4 Bb4 C5 D5 . G5 . |
        F5 - Eb5 C5 Ab4 Bb4 C5 - | G4 - C5 F5 Eb5 - - - | Eb5 - Ab5 - Bb5 - F5 - | G5 - - - - - . .`,
    },
    C: {
      chords: 'Cm | Ab | Fm | G | Ab | Abm | Eb/Bb | Bbsus4 Bb',
      melody: `
        G5 - - - Eb5 - . . | Eb5 - - - C5 - . . | Ab5 - - - F5 - . . | D5 - - - B4 - . . |
        C6 - - - Ab5 - - - | B5 - - - Ab5 - - - | Bb5 - - - G5 - Eb5 - | F5 - - - - - . .`,
    },
  },
}
