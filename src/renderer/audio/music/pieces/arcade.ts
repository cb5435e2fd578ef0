import { chip, kalimba, marimba, pad, pluckedBass, vibraphone } from '../../synth/instruments'
import type { Piece } from '../piece'

/** C major. Bright and syncopated, like a row of cabinets heard from the door. */
export const arcade: Piece = {
  name: 'Pocketful of Tokens',
  key: 'C',
  metre: '4/4',
  beatsPerMinute: 116,
  level: 0.92,
  leads: [chip, vibraphone, marimba],
  harmony: {
    instrument: kalimba,
    figures: ['x . . x . . x .', '1 3 2 3 1 3 2 3', '. x . . . x . .', '1 2 3 . 4 . 3 .'],
  },
  bass: {
    instrument: pluckedBass,
    figures: ['R - . R F - O .', 'R . O . R . O A', 'R - - R R - A -'],
  },
  percussion: ['d . b . d d b s', 'd s b s d s b s', 'd . b d . s b .'],
  pad,
  sections: {
    A: {
      chords: 'C | Em | F | G | Am | F | Dm G | C',
      melody: `
        E5 . G5 C6 - . G5 . | B5 - G5 E5 - - . . | F5 . A5 C6 - . A5 . | G5 - A5 G5 D5 - . . |
        E5 . A5 C6 - . B5 . | A5 - F5 C5 - . D5 E5 | F5 - A5 . G5 - D5 . | C5 - - - . . . .`,
    },
    B: {
      chords: 'F | G | Em | Am | Dm | E7 | Am | D7 G',
      melody: `
        A5 - - G5 F5 . C5 . | D5 . D5 E5 D5 - . . | G5 - - F5 E5 . B4 . | C5 . C5 D5 C5 - . . |
        F5 - - E5 D5 . F5 . | E5 . G#5 B5 - . G#5 . | A5 - E5 . C5 - E5 . | F#5 - A5 . G5 - . .`,
    },
    C: {
      chords: 'Am | G | F | C/E | Dm7 | Em7 | Ab | Bb',
      melody: `
        C5 - - E5 - - A5 - | G5 - - - - - . . | A4 - - C5 - - F5 - | E5 - - - - - . . |
        D5 - - F5 - - A5 - | B5 - - G5 - - E5 - | Eb5 - - C5 - - Eb5 - | F5 - - D5 - - . .`,
    },
  },
}
