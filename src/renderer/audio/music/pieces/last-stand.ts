import { chip, clarinet, flute, pad, pluckedBass, pluckedString } from '../../synth/instruments'
import type { Piece } from '../piece'

/** B flat minor. The duel's tune a semitone up and much faster, with its gaps filled in. */
export const lastStand: Piece = {
  name: 'One Left Standing',
  key: 'Db',
  metre: '4/4',
  beatsPerMinute: 152,
  level: 1.05,
  leads: [chip, clarinet, flute],
  harmony: {
    instrument: pluckedString,
    figures: ['x . x x . x x .', '1 3 2 3 1 3 2 3', 'x . 3 x . 3 x 3'],
  },
  bass: {
    instrument: pluckedBass,
    figures: ['R R . R R . R R', 'R . O R R . O A', 'R R F . R R O .'],
  },
  percussion: ['d s b d d s b s', 'd d b s d s b w', 'd s b s d d b b'],
  pad,
  sections: {
    A: {
      chords: 'Bbm | Ab | Gb | F | Bbm | Db | Ebm F | Bbm',
      melody: `
        Bb4 Bb4 Bb4 C5 Db5 . F5 . | Eb5 - C5 Bb4 C5 Eb5 Ab5 . |
        Bb4 Bb4 Bb4 Db5 Gb5 . F5 Eb5 | F5 - - C5 F5 . A5 . |
        Bb5 . F5 . Db5 Eb5 F5 . | Ab5 - F5 Eb5 F5 - Ab5 - |
        Gb5 - Bb5 - A5 - C6 - | Bb5 - - - - - . .`,
    },
    B: {
      chords: 'Gb | Db | Ebm | Bbm | Gb | Ab | Fsus4 | F',
      melody: `
        Bb5 - - Ab5 Gb5 . Db5 . | F5 - Ab5 - F5 Eb5 Db5 . |
        Gb5 - - F5 Eb5 . Bb4 . | Db5 - F5 - Db5 C5 Bb4 . |
        Db5 Eb5 Gb5 Ab5 Bb5 - Gb5 - | Eb5 F5 Ab5 Bb5 C6 - Ab5 - |
        Bb5 - F5 Bb5 C6 - Bb5 - | A5 - - - - - . .`,
    },
    C: {
      chords: 'Ebm | Bbm | Ab | Db | Ebm | Bbm | Gb | F',
      melody: `
        Eb5 . Eb5 F5 Gb5 . Eb5 . | F5 . F5 . Db5 - . . | Eb5 . Eb5 F5 Ab5 . Eb5 . | F5 . F5 . Ab5 - . . |
        Gb5 . Gb5 Ab5 Bb5 . Gb5 . | Bb5 . Bb5 Ab5 F5 - . . | Bb5 - Ab5 - Gb5 - Bb5 - | C6 - - - - - . .`,
    },
  },
}
